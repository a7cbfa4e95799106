import pytest

from events.errors import Refusal
from events.models import Certified
from events.services.medals.medals import finalise
from events.services.teams.attendance import (
    certify,
    check_in_everyone,
    come_back,
    fix_table,
    substitute,
    withdraw,
)
from events.services.teams.teams import certified_players, remove_team
from tests.builders import BY, make_event, play, seat
from tests.events.services.seating.seating_day import outcomes, play_next, seating, team

pytestmark = pytest.mark.django_db


def test_everyone_is_here_leaves_out_a_team_that_withdrew():
    event = make_event(5, checked_in=False)
    withdraw(team(event, 2), by=BY)
    check_in_everyone(event, by=BY)
    assert sorted(play_next(event).teams) == [1, 3, 4, 5]


def test_a_team_that_has_played_is_withdrawn_rather_than_removed(client):
    event = make_event(4)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    with pytest.raises(Refusal, match="Withdraw it instead"):
        remove_team(team(event, 2), by=BY)
    withdraw(team(event, 2), by=BY)
    assert outcomes(event, 1) == [(1, "won", 9000)]
    assert "9,000" in client.get(f"/e/{event.slug}/teams/1/").text


def test_a_team_that_comes_back_is_seated_again_and_keeps_its_results():
    event = make_event(4)
    play_next(event)
    withdraw(team(event, 1), by=BY)
    assert 1 not in play_next(event).teams
    come_back(team(event, 1), by=BY)
    play_next(event)
    assert outcomes(event, 1) == [(1, "won", 9500), (3, "won", 9500)]


def test_withdrawing_forfeits_the_seated_games_from_the_one_chosen():
    event = make_event(4)
    for tables in ([(1, 2), (3, 4)], [(1, 3), (2, 4)], [(1, 4), (2, 3)]):
        seat(event, *tables)
    withdraw(team(event, 1), from_game=2, by=BY)
    assert [set(seating(event, game).no_shows) for game in (1, 2, 3)] == [set(), {1}, {1}]


def test_a_team_that_has_gone_home_wins_no_bye_that_was_seated_ahead():
    event = make_event(3)
    seat(event, (1, 2), byes=[3])
    seat(event, (2, 3), byes=[1])
    withdraw(team(event, 1), from_game=1, by=BY)
    assert seating(event, 2).teams == [2, 3]


@pytest.mark.parametrize(
    ("choice", "named"),
    [
        (Certified.SUBSTITUTE, ["Ada Archer", "Sam Spare"]),
        (Certified.REPLACED, ["Ada Archer", "Ben Brook"]),
        (Certified.BOTH, ["Ada Archer", "Ben Brook", "Sam Spare"]),
    ],
)
def test_a_substitute_plays_and_the_certificate_names_who_was_chosen(choice, named):
    event = make_event(2)
    for _ in range(2):
        substitute(team(event, 1), 2, " Sam  Spare", choice, by=BY)
    assert team(event, 1).players == ("Ada Archer", "Sam Spare")
    assert certified_players(team(event, 1)) == named


def test_the_certified_player_can_be_changed_after_the_medals():
    event = make_event(2, game_count=1)
    substitute(team(event, 1), 1, "Sam Spare", Certified.SUBSTITUTE, by=BY)
    play_next(event)
    finalise(event, by=BY)
    certify(team(event, 1), team(event, 1).substitutions.get().pk, Certified.REPLACED, by=BY)
    assert certified_players(team(event, 1)) == ["Ada Archer", "Ben Brook"]


@pytest.mark.parametrize(
    ("table", "reason"), [(3, "Team 1 .* already fixed"), (4, "left out"), (10**12, "from 1 to")]
)
def test_a_team_cannot_be_fixed_to_a_table_that_is_not_free(table, reason):
    event = make_event(4, skipped_tables=[4])
    fix_table(team(event, 1), 3, by=BY)
    with pytest.raises(Refusal, match=reason):
        fix_table(team(event, 2), table, by=BY)
