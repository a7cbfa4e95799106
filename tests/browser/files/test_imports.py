from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import make_event

ROSTER = "Spring list\nBoat;Player 1;Player 2\nAces;Inés Peña;Jon Bell\nKings;Kay Cole;Leo Dunn\n"
SHEETS = "game\ttable\tteam\tscore\n1\t1\tAces\t900000\n1\t1\tKings\t8000"


def test_a_roster_and_its_sheets_go_in_and_the_standings_come_out(open_page):
    event = make_event(teams=0)
    page = open_page(signed_in=True)
    page.goto(f"/e/{event.slug}/run/files/")
    page.get_by_role("link", name="Import teams").click()
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1252")}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_role("button", name="Show the preview").click()
    page.get_by_label("Boat").select_option(label="Team name")
    expect(page.get_by_role("row", name="Inés Peña Jon Bell Aces")).to_be_visible()
    page.set_viewport_size(PHONE)
    assert violations(page) == []
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Add 2 teams").click()
    expect(page.get_by_text("Added 2 teams.")).to_be_visible()
    page.go_back()  # to our own page, not the browser's question about sending the form again
    expect(page.get_by_label("Choose a file")).to_be_visible()

    page.goto(f"/e/{event.slug}/run/import/sheets/")
    page.get_by_label("paste them here").fill(SHEETS)
    page.get_by_role("button", name="Show the preview").click()
    page.get_by_label("Why should these sheets count").fill("Both teams signed")
    assert violations(page) == []
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Overrule and import").click()
    expect(page.get_by_text("Imported 1 sheet, overruling")).to_be_visible()

    page.goto(f"/e/{event.slug}/run/files/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Standings as CSV").click()
    lines = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert lines[1].startswith("1,1,Aces,Inés Peña,Jon Bell,900000,1,")
