"""Swapping sides, moving a sheet, and going back."""

import pytest

from events.models import Status
from events.services.scoresheets.phone_entry import record_round
from tests.builders import make_event, save, seat, soup, table_of, text_of, totals_sheet
from tests.sheets import FIRST, SECOND, full_sheet, points, sheet_address, typed


@pytest.fixture
def event(db):
    event = make_event(teams=7, phone_entry=True)
    seat(event, (1, 2), (3, 4), (5, 6, 7))
    return event


@pytest.fixture
def send(coordinator, event):
    def send(data, route="sheet"):
        return coordinator.post(sheet_address(event, route=route), data, follow=True)

    return send


def scored(event):
    return {team: total for team, total in points(event).items() if total}


def test_one_action_swaps_the_sides_and_the_history_shows_it(send, coordinator, event):
    send(typed())
    for _ in range(2):  # a double click must not swap them back
        send(typed(base=1, swap="1 2"))
    assert scored(event) == {1: SECOND, 2: FIRST}
    history = text_of(coordinator.get(sheet_address(event, route="sheet-history")))
    assert "Revision 2 Current: done Coordinator," in history
    assert "Why: Swapped the sides of teams 1 and 2." in history
    assert "Team 1, round 1: Clean books 2 1" in history


def test_a_swap_keeps_an_overruling(send, event):
    wrong = typed(r1_s1_written_total="3900")
    send(wrong | {"overrule": 1, "why": "Recounted."})
    page = send(wrong | {"base": 1, "swap": "1 2"})
    assert "1 finding overruled" in text_of(page)
    assert scored(event) == {1: SECOND, 2: FIRST}


def test_a_swap_does_not_confirm_a_phones_sheet(send, event):
    for number in (1, 2, 3, 4):
        table = table_of(event, 1, 1)
        record_round(table, event.teams.first(), number, full_sheet(), base=number - 1)
    send(typed(base=4, swap="1 2"))
    table = table_of(event, 1, 1)
    assert (table.revision.number, table.status) == (5, Status.WAITING)


@pytest.mark.parametrize("saved", [0, 1])
def test_a_sheet_moves_to_the_right_table_saved_or_not(send, event, saved):
    if saved:
        send(typed())
    for _ in range(2):
        page = send(typed(base=saved, move=0, table="2"))
    assert "Moved here from table 1, which has no sheet now." in text_of(page)
    assert scored(event) == {3: FIRST, 4: SECOND}
    source = table_of(event, 1, 1)
    assert (source.status, source.revisions.count()) == (Status.OUT, 2 * saved)


def test_a_sheet_at_the_other_table_is_exchanged_only_when_asked_for(send, event):
    send(typed())
    save(event, 1, 2, totals_sheet({3: 700, 4: 600}))
    page = send(typed(base=1, move=0, table="2"))
    assert "table 2 of game 1 already has a sheet" in text_of(page)
    assert scored(event) == {1: FIRST, 2: SECOND, 3: 700, 4: 600}
    exchange = soup(page).find("button", string="Exchange the two sheets")["value"]
    send(typed(base=1, move=exchange, table="2"))
    assert scored(event) == {3: FIRST, 4: SECOND, 1: 700, 2: 600}


@pytest.mark.parametrize(
    ("button", "words"),
    [
        ({"move": 0, "table": "3"}, "has 2 teams, but table 3 of game 1 has 3"),
        ({"move": 0, "table": "1"}, "That is this table"),
        ({"move": 0, "table": "2", "game": "9999999"}, "game 9999999 has no table 2"),
        ({"move": 0, "table": ""}, "Type the numbers"),
        ({"swap": "1 3"}, "not both at this table"),
        ({"swap": "1 2", "base": 0}, "saved this sheet while you had it open"),
        ({"move": 0, "table": "2", "base": 0}, "saved this sheet while you had it open"),
    ],
)
def test_a_fix_that_cannot_be_made_changes_nothing(send, event, button, words):
    send(typed())
    assert words in text_of(send(typed(base=1) | button))
    assert scored(event) == {1: FIRST, 2: SECOND}


def test_a_sheet_goes_back_to_any_revision_and_keeps_them_all(send, event):
    send(typed())
    save(event, 1, 1, totals_sheet({1: 700, 2: 600}))
    stale = send({"revision": 1, "base": 1}, "sheet-history")
    assert "saved this sheet while you had it open" in text_of(stale)
    assert "no revision 9" in text_of(send({"revision": 9, "base": 2}, "sheet-history"))
    for _ in range(2):
        send({"revision": 1, "base": 2}, "sheet-history")
    assert scored(event) == {1: FIRST, 2: SECOND}
    send({"revision": 0, "base": 3}, "sheet-history")
    assert (scored(event), table_of(event, 1, 1).status) == ({}, Status.OUT)
    send({"revision": 2, "base": 4}, "sheet-history")
    assert scored(event) == {1: 700, 2: 600}
    assert table_of(event, 1, 1).revisions.count() == 5
