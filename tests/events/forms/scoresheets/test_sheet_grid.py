import random

import pytest

from events.forms.scoresheets.sheet import SheetForm, sheet_data
from events.forms.scoresheets.sheet_grid import SheetGrid
from rules.files import load_rules, parse_rules, preset_names
from scoring.simulator import simulate_sheet
from tests.sheets import full_sheet, typed

RULES = load_rules("senior-games")


def grid_of(data, cursor="", rules=RULES):
    return SheetGrid(SheetForm(rules, ["1", "2"], data), cursor)


@pytest.mark.parametrize("preset", preset_names())
def test_a_sheet_comes_back_from_its_form_as_it_was(preset):
    rules = load_rules(preset)
    sheet = simulate_sheet(rules, ["7", "3"], random.Random(1))
    form = SheetForm(rules, sheet.teams, sheet_data(sheet))
    assert form.is_valid()
    assert form.sheet.as_json() == sheet.as_json()


def test_the_rows_follow_the_rule_set_whatever_its_keys():
    rules = parse_rules(
        'name = "Club"\nextends = "six-deck"\n[lines.score]\nlabel = "Sevens"\npoints = 1500'
    )
    grid = grid_of({"r1-s1-score": "2", "r1-s1-cards_played": "300"}, rules=rules)
    assert [row.label for row in grid.rows()][3:] == [
        "Red threes caught",
        "Sevens",
        "Cards played",
        "Cards left",
        "Net cards",
        "Written total",
        "Round total",
    ]
    assert (grid.outputs["r1-s1-score"], grid.outputs["r1-s1-_score"]) == ("3,000", "3,300")


def test_a_count_shows_its_points_and_points_show_their_count():
    grid = grid_of(typed(r1_s1_clean="1000", r1_s1_went_out="100"))
    shown = [grid.outputs[f"r1-s1-{key}"] for key in ("clean", "dirty", "went_out", "_score")]
    assert shown == ["2 books", "600", "= yes", "3,800"]
    assert grid.verdict(None).text == "No findings. It all adds up."


def test_a_box_that_cannot_be_read_is_the_only_complaint_in_its_column():
    grid = grid_of(typed(r2_s1_clean="700"))
    assert grid.levels == {"r2-s1-clean": "unreadable"}
    assert "worth 500 each" in grid.slots["notes-clean-s1"][0].message


def test_a_finding_on_the_whole_table_marks_each_team():
    grid = grid_of(typed(r1_s2_went_out="1", r1_s2_written_total="1100"))
    assert grid.levels["r1-s1-went_out"] == grid.levels["r1-s2-went_out"] == "impossible"


def test_a_box_not_yet_reached_is_not_at_fault():
    begun = {"r1-s1-clean": "3", "r1-s1-dirty": "2"}
    assert grid_of(begun, cursor="r1-s1-wild").levels == {}
    assert grid_of(begun, cursor="r2-s1-clean").levels == {"r1-s1-cards_played": "impossible"}


def test_net_cards_stand_in_place_of_played_and_left_but_not_beside_them():
    net = grid_of(typed(r1_s1_cards_played="", r1_s1_cards_left="0", r1_s1_cards_net="600"))
    assert (net.style, net.outputs["r1-s1-_score"], net.notes) == ("net", "3,800", [])
    assert grid_of(typed(r1_s1_cards_net="600")).levels == {"r1-s1-cards_net": "unreadable"}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({}, "Nothing is written yet."),
        (typed(full_sheet(rounds=[1, 2])), "No findings so far. Still blank: rounds 3 and 4."),
        (typed(full_sheet(rounds=[1, 2], stopped=True)), "No findings. It all adds up."),
        (typed(full_sheet(rounds=[1, 3], stopped=True)), "Still blank: round 2."),
        (typed(full_sheet(rounds=[1, 2, 3]), r4_s1_written_total="900"), "round 4 of team 2"),
        ({"game-s1-written_total": "9000"}, "Still blank: team 2."),
        ({"game-s1-written_total": "9000", "game-s2-written_total": "0"}, "Unchecked"),
        (
            typed(full_sheet(rounds=[1, 2, 3]), r4_s1_written_total="5", r4_s2_written_total="0"),
            "unchecked, in round 4",
        ),
        ({"no_show-s2": "on"}, "No-show: team 2."),
        (typed(game_s1_written_total="15000"), "1 finding to settle"),
    ],
)
def test_the_verdict_says_where_the_sheet_stands(data, words):
    assert words in grid_of(data).verdict(None).text
