import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from events.services.scoresheets.phone_entry import record_round
from tests.builders import make_event, save, seat, soup, table_of, text_of, totals_sheet
from tests.sheets import full_sheet, scorer_of, sheet_address, typed

pytestmark = pytest.mark.django_db


def desk(event):
    return reverse("scoresheets", args=[event.slug])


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


def test_the_desk_stays_on_the_game_being_played_however_many_are_published(coordinator):
    event = make_event()
    for tables in (((1, 2), (3, 4)), ((1, 3), (2, 4)), ((1, 4), (2, 3))):
        seat(event, *tables)
    page = text_of(coordinator.get(desk(event)))
    assert "Game 1: 0 of 2 sheets in" in page
    assert "still out" not in page
    assert coordinator.get(desk(event), {"table": " 2 "}).url == sheet_address(event, 2)
    assert coordinator.get(desk(event), {"table": 2, "game": 3}).url == sheet_address(event, 2, 3)
    page = coordinator.post(sheet_address(event), typed(), follow=True)
    assert "Game 1: 1 of 2 sheets in" in text_of(page)
    assert coordinator.get(desk(event), {"table": 2}).url == sheet_address(event, 2)
    last = typed(totals_sheet({3: 9000, 4: 8000}))
    page = coordinator.post(sheet_address(event, 2), last, follow=True)
    assert "Game 2: 0 of 2 sheets in" in text_of(page)
    assert not soup(page).select("#next-step")


def test_a_table_number_that_could_be_of_two_games_is_asked_about(coordinator):
    def offered(table):
        links = soup(coordinator.get(desk(event), {"table": table})).select("#which-game a")
        return [link["href"] for link in links]

    event = make_event()
    seat(event, (1, 2), (3, 4))
    seat(event, (1, 3), (2, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    assert offered(1) == [sheet_address(event, 1, game) for game in (1, 2)]
    save(event, 2, 1, totals_sheet({1: 7000, 3: 6000}))
    assert "still out in game 1" in text_of(coordinator.get(desk(event)))
    assert offered(2) == [sheet_address(event, 2, game) for game in (1, 2)]
    assert coordinator.get(desk(event), {"table": 1}).url == sheet_address(event, 1, game=2)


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
    assert step["href"] == reverse("today", args=[event.slug])
    assert not soup(scorer_of(event).get(desk(event))).select("#next-step")
