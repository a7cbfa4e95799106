import pytest

from events.errors import Refusal
from events.services.seating.games import find_game
from events.services.seating.late_teams import openings, seat_late_team
from events.services.seating.no_shows import mark_no_show, take_back_no_show
from events.services.seating.publishing import seat_next_game
from events.services.teams.attendance import check_in, fix_table
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, save, seat, totals_sheet
from tests.events.services.seating.seating_day import seating, team, tokens

pytestmark = pytest.mark.django_db


def arrival(event):
    return register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY)


def offers(event, late):
    return [opening.key for opening in openings(find_game(event, 1), late)]


def test_a_late_team_plays_the_bye_team_at_a_new_table():
    event = make_event(5, skipped_tables=[3])
    seat(event, (1, 2), (3, 4), byes=[5])
    printed, late = tokens(event, 1), arrival(event)
    assert offers(event, late) == ["team-5"]
    assert [seat_late_team(late, 1, "team-5", by=BY) for _ in range(2)] == [4, 4]
    assert seating(event, 1).tables == {1: (1, 2), 2: (3, 4), 4: (5, 6)}
    assert seating(event, 1).byes == ()
    assert printed.items() < tokens(event, 1).items()
    assert team(event, 6).checked_in
    with pytest.raises(Refusal, match="no longer free"):
        seat_late_team(arrival(event), 1, "team-5", by=BY)


def test_two_late_teams_play_each_other_at_the_fixed_table_of_one():
    event = make_event(2)
    seat(event, (1, 2))
    first, second = arrival(event), arrival(event)
    check_in(first, by=BY)
    fix_table(second, 9, by=BY)
    seat_late_team(second, 1, "team-3", by=BY)
    assert seating(event, 1).tables == {1: (1, 2), 9: (4, 3)}


def test_the_stand_in_leaves_the_next_numbers_to_late_teams():
    event = make_event(3, odd="stand-in")
    seat_next_game(event, by=BY)
    assert register_team(event, NewTeam("Ida Ames", "Jon Bell", number=4), by=BY).number == 4
    assert register_team(event, NewTeam("Kay Cole", "Lou Dean"), by=BY).number == 5


def test_late_teams_play_the_stand_in_or_take_its_seat():
    event = make_event(2, odd="stand-in")
    seat_next_game(event, by=BY)
    first, second = arrival(event), arrival(event)
    seat_late_team(first, 1, "stand-in", by=BY)
    assert team(event, seating(event, 1).tables[2][1]).stand_in
    seat_late_team(second, 1, "replace-3", by=BY)
    assert seating(event, 1).tables[2] == (3, 4)


def test_a_late_team_can_make_a_third_at_a_table_with_no_sheet():
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 2, totals_sheet({3: 9000, 4: 8000}))
    late = arrival(event)
    assert offers(event, late) == ["third-1-2"]
    seat_late_team(late, 1, "third-1-2", by=BY)
    assert seating(event, 1).tables == {1: (1, 2, 5), 2: (3, 4)}


def test_a_late_team_can_play_a_team_whose_opponent_did_not_come():
    event = make_event(4, odd="three")
    seat(event, (1, 2), (3, 4))
    mark_no_show(team(event, 2), 1, by=BY)
    late = arrival(event)
    assert offers(event, late) == ["waiting-1"]
    seat_late_team(late, 1, "waiting-1", by=BY)
    assert (seating(event, 1).tables[1], seating(event, 1).no_shows) == ((1, 2, 5), {2})
    take_back_no_show(team(event, 2), 1, by=BY)
    assert seating(event, 1).teams == [1, 2, 3, 4]
