from playwright.sync_api import expect

from events.models import Event
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import make_event
from tests.databases import EMBEDDED

pytestmark = EMBEDDED


def test_a_coordinator_sets_up_a_stick_downloads_restores_and_undoes(open_page, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    make_event(name="Morning")
    page = open_page(PHONE, signed_in=True)
    page.get_by_role("link", name="Backups").click()

    page.get_by_text("Use another folder").click()
    for folder, answer in [(tmp_path / "typo", "There is no folder"), (tmp_path, "also copied to")]:
        page.get_by_label("full path").fill(str(folder))
        page.get_by_role("button", name="Copy backups there").click()
        expect(page.locator("main")).to_contain_text(answer)
    assert len(list((tmp_path / "handfoot-backups").iterdir())) == 1
    assert (violations(page), scrolls_sideways(page)) == ([], False)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download a backup").click()
    make_event(name="Afternoon")
    page.get_by_role("link", name="Restore from a file").click()
    for file, answer in [(__file__, "not a handfoot backup"), (download.value.path(), "1 event")]:
        page.get_by_label("Backup file").set_input_files(file)
        page.get_by_role("button", name="Restore it").click()
        expect(page.locator("main")).to_contain_text(answer)
    assert Event.objects.get().name == "Morning"

    page.get_by_role("link", name="Backups").click()
    page.get_by_label("before restore").check()
    page.get_by_role("button", name="Restore the chosen backup").click()
    expect(page.locator("main")).to_contain_text("Afternoon")

    page.goto("/phones/")
    assert (violations(page), scrolls_sideways(page)) == ([], False)
