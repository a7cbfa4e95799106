from playwright.sync_api import expect

from events.models import Event
from events.services.backups.folders import second_folder
from tests.browser.checks import PHONE
from tests.builders import make_event
from tests.databases import EMBEDDED

pytestmark = EMBEDDED


def choose(page, folder):
    folder.mkdir()
    page.get_by_text("Use another folder").click()
    page.get_by_label("full path").fill(str(folder))
    page.get_by_role("button", name="Copy backups there").click()
    expect(page.locator("main")).to_contain_text(f"also copied to {folder}")


def test_an_old_tab_does_not_stop_a_newer_stick_and_can_restore(open_page, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    make_event(name="Morning")
    old = open_page(PHONE, signed_in=True)
    old.get_by_role("link", name="Backups").click()
    choose(old, tmp_path / "red")
    make_event(name="Afternoon")
    new = old.context.new_page()
    new.goto(old.url)
    choose(new, tmp_path / "blue")

    old.get_by_role("button", name="Stop copying").click()
    expect(old.locator("main")).to_contain_text("Nothing was changed, because backups were set")
    assert second_folder().parent == tmp_path / "blue"

    old.get_by_label("on request, no. 1").check()
    old.get_by_role("button", name="Restore the chosen backup").click()
    expect(old.locator("main")).to_contain_text("The backup is restored, with 1 event")
    assert Event.objects.get().name == "Morning"
    new.reload()
    expect(new.get_by_label("before restore, no. 3")).to_be_visible()
