from hypothesis import given
from hypothesis import strategies as st

from scoring.ranking import TIE_BREAKS, criteria_for, rank
from scoring.records import Results, TableResult


def ranked(*games, by="points", tie_breaks=TIE_BREAKS, teams=None, **details):
    """Each game is a list of its tables' totals."""
    tables = tuple(TableResult(n, totals) for n, game in enumerate(games, 1) for totals in game)
    teams = teams or tuple(sorted({team for table in tables for team in table.totals}))
    return rank(Results(teams, 4, tables, **details), criteria_for(by, tie_breaks))


def places(placings):
    return [(placing.place, placing.record.team) for placing in placings]


def medals(placings):
    return [placing.medal for placing in placings]


def test_points_and_wins_can_choose_different_winners():
    games = [{1: 100, 2: 90}, {3: 900, 4: 800}], [{1: 100, 3: 90}, {2: 10, 4: 5}]
    assert ranked(*games)[0].record.team == 3
    assert ranked(*games, by="wins")[0].record.team == 1


def test_a_tie_is_worth_half_a_win():
    placings = ranked([{1: 500, 2: 500}, {3: 100, 4: 900}], [{1: 500, 4: 500}], by="wins")
    assert places(placings) == [(1, 4), (2, 1), (3, 2), (4, 3)]


LEVEL_PAIR = [{1: 500, 2: 490}, {3: 0, 4: 0}], [{1: 490, 3: 800}, {2: 500, 4: 0}]


def test_head_to_head_separates_a_level_pair_before_spread():
    first, second = ranked(*LEVEL_PAIR)[:2]
    assert (first.record.team, first.ahead_on, second.record.team) == (1, "head-to-head", 2)


def test_the_event_can_put_spread_first():
    first = ranked(*LEVEL_PAIR, tie_breaks=("spread", "head-to-head", "best-game"))[0]
    assert (first.record.team, first.ahead_on) == (2, "spread")


def test_best_game_is_the_last_tie_break():
    games = [{1: 500, 3: 400}, {2: 600, 4: 500}], [{1: 500, 4: 400}, {2: 400, 3: 300}]
    first = ranked(*games)[0]
    assert (first.record.team, first.ahead_on) == (2, "best-game")


def test_equal_points_reached_through_a_bye_are_exactly_level():
    games = [{1: 1001, 2: 0}], [{2: 0, 3: 1501}], [{1: 1000, 3: 0}]
    # Team 1: 1,001 + 1,000 and their average. Team 3: 1,501 + 0, and 1,501 more at table 2.
    placings = ranked(*games, [{3: 1501, 2: 1600}], byes=((2, 1),))
    assert [p.record.points for p in placings[:2]] == [3002, 3002]
    assert (placings[0].record.team, placings[0].ahead_on) == (1, "wins")


def test_two_teams_level_for_second_share_the_silver_and_nobody_gets_bronze():
    placings = ranked([{1: 900, 2: 100}, {3: 500, 4: 200}, {5: 500, 6: 200}])
    assert places(placings)[:4] == [(1, 1), (2, 3), (2, 5), (4, 4)]
    assert medals(placings) == ["gold", "silver", "silver", None, None, None]


def test_two_golds_mean_no_silver():
    assert medals(ranked([{1: 900, 2: 900}, {3: 5, 4: 2}])) == ["gold", "gold", "bronze", None]


def test_three_teams_that_beat_each_other_in_a_circle_skip_head_to_head():
    placings = ranked([{1: 600, 2: 500}], [{2: 500, 3: 200}], [{3: 800, 1: 400}])
    assert places(placings) == [(1, 2), (2, 3), (3, 1)]
    assert placings[0].ahead_on == "spread"


def test_two_teams_with_negative_totals_win_gold_and_silver():
    placings = ranked([{1: -900, 2: -100}])
    assert (places(placings), medals(placings)) == ([(1, 2), (2, 1)], ["gold", "silver"])


def test_a_withdrawn_team_is_listed_last_and_wins_no_medal():
    placings = ranked([{1: 900, 2: 100}], withdrawn=frozenset({1}))
    assert (places(placings), medals(placings)) == ([(1, 2), (2, 1)], ["gold", None])
    assert placings[1].record.points == 900


def test_the_medals_follow_the_two_tables_of_a_final():
    finals = TableResult(2, {1: 10, 3: 20}), TableResult(2, {5: 8000, 6: 9000})
    placings = ranked([{1: 900, 2: 1}, {3: 800, 4: 2}, {5: 700, 6: 600}], finals=finals)
    assert [team for _, team in places(placings)] == [3, 1, 6, 5, 4, 2]
    assert placings[0].record.points == 800


def test_a_play_off_orders_only_the_tie_that_it_was_for():
    pair, trio = [{1: 900, 2: 900}, {3: 5, 4: 2}], [{1: 900, 2: 900, 3: 900}]
    assert places(ranked(pair, settled_ties=((2, 1),)))[:2] == [(1, 2), (2, 1)]
    assert medals(ranked(trio, settled_ties=((2, 1),))) == ["gold"] * 3


@given(st.data())
def test_places_never_depend_on_who_was_registered_first(data):
    teams = list(range(1, 7))
    scores = st.sampled_from([0, 100, 200])  # few values, so that ties are common
    games = []
    for _ in range(3):
        order = data.draw(st.permutations(teams))
        games.append([{t: data.draw(scores) for t in order[n : n + 2]} for n in (0, 2, 4)])
    renamed = dict(zip(teams, data.draw(st.permutations(teams)), strict=True))
    again = [[{renamed[t]: n for t, n in table.items()} for table in game] for game in games]
    expected = {renamed[team]: place for place, team in places(ranked(*games))}
    assert {team: place for place, team in places(ranked(*again))} == expected


def test_a_final_table_that_nobody_came_to_decides_nothing():
    finals = TableResult(2, {1: 10, 3: 20}), TableResult(2, {}, no_shows=(5, 6))
    placings = ranked([{1: 900, 2: 1}, {3: 800, 4: 2}, {5: 700, 6: 600}], finals=finals)
    assert places(placings)[:4] == [(1, 3), (2, 1), (3, 5), (4, 6)]
