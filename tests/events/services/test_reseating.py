import pytest

from events.errors import Refusal
from events.services.attendance import check_in, fix_table
from events.services.games import find_game, stamp_of
from events.services.reseating import openings, seat_late_team, swap_teams
from events.services.seating import seat_next_game
from events.services.teams import NewTeam, register_team
from scoring.sheet import Sheet
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.events.services.seating_day import outcomes, seating, team, tokens

pytestmark = pytest.mark.django_db


def arrival(event):
    return register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY)


def offers(event, late):
    return [opening.key for opening in openings(find_game(event, 1), late)]


def test_a_swap_touches_only_its_two_tables():
    event = make_event(7)
    seat(event, (1, 2), (3, 4), (5, 6), byes=[7])
    save(event, 1, 3, totals_sheet({5: 9000, 6: 8000}))
    printed = tokens(event, 1)
    assert swap_teams(event, 1, 2, 3, by=BY) == [1, 2]
    assert swap_teams(event, 1, 7, 1, by=BY) == [1]
    assert seating(event, 1).tables == {1: (7, 3), 2: (2, 4), 3: (5, 6)}
    assert seating(event, 1).byes == (1,)
    assert [table for table, token in tokens(event, 1).items() if token == printed[table]] == [3]
    assert outcomes(event, 5) == [(1, "won", 9000)]


@pytest.mark.parametrize(
    ("one", "other", "reason"),
    [(1, 3, "recorded at table 2"), (1, 2, "same table"), (1, 1, "same"), (1, 5, "in game 1")],
)
def test_a_swap_that_makes_no_sense_or_would_lose_a_sheet_is_refused(one, other, reason):
    event = make_event(5)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 2, totals_sheet({3: 9000, 4: 8000}))
    with pytest.raises(Refusal, match=reason):
        swap_teams(event, 1, one, other, by=BY)
    assert seating(event, 1).tables == {1: (1, 2), 2: (3, 4)}


def test_a_swap_sent_twice_does_not_swap_back():
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    stamp = stamp_of(seating(event, 1))
    swap_teams(event, 1, 1, 3, by=BY, stamp=stamp)
    with pytest.raises(Refusal, match="has changed"):
        swap_teams(event, 1, 1, 3, by=BY, stamp=stamp)
    assert seating(event, 1).tables == {1: (3, 2), 2: (1, 4)}


def test_a_cleared_sheet_keeps_its_history_through_a_swap():
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    save(event, 1, 1, Sheet(("1", "2")))
    swap_teams(event, 1, 2, 3, by=BY)
    save(event, 1, 1, totals_sheet({1: 9000, 3: 8000}))
    history = [revision.sheet.teams for revision in table_of(event, 1, 1).revisions.all()]
    assert history == [("1", "2"), ("1", "2"), ("1", "3"), ("1", "3")]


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


def test_late_teams_play_the_stand_in_or_take_its_seat():
    event = make_event(2, odd="stand-in")
    seat_next_game(event, by=BY)
    first, second = arrival(event), arrival(event)
    seat_late_team(first, 1, "stand-in", by=BY)
    assert team(event, seating(event, 1).tables[2][1]).stand_in
    seat_late_team(second, 1, "replace", by=BY)
    assert seating(event, 1).tables[2] == (3, 4)


def test_a_late_team_can_make_a_third_at_a_table_with_no_sheet():
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 2, totals_sheet({3: 9000, 4: 8000}))
    late = arrival(event)
    assert offers(event, late) == ["table-1"]
    seat_late_team(late, 1, "table-1", by=BY)
    assert seating(event, 1).tables == {1: (1, 2, 5), 2: (3, 4)}
