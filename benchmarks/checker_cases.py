"""Sheets whose truth is known, for measuring the checker: simulated, or read from a folder."""

import csv
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from rules.schema import RuleSet
from scoring.sheet import CARD_LABELS, WRITTEN_TOTAL, Entry, Sheet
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
    """Every tenth table has three teams, if the rules allow it."""
    for table in range(count):
        teams = "ABC" if table % 10 == 9 and rules.decks.three_teams else "AB"
        yield Case(simulate_sheet(rules, teams, rng))


def with_slips(rules: RuleSet, legal: Case, rng: random.Random) -> Case:
    """In each round, one box of one team is wrong, and the written total is right."""
    entries, slips = list(legal.sheet.entries), []
    for number in legal.sheet.rounds:
        place = rng.choice([at for at, entry in enumerate(entries) if entry.round == number])
        true = entries[place]
        while score_entry(rules, entries[place]) == true.boxes[WRITTEN_TOTAL]:
            key = rng.choice([key for key in true.boxes if key != WRITTEN_TOTAL])
            wrong = _slip(rules, key, true.boxes[key], rng)
            entries[place] = replace(true, boxes={**true.boxes, key: wrong})
        slips.append((number, true.team, key))
    return Case(replace(legal.sheet, entries=tuple(entries)), tuple(slips))


def with_books_added(rules: RuleSet, legal: Case, rng: random.Random) -> Case:
    """Every team claims a few more books, which strains the decks and is the slowest to check."""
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
