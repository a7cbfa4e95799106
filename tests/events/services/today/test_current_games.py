import pytest
from django.urls import reverse

from events.errors import Refusal
from events.services.seating.no_shows import mark_no_shows
from events.services.seating.publishing import call_game, seat_next_game, unpublish_game
from events.services.teams.attendance import withdraw
from events.services.teams.teams import NewTeam, register_team
from events.services.today.current_games import hall_games
from tests.builders import BY, make_event, save, seat, text_of, totals_sheet
from tests.events.services.seating.seating_day import seating, team
from tests.forms import Form

pytestmark = pytest.mark.django_db
RUN = "/e/spring-open/run/"


@pytest.fixture
def event():
    """Three games of four tables, all published ahead."""
    event = make_event(8)
    for _ in range(3):
        seat_next_game(event, by=BY)
    return event


def hand_in(event, game, *tables):
    for table in tables:
        one, other = seating(event, game).tables[table]
        save(event, game, table, totals_sheet({one: 9000 + 50 * table, other: 8000 + 50 * game}))


def on(event):
    event.refresh_from_db()
    hall = hall_games(event)
    return hall.playing.number, hall.to_find.number, [game.number for game in hall.waiting]


def test_the_hall_moves_on_with_the_sheets(event):
    assert on(event) == (1, 1, [1])
    hand_in(event, 1, 1)
    assert on(event) == (1, 1, [1])
    hand_in(event, 1, 2)
    assert on(event) == (1, 2, [1, 2])
    hand_in(event, 1, 3, 4)
    assert on(event) == (2, 2, [2])
    hand_in(event, 2, 1, 2, 3, 4)
    hand_in(event, 3, 1, 2, 3)
    assert on(event) == (3, 3, [3])
    hand_in(event, 3, 4)
    assert on(event) == (3, 3, [])


def test_one_old_sheet_does_not_hold_the_hall_back(event):
    hand_in(event, 1, 1, 2, 3)
    hand_in(event, 2, 1)
    assert on(event) == (2, 2, [1, 2])
    hand_in(event, 2, 2, 3, 4)
    assert on(event) == (3, 3, [1, 3])


def test_a_sheet_typed_in_a_later_game_does_not_move_the_hall(event):
    hand_in(event, 3, 1)
    hand_in(event, 2, 1)
    assert on(event) == (1, 1, [1])


def test_no_shows_and_withdrawals_do_not_move_the_hall(event):
    tables = seating(event, 1).tables
    mark_no_shows(event, 1, [tables[1][0], tables[2][0]], by=BY)
    for table in (1, 2, 3):
        withdraw(team(event, tables[table][0]), from_game=2, by=BY)
    assert on(event) == (1, 1, [1])
    assert (hall_games(event).playing.sheets_in, hall_games(event).playing.sheets) == (0, 2)


def test_the_players_can_be_sent_on_before_the_sheets_are_typed_and_back(event, coordinator):
    Form.on(coordinator, RUN, "Send the players to game 2").send()
    assert on(event) == (1, 2, [1, 2])
    Form.on(coordinator, RUN + "games/2/", "Show game 1 again").send()
    assert on(event) == (1, 1, [1])
    hand_in(event, 1, 1, 2)
    with pytest.raises(Refusal, match="Half of the sheets of game 1"):
        call_game(event, 1, by=BY)


def test_a_game_published_as_the_sheets_come_in_is_the_one_to_find():
    event = make_event(8)
    seat_next_game(event, by=BY)
    hand_in(event, 1, 1)
    seat_next_game(event, by=BY)
    seat_next_game(event, by=BY)
    assert on(event) == (1, 2, [1, 2])
    unpublish_game(event, 3, by=BY)
    unpublish_game(event, 2, by=BY)
    assert on(event) == (1, 1, [1])


@pytest.mark.parametrize(("tables_in", "game"), [((), 1), ((1, 2), 2)])
def test_every_page_names_the_same_game(event, coordinator, tables_in, game):
    hand_in(event, 1, *tables_in)
    register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY, checked_in=True)
    late = f"Team 9 (Lou Late & Lee Late) is here, but has no seat in game {game}."
    today = coordinator.get(RUN)
    assert f"Game 1: {len(tables_in)} of 4 sheets in" in text_of(today)
    assert late in text_of(today)
    assert "Game 3 is still waiting" not in text_of(today)
    assert f"Scoresheets for game {game}" in text_of(today)
    printed = coordinator.get(reverse("document-page", args=[event.slug, "scoresheets"]))
    assert f"Game {game} · Table 1" in text_of(printed)
    check_in = text_of(coordinator.get(RUN + "check-in/"))
    assert late in check_in
    assert f"Back to game {game}" in check_in
    assert f"Game {game}: who sits where" in text_of(coordinator.get("/e/spring-open/seating/"))
    assert f"Game {game}: no-shows" in text_of(coordinator.get(RUN + "no-shows/", follow=True))


def test_a_late_team_is_not_offered_a_game_that_the_hall_has_left(coordinator):
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    seat(event, (1, 3), (2, 4))
    hand_in(event, 1, 1)
    hand_in(event, 2, 1)
    register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY)
    page = text_of(coordinator.get(RUN + "teams/5/changes/"))
    assert ("Join game 1" in page, "Join game 2" in page) == (False, True)
