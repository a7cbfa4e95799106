import random

import pytest

from events.errors import Refusal
from events.pairing.waiting import left_waiting
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.printing.printing import compose
from events.services.seating.games import find_game
from events.services.seating.no_shows import (
    fill_in,
    mark_no_shows,
    no_shows_play_each_other,
    take_back_no_show,
)
from events.services.seating.regrouping import best_offers, undo_regrouping, undoable_regroupings
from events.services.teams.attendance import fix_table
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, play, save, seat, totals_sheet
from tests.events.services.seating.seating_day import outcomes, seating, team

pytestmark = pytest.mark.django_db


def offers(event, game=1):
    return [(o.source, o.host, o.guest) for o in best_offers(find_game(event, game))]


def take_best(event):
    best = best_offers(find_game(event, 1))[0]
    fill_in(event, 1, best.table, best.guest, by=BY)


def undo_last(event):
    undo_regrouping(event, 1, undoable_regroupings(find_game(event, 1))[-1].pk, by=BY)


@pytest.fixture
def event():
    """Teams 1 and 3 are waiting for teams 2 and 4."""
    event = make_event(5)
    seat(event, (1, 2), (3, 4), byes=[5])
    mark_no_shows(event, 1, [2, 4], by=BY)
    return event


def test_waiting_teams_play_each_other_and_the_no_shows_keep_their_loss(event):
    assert offers(event)[:2] == [("waiting", 1, 3), ("bye", 1, 5)]
    take_best(event)
    assert (seating(event, 1).tables, offers(event)) == ({1: (1, 3), 2: (2, 4)}, [])
    save(event, 1, 1, totals_sheet({1: 9000, 3: 7000}))
    assert [outcomes(event, number)[0][1] for number in range(1, 6)] == [
        "won", "no-show", "lost", "no-show", "bye",
    ]  # fmt: skip
    with pytest.raises(Refusal, match="There are scores at table 1"):
        take_back_no_show(team(event, 4), 1, by=BY)
    assert undoable_regroupings(find_game(event, 1)) == []


def test_a_no_show_that_comes_gets_its_own_opponent_back_and_no_free_win(event):
    take_best(event)
    take_back_no_show(team(event, 4), 1, by=BY)
    now = seating(event, 1)
    assert (now.tables, now.no_shows) == ({1: (1, 2), 2: (3, 4)}, {2})


def test_two_no_shows_that_come_can_play_each_other(event):
    take_best(event)
    with pytest.raises(Refusal, match="Table 1 has changed"):
        no_shows_play_each_other(event, 1, 1, by=BY)
    no_shows_play_each_other(event, 1, 2, by=BY)
    now = seating(event, 1)
    assert (now.tables, now.no_shows) == ({1: (1, 3), 2: (2, 4)}, set())


def test_a_team_with_a_fixed_table_is_the_host(event):
    fix_table(team(event, 3), 2, by=BY)
    assert offers(event)[0] == ("waiting", 3, 1)


def test_a_rematch_is_avoided_where_there_is_a_choice():
    event = make_event(6)
    play(event, {1: 9000, 3: 8000}, {2: 7000, 5: 6000}, {4: 5000, 6: 4000})
    seat(event, (1, 2), (3, 4), (5, 6))
    mark_no_shows(event, 2, [2, 4, 6], by=BY)
    assert offers(event, 2)[:3] == [("waiting", 1, 5), ("waiting", 3, 5), ("waiting", 1, 3)]


def test_a_late_team_comes_before_the_bye_team_and_the_stand_in_last():
    event = make_event(3)
    seat(event, (1, 2), byes=[3])
    register_team(event, NewTeam("Lou Late", "Lee Late"), by=BY, checked_in=True)
    mark_no_shows(event, 1, [2], by=BY)
    assert offers(event) == [("late", 1, 4), ("bye", 1, 3), ("stand-in", 1, 0)]
    fill_in(event, 1, 1, 0, by=BY)
    assert seating(event, 1).tables == {1: (1, 2, 99)}


def test_a_team_leaves_the_table_of_three_and_the_papers_show_who_plays():
    event = make_event(7, odd="three")
    seat(event, (1, 2), (3, 4, 5), (6, 7))
    mark_no_shows(event, 1, [2, 6, 7], by=BY)
    take_best(event)
    assert seating(event, 1).tables == {1: (1, 2, 5), 2: (3, 4), 3: (6, 7)}
    (part,) = compose(event, "scoresheets", 1).parts
    printed = {page["table"]: [each["number"] for each in page["teams"]] for page in part.pages}
    assert printed == {1: [1, 5], 2: [3, 4]}


def test_a_team_leaves_the_stand_in_for_a_team_that_waits():
    event = make_event(3, odd="stand-in")
    event.teams.create(number=99, player_1="A", player_2="B", stand_in=True)
    seat(event, (1, 2), (3, 99))
    mark_no_shows(event, 1, [2], by=BY)
    take_best(event)
    assert (seating(event, 1).tables, offers(event)) == ({1: (1, 3), 2: (2, 99)}, [])


@pytest.mark.parametrize("seed", range(6))
def test_the_best_offers_give_everyone_present_a_game_and_undo_in_full(seed):
    rng = random.Random(seed)
    event = make_event(10, odd="three")
    seat(event, (1, 2), (3, 4, 5), (6, 7), (8, 9), byes=[10])
    missing = {*rng.sample(range(1, 10), seed % 4 + 1), *([3, 4] * (seed % 2))}
    mark_no_shows(event, 1, missing, by=BY)
    before, moves = seating(event, 1), 0
    while offers(event):
        take_best(event)
        moves += 1
    after = seating(event, 1)
    assert (left_waiting(after), after.no_shows) == ({}, missing)
    assert set(after.teams) - {99} == set(range(1, 11))
    assert seating(import_event(export_event(event), by=BY, slug="copy"), 1) == after
    for _ in range(moves):
        undo_last(event)
    assert seating(event, 1) == before
