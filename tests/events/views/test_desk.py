import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from events.services.sheets.phone_entry import record_round
from tests.builders import make_event, play, save, seat, soup, table_of, text_of, totals_sheet
from tests.sheets import full_sheet, scorer_of, sheet_address, typed

pytestmark = pytest.mark.django_db


def desk(event):
    return reverse("desk", args=[event.slug])


def test_the_board_shows_where_every_table_stands(coordinator):
    event = make_event(teams=10, phone_entry=True)
    seat(event, (1, 2), (3, 4), (5, 6), (7, 8), (9, 10))
    save(event, 1, 2, full_sheet((3, 4), rounds=[1]))
    for number in (1, 2, 3, 4):
        team = event.teams.get(number=5)
        record_round(table_of(event, 1, 3), team, number, full_sheet((5, 6)), base=number - 1)
    save(event, 1, 4, totals_sheet({7: 9001, 8: 100}))
    save(event, 1, 5, totals_sheet({9: 9000, 10: 100}))
    page = coordinator.get(desk(event))
    statuses = [status.text for status in soup(page).select(".tile .status")]
    assert statuses == ["Out", "In part", "Waiting for confirmation", "Flagged", "Done"]
    assert "Game 1: 1 of 5 sheets in" in text_of(page)
    flagged = soup(coordinator.get(desk(event), {"status": "flagged"})).select(".tile strong")
    assert [tile.text for tile in flagged] == ["Table 4"]


def test_a_table_number_opens_the_latest_game_unless_another_is_chosen(coordinator):
    event = make_event()
    seat(event, (1, 2), (3, 4))
    play(event, {1: 500, 3: 100}, {2: 600, 4: 100})
    assert coordinator.get(desk(event), {"table": " 2 "}).url == sheet_address(event, 2, game=2)
    assert coordinator.get(desk(event), {"table": 2, "game": 1}).url == sheet_address(event, 2)
    assert "still out in game 1" in text_of(coordinator.get(desk(event)))
    saved = coordinator.post(sheet_address(event), typed())
    assert saved.url.startswith(f"{desk(event)}?game=1")


@pytest.mark.parametrize(
    ("number", "words"),
    [("9", "Game 1 has no table 9"), ("", "Type the table"), ("9" * 40, "too large")],
)
def test_a_wrong_table_number_is_explained_and_kept(coordinator, number, words):
    event = make_event()
    seat(event, (1, 2), (3, 4))
    page = coordinator.get(desk(event), {"table": number})
    assert words in text_of(page)
    assert soup(page).select_one("#table")["value"] == number


def test_before_any_game_the_desk_says_what_to_do(coordinator):
    assert "Seat game 1" in text_of(coordinator.get(desk(make_event()), {"table": 1}))


def test_a_large_field_takes_no_more_queries_and_is_paged(coordinator):
    def queries(teams):
        event = make_event(teams=teams, name=f"Of {teams}")
        seat(event, *((n, n + 1) for n in range(1, teams, 2)))
        with CaptureQueriesContext(connection) as made:
            assert coordinator.post(sheet_address(event), typed()).status_code == 302
            coordinator.get(sheet_address(event))
            coordinator.get(sheet_address(event, route="sheet-check"), typed())
            tiles = soup(coordinator.get(desk(event))).select(".tile")
        return len(made), len(tiles)

    queries(2)  # fills the caches
    few, _ = queries(4)
    assert queries(250) == (few, 120)


def test_the_last_sheet_leads_the_coordinator_on(coordinator):
    event = make_event()
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 100}))
    assert not soup(coordinator.get(desk(event))).select("#next-step")
    save(event, 1, 2, totals_sheet({3: 9000, 4: 100}))
    step = soup(coordinator.get(desk(event))).select_one("#next-step")
    assert step["href"] == reverse("home", args=[event.slug])
    assert not soup(scorer_of(event).get(desk(event))).select("#next-step")
