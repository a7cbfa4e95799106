"""The checker never cries wolf: whatever the simulator plays passes, however it is written down."""

import random
from dataclasses import replace

import pytest

from rules.files import load_rules, preset_names
from scoring.checker import check_sheet
from scoring.sheet import CARD_LABELS, Entry, Sheet
from scoring.simulator import simulate_sheet
from scoring.totals import card_points, score_entry, score_sheet
from tests.scoring.houses import random_house


def simulated(rules, rng):
    teams = "ABC" if rules.decks.three_teams and rng.random() < 0.25 else "AB"
    return simulate_sheet(rules, teams, rng, turns=rng.choice([None, None, range(60)]))


def ways_to_write(rules, sheet, rng):
    def in_full(entry):
        return entry

    def without_zeros(entry):
        kept = {key: n for key, n in entry.boxes.items() if n or key == "cards_played"}
        return replace(entry, boxes=kept)

    def net(entry):
        counts = {key: entry.boxes[key] for key in rules.lines}
        return replace(entry, boxes=counts | {"cards_net": card_points(entry.boxes)})

    def total_only(entry):
        return replace(entry, boxes={"written_total": score_entry(rules, entry)})

    # A net figure can hide that a team opened, and so change a line that depends on it.
    hides_opening = any(line.only_if == "opened" for line in rules.lines.values())
    forms = [in_full, without_zeros, total_only, *([] if hides_opening else [net])]
    for form in forms:
        yield replace(sheet, entries=tuple(map(form, sheet.entries)))
    yield replace(sheet, entries=tuple(rng.choice(forms)(entry) for entry in sheet.entries))
    yield replace(sheet, entries=tuple(entry for entry in sheet.entries if rng.random() < 0.5))
    row = rng.choice(sheet.entries)
    yield Sheet((row.team,), (row,))
    totals = score_sheet(rules, sheet)
    whole_game = tuple(Entry(None, team, {"written_total": totals[team]}) for team in totals)
    yield replace(sheet, entries=whole_game)
    yield replace(sheet, entries=sheet.entries + whole_game)


def assert_passes(rules, rng):
    for sheet in ways_to_write(rules, simulated(rules, rng), rng):
        assert [finding for finding in check_sheet(rules, sheet) if finding.blocks] == [], sheet


@pytest.mark.parametrize("preset", preset_names())
def test_legal_games_pass_under_every_preset(preset):
    for seed in range(15):
        assert_passes(load_rules(preset), random.Random(seed))


@pytest.mark.parametrize("first_seed", range(0, 200, 50))
def test_legal_games_pass_under_random_rules(first_seed):
    for seed in range(first_seed, first_seed + 50):
        rng = random.Random(seed)
        assert_passes(random_house(rng), rng)


def assert_wild_figures_are_answered(rng):
    rules = random_house(rng)
    keys = [*rules.lines, *CARD_LABELS]
    figures = [0, 1, 1, 2, 3, 8, 15, 40, 300, 1205, -1, -300, 10**7, 10**15, -(10**15), 10**5000]
    teams = tuple("ABCD"[: rng.choice([1, 2, 2, 2, 3, 4])])
    entries = tuple(
        Entry(number, team, {key: rng.choice(figures[:most]) for key in rng.sample(keys, 4)})
        for number in (None, -9, 0, 1, 2, 3, 10**30)
        for team in teams
        for most in [rng.randint(1, len(figures))]
    )
    sheet = Sheet(teams, entries, stopped=rng.random() < 0.5)

    findings = check_sheet(rules, sheet)

    assert any(finding.level == "impossible" for finding in findings)
    assert score_sheet(rules, sheet).keys() == set(teams)
    for finding in findings:
        assert set(finding.fields) <= set(keys)
        assert finding.message[-1] in ".?"
        assert ". " not in finding.message
        assert len(finding.message) < 300


def test_any_figures_at_all_get_findings_of_one_sentence():
    for seed in range(150):
        assert_wild_figures_are_answered(random.Random(seed))
