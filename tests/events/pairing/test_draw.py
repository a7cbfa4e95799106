import random
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pytest

from events.pairing.draw import draw_final, draw_game
from events.pairing.field import Field, Past, Seating
from tests.events.pairing.audit import Audit

MOVEMENTS = ["progressive", "round-robin", "swiss", "random"]
ODD = ["bye", "three", "stand-in"]
STAND_IN = 9_999


def field_of(size, movement="progressive", **details):
    return Field(tuple(range(1, size + 1)), movement, stand_in=STAND_IN, **details)


def game(*tables, byes=(), no_shows=()):
    return Seating(dict(enumerate(tables, 1)), tuple(byes), frozenset(no_shows))


def in_order(size):
    return {team: team for team in range(1, size + 1)}


def after(field, games):
    for _ in range(games):
        field = replace(field, history=(*field.history, draw_game(field)))
    return field


def pairs(*seatings):
    groups = (group for seating in seatings for group in seating.tables.values())
    return sorted(pair for group in groups for pair in combinations(sorted(group), 2))


@pytest.mark.parametrize("odd", ODD)
@pytest.mark.parametrize("movement", MOVEMENTS)
def test_any_day_passes_the_audit(movement, odd):
    """Teams come and go, fail to show, and some games are seated by hand."""
    rng = random.Random(f"{movement} {odd}")
    for size in [*range(2, 12), *range(2, 12), 14, 19, 27, 44, 60]:
        teams, audit, history = set(range(1, size + 1)), Audit(), ()
        fixed = dict(zip(rng.sample(sorted(teams), 2), rng.sample(range(5, 21), 2), strict=True))
        fixed = fixed if rng.random() < 0.6 else {}
        skipped = frozenset(rng.sample(range(1, 5), rng.randrange(3)))
        for _ in range(rng.randint(4, 10)):
            places = {team: rng.randrange(size) for team in teams}
            field = Field(
                tuple(sorted(teams)), movement, odd, size, history, fixed, skipped, STAND_IN, places
            )
            seating = draw_game(field)
            rules = {"odd": odd, "fixed": fixed, "skipped": skipped, "stand_in": STAND_IN}
            audit.check(seating.tables, seating.byes, active=sorted(teams), **rules)
            if rng.random() < 0.2:
                mixed = rng.sample(sorted(teams), len(teams))
                byes = [mixed.pop()] if len(mixed) % 2 else []
                seating = game(*zip(mixed[::2], mixed[1::2], strict=True), byes=byes)
            no_shows = frozenset(team for team in teams if rng.random() < 0.03)
            audit.record(seating.tables, seating.byes, stand_in=STAND_IN, no_shows=no_shows)
            history += (replace(seating, no_shows=no_shows),)
            for team in rng.sample(range(1, size + 3), rng.choice([0, 0, 1, 2])):
                teams = teams ^ {team} if len(teams ^ {team}) > 1 else teams


@pytest.mark.parametrize(
    ("tables", "byes", "fault"),
    [
        ({1: (1, 3), 2: (2, 3)}, [4], "seated once"),
        ({1: (1, 3), 2: (2, 4)}, [5], "second turn"),
        ({1: (1, 2), 2: (3, 5)}, [4], "avoidable"),
        ({2: (1, 3), 1: (2, 5)}, [4], "fixed tables"),
        ({1: (1, 3), 3: (2, 5)}, [4], "no gaps"),
    ],
)
def test_the_audit_catches_each_fault(tables, byes, fault):
    audit = Audit()
    audit.record({1: (1, 2), 2: (3, 4)}, [5], stand_in=None)
    with pytest.raises(AssertionError, match=fault):
        audit.check(
            tables, byes, active=[1, 2, 3, 4, 5], odd="bye", fixed={1: 1}, skipped=(), stand_in=None
        )


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_a_seed_repeats_its_seatings_and_another_does_not(movement):
    days = [after(field_of(13, movement, seed=seed), 3).history for seed in (7, 7, 8)]
    assert days[0] == days[1] != days[2]


def test_progressive_keeps_one_team_and_moves_the_other_up():
    field = field_of(8, history=(game((1, 2), (3, 4), (5, 6), (7, 8)),))
    _, second, third, _ = (history := after(field, 3).history)
    assert second == game((1, 8), (3, 2), (5, 4), (7, 6))
    assert third == game((1, 6), (3, 8), (5, 2), (7, 4))
    assert len(set(pairs(*history))) == 16


def test_progressive_gives_a_late_team_the_seat_of_one_that_left():
    history = (game((1, 2), (3, 4), (5, 6), (7, 8)),)
    seating = draw_game(Field((1, 2, 4, 5, 6, 7, 8, 9), history=history))
    assert seating == game((1, 8), (9, 2), (5, 4), (7, 6))


def test_progressive_changes_only_the_tables_that_lose_a_team():
    field = after(field_of(40), 1)
    planned = draw_game(field).tables
    teams = tuple(set(field.teams) - {planned[2][1], planned[17][1]})
    seating = draw_game(replace(field, teams=teams))
    assert set(pairs(seating)) - set(pairs(Seating(planned))) == {
        tuple(sorted((planned[2][0], planned[17][0])))
    }


def test_progressive_leaves_its_pattern_before_it_would_repeat():
    assert pairs(*after(field_of(4), 3).history) == list(combinations(range(1, 5), 2))


