from scoring.history import places_by_game
from scoring.ranking import criteria_for, rank
from scoring.records import Adjustment, Results, TableResult

GAME_1 = (TableResult(1, {1: 400, 2: 300}), TableResult(1, {3: 200, 4: 100}))


def history(*tables, teams=(1, 2, 3, 4), **rest):
    results, criteria = Results(teams, 4, (*GAME_1, *tables), **rest), criteria_for("points")
    now = {placing.record.team: placing.place for placing in rank(results, criteria)}
    return places_by_game(results, criteria, now)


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
