import random
from dataclasses import replace

import pytest

from scoring.history import places_by_game
from scoring.ranking import criteria_for, rank
from scoring.records import Adjustment, Results, TableResult

GAME_1 = (TableResult(1, {1: 400, 2: 300}), TableResult(1, {3: 200, 4: 100}))


def history(*tables, teams=(1, 2, 3, 4), **rest):
    results, criteria = Results(teams, 4, (*GAME_1, *tables), **rest), criteria_for("points")
    now = {placing.record.team: placing.place for placing in rank(results, criteria)}
    return places_by_game(results, criteria, now, now.keys())


def test_a_late_team_has_no_place_before_it_plays():
    places = history(TableResult(2, {5: 900, 1: 0}), teams=(1, 2, 3, 4, 5))
    assert places == {1: {1: 1, 2: 2, 3: 3, 4: 4}, 2: {5: 1, 1: 2, 2: 3, 3: 4, 4: 5}}


def test_a_withdrawn_team_keeps_the_places_that_it_held():
    places = history(TableResult(2, {2: 1, 3: 0}), withdrawn=frozenset({1}))
    assert (places[1][1], places[2][1]) == (1, 4)


def test_an_adjustment_counts_from_its_game_and_one_on_the_event_from_the_latest():
    rulings = (Adjustment(4, 150, game=1), Adjustment(1, -1000))
    places = history(TableResult(2, {2: 1, 3: 0}), adjustments=rulings)
    assert places == {1: {1: 1, 2: 2, 4: 3, 3: 4}, 2: {2: 1, 4: 2, 3: 3, 1: 4}}


def test_the_final_is_a_stage_of_its_own():
    places = history(finals=(TableResult(2, {1: 5, 2: 6}),))
    assert places == {1: {1: 1, 2: 2, 3: 3, 4: 4}, 2: {2: 1, 1: 2, 3: 3, 4: 4}}


@pytest.mark.parametrize("ranking", ["points", "wins"])
def test_a_few_teams_get_the_places_that_ranking_the_whole_field_gives(ranking):
    criteria, teams = criteria_for(ranking), tuple(range(1, 14))
    for seed in range(100):
        rng, tables, byes = random.Random(seed), [], []
        for game in (1, 2, 3, 4):
            bye, absent, alone, *order = rng.sample(teams, 13)
            byes.append((game, bye))
            tables.append(TableResult(game, {alone: 0}, (absent,)))
            for seated in (order[:2], order[2:4], order[4:7], order[7:]):
                tables.append(TableResult(game, {team: rng.randint(-1, 2) for team in seated}))
        ruled = (Adjustment(rng.choice(teams), 1, game=2),)
        results = Results(teams, 4, tuple(tables), tuple(byes), ruled, absent=frozenset({13}))
        few = set(rng.sample(teams, 2))
        places = places_by_game(results, criteria, {}, few)
        for game in (1, 2, 3):
            so_far = replace(results, tables=tuple(t for t in tables if t.game <= game))
            everyone = {each.record.team: each.place for each in rank(so_far, criteria)}
            assert places[game] == {team: everyone[team] for team in few}
