import pytest

from events.services.seating.no_shows import mark_no_show
from events.services.seating.publishing import seat_next_game
from events.services.teams.attendance import come_back, withdraw
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, play, save, seat, text_of, totals_sheet
from tests.events.services.seating.seating_day import outcomes, play_next, seating, team

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("movement", ["swiss", "progressive", "round-robin", "random"])
def test_a_late_team_is_last_in_line_for_the_bye(movement):
    event = make_event(8, movement=movement, game_count=4)
    play_next(event)
    register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY, checked_in=True)
    assert 9 not in [play_next(event).byes[0] for _ in range(3)]


def test_a_no_show_is_last_in_line_for_the_bye():
    event = make_event(7, movement="swiss")
    seat(event, (1, 2), (3, 4), (5, 6), byes=[7])
    mark_no_show(team(event, 6), 1, by=BY)
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    save(event, 1, 2, totals_sheet({3: 7000, 4: 6000}))
    seat_next_game(event, by=BY)
    assert seating(event, 2).byes == (4,)


@pytest.mark.parametrize("from_game", [None, 2, 3])
def test_a_team_that_withdraws_during_its_bye_has_no_result_in_that_game(client, from_game):
    event = make_event(5)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 5: 6000}, byes=[4])
    seat(event, (1, 3), (2, 4), byes=[5])
    save(event, 2, 1, totals_sheet({1: 9000, 3: 8000}))
    withdraw(team(event, 5), from_game=from_game, by=BY)
    save(event, 2, 2, totals_sheet({2: 9000, 4: 8000}))
    assert outcomes(event, 5) == [(1, "lost", 6000)]
    assert "Bye" not in text_of(client.get("/e/spring-open/seating/"))


def test_a_bye_in_a_game_that_is_over_is_kept():
    event = make_event(3)
    play(event, {1: 9000, 2: 8000}, byes=[3])
    withdraw(team(event, 3), from_game=1, by=BY)
    assert outcomes(event, 3) == [(1, "bye", 8500)]


def test_a_withdrawal_undone_in_time_gives_the_bye_back():
    event = make_event(3)
    seat(event, (1, 2), byes=[3])
    withdraw(team(event, 3), by=BY)
    come_back(team(event, 3), by=BY)
    assert seating(event, 1).byes == (3,)
    withdraw(team(event, 3), by=BY)
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    come_back(team(event, 3), by=BY)
    assert outcomes(event, 3) == []