def test_a_mover_that_is_fixed_to_its_table_becomes_the_team_that_stays():
    field = field_of(6, history=(game((1, 2), (3, 4), (5, 6)),), fixed={4: 2})
    assert draw_game(field) == game((1, 6), (4, 2), (5, 3))


@pytest.mark.parametrize("odd", ["bye", "stand-in"])
@pytest.mark.parametrize("size", range(2, 17))
def test_round_robin_has_everyone_meet_once(size, odd):
    history = after(field_of(size, "round-robin", odd=odd, seed=size), size - 1 + size % 2).history
    met = [pair for pair in pairs(*history) if STAND_IN not in pair]
    assert met == list(combinations(range(1, size + 1), 2))


def test_round_robin_completes_a_first_game_that_was_seated_by_hand():
    field = field_of(10, "round-robin", history=(game((4, 9), (1, 2), (10, 3), (8, 6), (5, 7)),))
    assert pairs(*after(field, 8).history) == list(combinations(range(1, 11), 2))


@pytest.mark.parametrize(("before", "then"), [(8, 7), (7, 8), (10, 9), (9, 10)])
def test_round_robin_has_no_rematch_when_a_team_leaves_or_joins(before, then):
    for played in (1, 2, 3):
        field = after(field_of(before, "round-robin", seed=played), played)
        field = replace(field, teams=tuple(range(1, then + 1)))
        met = pairs(*after(field, max(before, then) - 1 - played).history)
        assert len(met) == len(set(met))


def test_swiss_seats_neighbours_together_from_the_top_table_down():
    places = dict(zip([5, 2, 6, 1, 7, 3, 4], range(1, 8), strict=True))
    assert draw_game(field_of(7, "swiss", places=places)) == game((5, 2), (6, 1), (7, 3), byes=[4])


def test_swiss_by_wins_keeps_teams_with_the_same_wins_together():
    field = field_of(8, "swiss", places=in_order(8), history=(game((3, 4), (5, 6)),))
    by_wins = replace(field, half_wins={1: 2, 2: 2, 3: 2, 4: 2})
    assert (3, 5) in pairs(draw_game(field))
    assert all((one <= 4) == (other <= 4) for one, other in pairs(draw_game(by_wins)))


def test_the_swiss_bye_moves_up_only_as_far_as_a_rematch_makes_it():
    # Team 1 has met 2, 3 and 4. The others played teams that have since left.
    history = tuple(
        game((1, met), *((team, 10 + team) for team in range(2, 6) if team != met))
        for met in (2, 3, 4)
    )
    assert draw_game(field_of(5, "swiss", places=in_order(5), history=history)).byes == (4,)


def test_a_no_show_and_its_opponent_are_spared_the_next_bye():
    history = (game((1, 2), (3, 6), (5, 4), no_shows=[4]),)
    assert draw_game(field_of(5, "swiss", places=in_order(5), history=history)).byes == (3,)


@pytest.mark.parametrize("odd", ODD)
def test_a_large_field_whose_last_teams_have_all_met_still_has_no_rematch(odd):
    tail = range(1972, 2002)
    history = (Seating(dict(enumerate(combinations(tail, 2)))),)
    seating = draw_game(field_of(2001, "swiss", odd=odd, places=in_order(2001), history=history))
    assert sorted(set(seating.teams) - {STAND_IN}) == list(range(1, 2002))
    assert Past(history).rematches(seating.tables.values()) == []


def test_the_one_opponent_left_is_found_however_far_down_it_is():
    history = tuple(game((1, other)) for other in range(2, 260))
    seating = draw_game(field_of(260, "swiss", places=in_order(260), history=history))
    assert (1, 260) in pairs(seating)


def test_rematches_that_cannot_be_avoided_are_shared_out():
    met = pairs(*after(field_of(4, "random"), 6).history)
    assert met == sorted(2 * list(combinations(range(1, 5), 2)))


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_a_lot_keeps_fixed_teams_apart(movement):
    for seed in range(10):
        seating = draw_game(field_of(4, movement, seed=seed, fixed={1: 1, 2: 2}))
        assert (seating.table_of(1), seating.table_of(2)) == (1, 2)


def test_the_table_for_gold_follows_a_fixed_finalist():
    seating, medal_tables = draw_final(field_of(9, places=in_order(9), fixed={2: 7, 9: 1}))
    assert (seating, medal_tables) == (Seating({1: (3, 4), 7: (2, 1)}), [7, 1])


def test_a_final_of_three_teams_has_one_table():
    assert draw_final(field_of(3, places=in_order(3))) == (game((1, 2)), [1])


def test_the_matching_library_is_loaded_only_for_a_draw():
    check = "import sys, events.pairing.draw; sys.exit('rustworkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize(("size", "missed"), [(2, 1), (4, 1), (4, 2), (4, 3), (6, 2), (6, 4)])
def test_a_late_team_has_the_last_bye_even_if_an_earlier_one_saves_a_rematch(
    movement, size, missed
):
    for seed in range(10):
        field = after(field_of(size, movement, seed=seed, places=in_order(size + 1)), missed)
        field = after(replace(field, teams=(*field.teams, size + 1)), size + 1)
        byes = [seating.byes[0] for seating in field.history[missed:]]
        assert (sorted(byes), byes[-1]) == (list(field.teams), size + 1)
