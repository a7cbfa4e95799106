import random

import pytest

from rules.files import load_rules, preset_names
from scoring.far_totals import far_totals
from scoring.sheet import Entry, Sheet
from scoring.simulator import simulate_sheet
from scoring.totals import score_sheet
from tests.builders import totals_sheet

RULES = load_rules("senior-games")
FIELD = [12_400, 13_900, 14_250, 15_000, 15_300, 16_100, 17_800, 19_050]


def far(sheet, field, rules=RULES):
    return [(each.team, each.round, each.total) for each in far_totals(rules, sheet, field)]


def round_totals(*teams, **details):
    entries = (
        Entry(number, str(team), {"written_total": total})
        for team, totals in enumerate(teams, 1)
        for number, total in enumerate(totals, 1)
    )
    return Sheet(("1", "2"), tuple(entries), **details)


@pytest.mark.parametrize("sheets_in", [0, 1, 4])
@pytest.mark.parametrize("typed", [51_060, 150_600, 1505])
def test_a_slip_is_found_however_few_sheets_are_in_and_the_opponent_is_not_blamed(typed, sheets_in):
    sheet = totals_sheet({1: typed, 2: 14_200})
    assert far(sheet, FIELD[: 2 * sheets_in]) == [("1", None, typed)]


def test_a_slip_that_was_saved_does_not_hide_the_next():
    assert far(totals_sheet({1: 14_200, 2: 41_300}), [51_060, *FIELD[:3]]) == [("2", None, 41_300)]


def test_a_first_sheet_of_beginners_is_not_held_to_par():
    assert far(totals_sheet({1: 9000, 2: 100}), []) == []


def test_the_field_counts_for_more_than_the_rules():
    sheet, high_field = totals_sheet({1: 51_060, 2: 44_000}), [3 * total for total in FIELD]
    assert (len(far(sheet, FIELD)), far(sheet, high_field)) == (2, [])


def test_a_round_is_named_if_it_is_high_but_not_if_it_is_low():
    sheet = round_totals([4100, 13_900, 3800, 4000], [-650, 4200, 5100, 4400])
    assert far(sheet, FIELD) == [("1", 2, 13_900)]


def test_a_game_that_is_stopped_or_in_part_may_be_low():
    assert far(round_totals([900], [1200]), FIELD) == []
    assert far(totals_sheet({1: 900, 2: 1200}, stopped=True), FIELD) == []
    assert len(far(totals_sheet({1: 900, 2: 1200}), FIELD)) == 2


@pytest.mark.parametrize("preset", preset_names())
def test_simulated_play_is_not_questioned(preset):
    rules, luck, field = load_rules(preset), random.Random(3), []
    for _ in range(12):
        played = simulate_sheet(rules, ("1", "2"), luck)
        totals = score_sheet(rules, played)
        rounds = ([e.boxes["written_total"] for e in played.entries if e.team == t] for t in "12")
        assert far(totals_sheet(totals), field, rules) == []
        assert far(round_totals(*rounds), field, rules) == []
        field += totals.values()
