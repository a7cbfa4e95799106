import pytest

from scoring.records import Adjustment, Results, TableResult, divide, tally


def records(*tables, teams=(1, 2, 3), **details):
    return tally(Results(teams=teams, rounds=4, tables=tables, **details))


def line(record):
    return record.points, record.wins, record.ties, record.losses, record.spread, record.best_game


@pytest.mark.parametrize(
    ("total", "parts", "nearest"), [(5, 2, 3), (7, 3, 2), (8, 3, 3), (-5, 2, -2), (-8, 3, -3)]
)
def test_halves_round_upward(total, parts, nearest):
    assert divide(total, parts) == nearest


def test_spread_is_measured_against_the_best_other_total():
    found = records(TableResult(1, {1: 900, 2: 700, 3: 100}))
    assert line(found[1]) == (900, 1, 0, 0, 200, 900)
    assert line(found[2]) == (700, 0, 0, 1, -200, 700)
    assert line(found[3]) == (100, 0, 0, 1, -800, 100)


def test_teams_level_at_the_top_tie_and_the_other_loses():
    found = records(TableResult(1, {1: 900, 2: 900, 3: 100}))
    assert [(r.ties, r.losses) for r in found.values()] == [(1, 0), (1, 0), (0, 1)]


def test_a_bye_is_a_win_worth_the_teams_own_average():
    found = records(
        TableResult(1, {1: 1000, 2: 400}),
        TableResult(2, {2: 10, 3: 20}),
        TableResult(3, {1: 505, 3: 600}),
        byes=((2, 1),),
    )
    assert line(found[1]) == (1000 + 753 + 505, 2, 0, 1, 600 - 95, 1000)


def test_a_bye_scores_the_fields_average_until_the_team_has_played():
    assert line(records(TableResult(1, {1: 1000, 2: 401}), byes=((1, 3),))[3]) == (
        (701, 1, 0, 0, 0, 0)
    )


def test_a_bye_waits_for_the_first_sheet_of_its_game():
    assert line(records(byes=((1, 3),))[3]) == (0, 0, 0, 0, 0, 0)


def test_a_forfeit_loses_with_nothing_and_the_opponent_scores_as_for_a_bye():
    game_2 = TableResult(2, {1: 0}, no_shows=(2,)), TableResult(2, {3: 10, 4: 20})
    found = records(TableResult(1, {1: 1000, 2: 400}), *game_2)
    assert line(found[1]) == (2000, 2, 0, 0, 600, 1000)
    assert line(found[2]) == (400, 0, 0, 2, -600, 400)


def test_a_walkover_and_a_bye_wait_for_a_played_sheet_of_their_game():
    found = records(TableResult(1, {1: 0}, no_shows=(2,)), byes=((1, 3),))
    assert (found[1].games, found[3].games, found[2].losses) == ([], [], 1)


def test_the_two_teams_beside_a_forfeit_still_play_each_other():
    found = records(TableResult(1, {1: 1000, 2: 400}, no_shows=(3,)))
    assert [line(r)[:4] for r in found.values()] == [(1000, 1, 0, 0), (400, 0, 0, 1), (0, 0, 0, 1)]


def test_a_stopped_game_is_scaled_before_a_penalty_is_taken():
    found = records(
        TableResult(1, {1: 9001, 2: 6000}, rounds_played=3), adjustments=(Adjustment(2, -100, 1),)
    )
    assert (found[1].points, found[2].points) == (12001, 7900)


def test_an_adjustment_on_a_sheet_can_change_its_winner():
    found = records(TableResult(1, {1: 1000, 2: 950}), adjustments=(Adjustment(1, -100, 1),))
    assert line(found[2]) == (950, 1, 0, 0, 50, 950)


def test_an_adjustment_on_the_event_changes_points_alone():
    found = records(TableResult(1, {1: 1000, 2: 950}), adjustments=(Adjustment(1, -100),))
    assert line(found[1]) == (900, 1, 0, 0, 50, 1000)


def test_a_stand_in_can_win_its_table_and_has_no_record():
    found = records(TableResult(1, {1: 500, 99: 800}))
    assert line(found[1]) == (500, 0, 0, 1, -300, 500)
    assert 99 not in found


def test_the_best_of_negative_games_is_negative():
    found = records(TableResult(1, {1: -500, 2: -100}), TableResult(2, {1: -300, 2: -900}))
    assert found[1].best_game == -300
