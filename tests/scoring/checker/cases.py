"""Sheets whose truth is known, for measuring the checker: simulated, or read from a folder."""

import csv
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from rules.cards import ONE_DECK
from rules.schema import RuleSet
from scoring.checker import check_sheet
from scoring.sheet import CARD_LABELS, CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL, Entry, Level, Sheet
from scoring.simulator import simulate_sheet
from scoring.totals import score_entry

KINDS = ("legal", "impossible", "slips")
NUMBER_PAD = ("12", "024", "0135", "26", "157", "2468", "359", "48", "579", "68")


@dataclass(frozen=True)
class Case:
    sheet: Sheet
    slips: tuple[tuple[int | None, str, str], ...] = ()  # round, team and wrong box


def read_cases(rules: RuleSet, path: Path) -> Iterator[Case]:
    """A sheet file, in which a `wrong_box` column marks the rows that hold a slip."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        for _, group in groupby(csv.DictReader(file), key=lambda row: (row["game"], row["table"])):
            entries, slips = [], []
            for row in group:
                boxes = {key: int(row[key]) for key in (*rules.lines, *CARD_LABELS) if row.get(key)}
                entry = Entry(int(row["round"]) if row["round"] else None, row["team"], boxes)
                entries.append(entry)
                if row.get("wrong_box"):
                    slips.append((entry.round, entry.team, row["wrong_box"]))
            teams = tuple(dict.fromkeys(entry.team for entry in entries))
            yield Case(Sheet(teams, tuple(entries)), tuple(slips))


def legal_cases(rules: RuleSet, count: int, rng: random.Random) -> Iterator[Case]:
    """Every tenth table has three teams, and every third scores low because time is called."""
    for table in range(count):
        teams = "ABC" if table % 10 == 9 and rules.decks.three_teams else "AB"
        turns = range(8, 80) if table % 3 == 2 else None
        yield Case(simulate_sheet(rules, teams, rng, turns=turns))


def with_slip(rules: RuleSet, legal: Case, number: int, rng: random.Random) -> Case:
    """One box of one team is wrong in this round, and the written total is right."""
    true = wrong = rng.choice([entry for entry in legal.sheet.entries if entry.round == number])
    while score_entry(rules, wrong) == true.boxes[WRITTEN_TOTAL]:
        key = rng.choice([key for key in true.boxes if key != WRITTEN_TOTAL])
        wrong = replace(true, boxes={**true.boxes, key: _slip(rules, key, true.boxes[key], rng)})
    entries = tuple(wrong if entry is true else entry for entry in legal.sheet.entries)
    return Case(replace(legal.sheet, entries=entries), ((number, true.team, key),))


def made_impossible(rules: RuleSet, legal: Case, rng: random.Random) -> Case:
    """Every round is spoilt in a way that needs no checker to judge. No totals are written."""
    decks = rules.decks_for(len(legal.sheet.teams))
    all_points = decks * sum(ONE_DECK[card] * value for card, value in rules.card_values.items())
    entries = []
    for number in legal.sheet.rounds:
        rows = {e.team: dict(e.boxes) for e in legal.sheet.entries if e.round == number}
        one, other = rng.sample(list(rows.values()), 2)
        out, clean = rules.line_meaning("went-out") or "", rules.book_line("clean") or ""
        cheapest = min(rules.card_values.values())
        match rng.randrange(3):
            case 0:
                one[out] = other[out] = 1
            case 1:
                one[clean] += one[CARDS_PLAYED] // (cheapest * rules.melds.book_size) + 1
            case 2:
                one[CARDS_LEFT] = all_points - one[CARDS_PLAYED] - other[CARDS_PLAYED] + cheapest
        for team, boxes in rows.items():
            del boxes[WRITTEN_TOTAL]
            entries.append(Entry(number, team, boxes))
    return Case(replace(legal.sheet, entries=tuple(entries)))


def with_every_row_wrong(rules: RuleSet, legal: Case, rng: random.Random) -> Case:
    """Every row claims more books, which strains the decks and leaves every total to explain."""
    keys = [key for key, line in rules.lines.items() if line.book]
    entries = (
        replace(entry, boxes={**entry.boxes, key: entry.boxes[key] + rng.randint(1, 9)})
        for entry in legal.sheet.entries
        for key in [rng.choice(keys)]
    )
    return Case(replace(legal.sheet, entries=tuple(entries)))


def _slip(rules: RuleSet, key: str, true: int, rng: random.Random) -> int:
    if key in rules.lines:
        if rules.lines[key].kind == "yes-no":
            return 1 - true
        neighbour = true - true % 10 + int(rng.choice(NUMBER_PAD[true % 10]))
        return rng.choice([true + 1, max(0, true - 1), neighbour])
    digits = str(true)
    at = rng.randrange(len(digits))
    before, digit, after = digits[:at], digits[at], digits[at + 1 :]
    blank, dropped, doubled = "", before + after, before + digit * 2 + after
    misread = before + rng.choice("0123456789") + after
    transposed = before + after[:1] + digit + after[1:]
    return int(rng.choice([blank, dropped, doubled, misread, transposed]) or 0)


def share_of_rounds(rules: RuleSet, cases: Sequence[Case], level: Level) -> float:
    found = sum(
        len({f.round for f in check_sheet(rules, case.sheet) if f.level == level}) for case in cases
    )
    return found / sum(len(case.sheet.rounds) for case in cases)


def share_named(rules: RuleSet, cases: Sequence[Case], among: int) -> float:
    named = 0
    for case in cases:
        mismatches = [f for f in check_sheet(rules, case.sheet) if f.level == "mismatch"]
        guesses = {(f.round, f.team, key) for f in mismatches for key in f.fields[:among]}
        named += len(guesses.intersection(case.slips))
    return named / sum(len(case.slips) for case in cases)
