"""The roster's preview: choosing an encoding, and what it says of rows that are left out."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import make_event

ROSTER = (
    "Player 1,Player 2,Status\nInés Peña,Jon Bell,Paid\nKay Cole,Leo Dunn,Pending\n"
    "Max Eng,Ned Fox,Cancelled\n"
)


def preview(page, event, data):
    page.goto(f"/e/{event.slug}/run/import/teams/")
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": data}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_role("button", name="Show the preview").click()


@pytest.mark.parametrize(
    ("name", "encoding", "label"),
    [("Inés Peña", "mac_roman", "Mac"), ("Jürgen Weiß", "cp850", "DOS")],
)
def test_a_file_that_is_not_unicode_is_spelt_as_chosen(open_page, name, encoding, label):
    event, page = make_event(teams=0), open_page(signed_in=True)
    preview(page, event, ROSTER.replace("Inés Peña", name).encode(encoding))
    expect(page.get_by_text("The file is not Unicode")).to_be_visible()
    page.get_by_label(f"{label}: {name}").check()
    expect(page.get_by_role("row", name=f"{name} Jon Bell")).to_be_visible()
    expect(page.get_by_text("Left out Max Eng and Ned Fox: row 4 says “Cancelled”")).to_be_visible()
    expect(page.get_by_text("The status “Pending”, in row 3")).to_be_visible()
    page.set_viewport_size(PHONE)
    assert violations(page) == []
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Add 2 teams").click()
    expect(page.get_by_text("Added 2 teams. Left out 1 entry.")).to_be_visible()
    assert event.teams.first().player_1 == name


def test_a_second_file_that_only_withdraws_a_team(open_page):
    event, page = make_event(teams=0), open_page(signed_in=True)
    preview(page, event, ROSTER.encode())
    expect(page.get_by_text("Accented letters")).to_have_count(0)
    page.get_by_role("button", name="Add 2 teams").click()
    expect(page.get_by_text("Added 2 teams.")).to_be_visible()
    preview(page, event, ROSTER.replace("Pending", "Withdrew").encode())
    page.get_by_role("button", name="Update 1 team").click()
    expect(page.get_by_text("Withdrew 1 team.")).to_be_visible()
    assert event.teams.get(withdrawn=True).player_1 == "Kay Cole"
