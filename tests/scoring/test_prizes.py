"""Each prize against a sum done by hand. Boxes are (clean books, red threes, net cards)."""

import pytest

from rules import load_rules
from scoring.prizes import CountedSheet, Play, Prize, Winner, decide, title_of
from scoring.ranking import criteria_for, rank_open_and_finalised
from scoring.records import Adjustment, Results, TableResult
from scoring.sheet import Entry, Sheet
from scoring.totals import rounds_played, score_sheet
from tests.builders import totals_sheet
from tests.prize_day import boxes_sheet

RULES = load_rules("senior-games")
PLAIN = [(1, 0, 100)] * 4  # 600 a round, 2,400 a game


def play_of(*games, teams=(1, 2, 3, 4), rules=RULES, **details):
    sheets = [
        CountedSheet(game, table, sheet)
        for game, tables in enumerate(games, start=1)
        for table, sheet in enumerate(tables, start=1)
    ]
    tables = tuple(
        TableResult(
            game,
            {int(t): n for t, n in score_sheet(rules, sheet).items() if t in sheet.playing},
            tuple(map(int, sheet.forfeits)),
            rounds_played(rules, sheet),
        )
        for game, _, sheet in sheets
    )
    results = Results(teams, rules.rounds, tables, **details)
    return Play(rules, results, rank_open_and_finalised(results, criteria_for("points"))[1], sheets)


def outcome(play, kind, line="", given=()):
    result = decide(Prize(1, kind, "Cup", line, given), play)
    return {winner.team: winner.feat for winner in result.winners} or result.note


def round_totals(scores):
    entries = (
        Entry(number, str(team), {"written_total": total})
        for team, totals in scores.items()
        for number, total in enumerate(totals, start=1)
    )
    return Sheet(tuple(map(str, scores)), tuple(entries))


def test_the_highest_round_is_shared_and_a_team_that_made_it_twice_wins_once():
    twice = [(1, 0, 100), (2, 3, 50), (1, 0, 100), (2, 3, 50)]  # 1,000 + 300 + 50
    play = play_of(
        [boxes_sheet({1: twice, 2: PLAIN})],
        [round_totals({3: [0, 0, 1350, 0], 4: [1345, 5, 5, 5]})],
    )
    assert outcome(play, "high-round") == {
        1: "1,350 points in round 2 of game 1",
        3: "1,350 points in round 3 of game 2",
    }


def test_rounds_that_were_never_dealt_are_not_the_highest_of_a_bad_game():
    sheet = round_totals({1: [-100, -50, 0, 0], 2: [-300, -200, 0, 0]})
    stopped = Sheet(sheet.teams, sheet.entries, stopped=True)
    assert outcome(play_of([stopped]), "high-round") == {1: "−50 points in round 2 of game 1"}


def test_a_bye_and_a_walkover_are_never_the_highest_game():
    walkover = boxes_sheet({3: [(9, 9, 900)] * 4, 4: []}, forfeits=frozenset({"4"}))
    play = play_of(
        [boxes_sheet({1: [(1, 1, 100)] * 4, 2: PLAIN}), walkover],
        [boxes_sheet({3: PLAIN, 2: PLAIN})],
        byes=((2, 1),),
        adjustments=(Adjustment(1, 500, 2),),  # makes the bye 3,300
    )
    assert outcome(play, "high-game") == {1: "2,800 points in game 1"}
    assert outcome(play, "high-round") == {1: "700 points in round 1 of game 1"}
    assert outcome(play, "most", "red_threes") == {1: "4 in all"}


def test_the_highest_game_counts_as_in_the_standings():
    stopped = boxes_sheet({3: [(1, 0, 200)] * 3, 4: PLAIN[:3]}, stopped=True)  # 2,100 * 4 / 3
    play = play_of([totals_sheet({1: 2900, 2: 10}), stopped], adjustments=(Adjustment(1, -100, 1),))
    assert outcome(play, "high-game") == {
        1: "2,800 points in game 1",
        3: "2,800 points in game 1, scaled up from 3 rounds",
    }


def test_the_most_of_a_line_adds_up_every_game():
    play = play_of(
        [boxes_sheet({1: [(1, 1, 0)] * 4, 2: [(1, 3, 0), *PLAIN[1:]]})],
        [boxes_sheet({1: [(1, 1, 0), *PLAIN[1:]], 2: [(1, 2, 0), *PLAIN[1:]]})],
    )
    assert outcome(play, "most", "red_threes") == {1: "5 in all", 2: "5 in all"}
    assert outcome(play, "most", "wild") == "Nobody had any."
    assert "no longer have its scoring line" in outcome(play, "most", "sevens")


def test_totals_hide_the_prizes_that_need_more():
    by_round = round_totals({3: [900] * 4, 4: [100] * 4})
    play = play_of([boxes_sheet({1: PLAIN, 2: PLAIN}), by_round])
    assert outcome(play, "high-round") == {3: "900 points in round 1 of game 1"}
    assert outcome(play, "most", "clean") == (
        "It cannot be known, because 1 sheet came as totals: table 2 of game 1."
    )
    play = play_of([boxes_sheet({1: PLAIN, 2: PLAIN}), totals_sheet({3: 100, 4: 50})])
    assert outcome(play, "high-round") == (
        "It cannot be known, because 1 sheet came as game totals: table 2 of game 1."
    )
    assert outcome(play, "high-game") == dict.fromkeys((1, 2), "2,400 points in game 1")


def test_a_game_of_one_round_has_its_total_for_its_round():
    play = play_of([totals_sheet({1: 900, 2: 50})], rules=RULES.model_copy(update={"rounds": 1}))
    assert outcome(play, "high-round") == {1: "900 points in round 1 of game 1"}


def test_last_place_passes_over_no_shows_and_late_teams_but_not_a_bye():
    no_show = Sheet(("2", "3"), forfeits=frozenset({"3"}))
    play = play_of(
        [totals_sheet({1: 9000, 2: 8000}), totals_sheet({3: 300, 4: 1000})],
        [totals_sheet({1: 9000, 5: 200}), no_show],
        teams=(1, 2, 3, 4, 5),
        byes=((2, 4),),
    )
    assert outcome(play, "last-place") == {4: "2,000 points"}


def test_last_place_is_shared_only_with_the_place():
    level = play_of([totals_sheet({1: 900, 2: 100}), totals_sheet({3: 900, 4: 100})])
    assert list(outcome(level, "last-place")) == [2, 4]
    parted_by_spread = play_of([totals_sheet({1: 950, 2: 100}), totals_sheet({3: 900, 4: 100})])
    assert list(outcome(parted_by_spread, "last-place")) == [2]


@pytest.mark.parametrize("kind", ["high-round", "high-game", "most", "last-place"])
def test_a_stand_in_and_a_withdrawn_team_win_nothing(kind):
    sheets = [boxes_sheet({1: PLAIN, 99: [(5, 0, 0)] * 4}), totals_sheet({2: 9000, 3: 5})]
    play = play_of(sheets, teams=(1, 2, 3), withdrawn=frozenset({2, 3}))
    assert list(outcome(play, kind, "clean")) == [1]


def test_winners_named_by_hand_replace_the_sheets_if_they_played():
    play = play_of([totals_sheet({1: 900, 2: 100})], byes=((1, 3),))
    assert outcome(play, "high-game", given=(Winner(2, 0, "by eye"),)) == {2: "by eye"}
    assert outcome(play, "by-hand", given=(Winner(3),)) == "No winner has been named."


def test_usual_names():
    names = [title_of(RULES, "most", line) for line in ("wild", "went_out")]
    assert names == ["Most wild books", "Went out most often"]
