"""Winners moving up, and people who cannot move."""

import random
from dataclasses import replace

import pytest

from events.pairing.partners import NightSeating, draw_night, repeated_partners
from tests.events.pairing.partners.nights import (
    at_table,
    at_tables_of,
    games_of,
    night_of,
    partners,
    spread,
)


def in_order(count, numbers=None):
    """1 and 2 against 3 and 4 at the first table, and so on."""
    fours = [((n, n + 1), (n + 2, n + 3)) for n in range(1, count, 4)]
    return NightSeating(dict(zip(numbers or range(1, count), fours, strict=False)))


def after_first_sides_won(count, numbers=None, **options):
    first = in_order(count, numbers)
    winners = frozenset(person for sides in first.tables.values() for person in sides[0])
    night = night_of(count, history=(first,), winners=winners, **options)
    game = draw_night(night)
    assert repeated_partners(night, game) == []
    return {number: at_table(game, number) for number in game.tables}


def test_winners_move_up_and_split_and_the_top_tables_losers_go_to_the_bottom():
    assert after_first_sides_won(16) == {
        1: {1, 2, 5, 6},
        2: {7, 8, 9, 10},
        3: {11, 12, 13, 14},
        4: {15, 16, 3, 4},
    }


def test_the_ladder_steps_over_a_skipped_table():
    tables = after_first_sides_won(12, [1, 3, 4], skipped=frozenset([2]))
    assert tables == {1: {1, 2, 5, 6}, 3: {7, 8, 9, 10}, 4: {11, 12, 3, 4}}


def test_a_winner_who_cannot_move_stays_and_their_partner_goes_up():
    tables = after_first_sides_won(16, fixed={9: 3})
    assert 9 in tables[3] and 10 in tables[2]
    assert tables[1] == {1, 2, 5, 6}


def test_no_winner_is_sent_down_for_a_loser_who_cannot_leave_the_top_table():
    tables = after_first_sides_won(20, fixed={3: 1})
    assert {1, 2, 3} < tables[1]
    for number, people in tables.items():
        assert all(number <= (p + 3) // 4 for p in people if p % 4 in (1, 2))


@pytest.mark.parametrize("count", [8, 11, 12, 13, 14, 16, 22, 24, 33, 40])
def test_a_night_of_moving_up_repeats_no_partner_and_keeps_turns_fair(count):
    rng, night = random.Random(count), night_of(count)
    moved_up = chances = 0
    for _ in range(6):
        game = draw_night(night)
        assert sorted(game.people) == list(night.people)
        assert repeated_partners(night, game) == []
        for number in night.history[-1].tables if night.history else ():
            won = at_table(night.history[-1], number) & night.winners
            chances += len(won)
            moved_up += len(won & at_table(game, max(number - 1, 1)))
        winners = frozenset(p for sides in game.tables.values() for p in rng.choice(sides))
        night = replace(night, history=(*night.history, game), winners=winners)
    assert spread(night.people, (at_tables_of(3, game) for game in night.history)) <= 1
    assert moved_up / chances >= (0.9 if count % 4 == 0 else 0.5)


@pytest.mark.parametrize("count", [7, 8, 9, 10, 13, 15, 18, 27])
@pytest.mark.parametrize("fixed", [{1: 1}, {1: 2, 2: 2}, {1: 1, 2: 2}, {3: 9}], ids=str)
def test_a_fixed_person_keeps_their_table_and_takes_their_turns(count, fixed):
    games = games_of(night_of(count, fixed=fixed), 5)
    for game in games:
        assert all(person in at_table(game, table) for person, table in fixed.items())
        assert sorted(game.people) == list(range(1, count + 1))
    assert max(partners(games).values()) == 1
    assert spread(range(1, count + 1), (at_tables_of(3, game) for game in games)) <= len(fixed)


def test_a_fixed_person_sits_out_in_turn():
    games = games_of(night_of(5, fixed={2: 3}), 5)
    assert sorted(game.sitting_out[0] for game in games) == [1, 2, 3, 4, 5]
    assert {number for game in games for number in game.tables} == {3}


def test_with_more_fixed_tables_than_are_needed_the_fewest_people_move():
    game = draw_night(night_of(8, fixed={1: 2, 2: 5, 3: 7, 4: 7}))
    assert list(game.tables) == [2, 7]
    assert 1 in at_table(game, 2) and {3, 4} < at_table(game, 7)


def test_a_table_holds_only_so_many_who_are_fixed_to_it():
    game = draw_night(night_of(20, fixed=dict.fromkeys(range(1, 7), 2)))
    assert at_table(game, 2) < set(range(1, 7))
    assert sorted(game.people) == list(range(1, 21))
