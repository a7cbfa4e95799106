"""A sheet's form laid out as on paper, with what each box makes and the findings beside it."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from events.forms.scoresheets.sheet import SheetForm, box_name
from events.forms.scoresheets.sheet_notes import (
    GAME,
    HEADINGS,
    SCORE,
    Note,
    is_early,
    notes_on,
    slot_name,
)
from events.models import Game, Revision
from events.services.scoresheets.earlier_rules import findings_on
from events.services.scoresheets.verdicts import Verdict, verdict_on
from events.wording import counted, figure
from scoring.checker import check_sheet
from scoring.sheet import CARDS_NET, WRITTEN_TOTAL
from scoring.totals import line_points, score_entry, score_sheet


class Cell(NamedTuple):
    name: str
    label: str
    typed: str
    output: str
    level: str
    slot: str


class Part(NamedTuple):
    """One team's part of a row."""

    cells: list[Cell]
    slot: str
    notes: list[Note]


class Row(NamedTuple):
    key: str
    kind: str  # count, yes-no, or the key of a card box or total
    label: str
    worth: str
    parts: list[Part]

    @property
    def may_be_negative(self) -> bool:
        """Some phones' number pads have no minus."""
        return self.key in (CARDS_NET, WRITTEN_TOTAL)


class SheetGrid:
    """`cursor` names the box being typed in. Blank boxes from there down are not yet at fault."""

    def __init__(self, form: SheetForm, cursor: str = "", game: Game | None = None) -> None:
        self.form, self.in_final = form, bool(game and game.is_final)
        self.rules, self.sheet = form.rules, form.sheet
        found = findings_on(game.event, self.sheet) if game else check_sheet(self.rules, self.sheet)
        self.findings = [finding for finding in found if not is_early(form, finding, cursor)]
        self.notes = notes_on(form, self.findings)

    @cached_property
    def levels(self) -> dict[str, str]:
        """The most serious level of finding on each box."""
        worst_last = sorted(self.notes, key=lambda note: -list(HEADINGS).index(note.level))
        return {name: note.level for note in worst_last for name in note.boxes}

    @cached_property
    def slots(self) -> dict[str, list[Note]]:
        slots = defaultdict(list)
        for note in self.notes:
            slots[note.slot].append(note)
        return dict(slots)

    @cached_property
    def outputs(self) -> dict[str, str]:
        """The points of each count, and the totals, by the name of their box."""
        outputs, totals = {}, score_sheet(self.rules, self.sheet)
        for side, team in self.form.sides.items():
            entries = [entry for entry in self.sheet.entries if entry.team == team]
            for entry in entries:
                if entry.round is None:
                    continue
                total = figure(score_entry(self.rules, entry))
                outputs[box_name(entry.round, side, SCORE)] = total + _mark(entry.is_total_only)
                for key in self.rules.lines.keys() & entry.boxes.keys():
                    name = box_name(entry.round, side, key)
                    points = line_points(self.rules, key, entry.round, entry.boxes)
                    outputs[name] = self._count_output(name, key, entry.boxes[key], points)
            if entries:
                bare = all(entry.is_total_only for entry in entries)
                mark = _mark(bare) if len(self.sheet.playing) > 1 else " not counted"
                outputs[box_name(None, side, SCORE)] = figure(totals[team]) + mark
        return outputs

    def verdict(self, saved: Revision | None) -> Verdict:
        if unreadable := sum(note.level == "unreadable" for note in self.notes):
            return Verdict("error", f"{counted(unreadable, 'box', 'boxes')} to check.")
        if problems := self.form.non_field_errors():
            return Verdict("error", str(problems[0]))
        return verdict_on(
            self.rules,
            self.sheet,
            self.findings,
            saved,
            in_final=self.in_final,
            names=self.form.names,
        )

    @property
    def is_blocked(self) -> bool:
        return any(finding.blocks for finding in self.findings)

    @property
    def style(self) -> str:
        """How the sheet is written, which decides the rows that it opens with."""
        rounds = [entry for entry in self.sheet.entries if entry.round]
        if any(CARDS_NET in entry.boxes for entry in rounds):
            return "net"
        if self.sheet.entries and all(entry.is_total_only for entry in rounds):
            return "rounds" if rounds else "game"
        return "full"

    def rows(self, rounds: list[int] | None = None, sides: list[int] | None = None) -> list[Row]:
        """Every row of the rounds, ending with their computed totals."""
        return [
            self._row(key, label, [*(rounds or self.form.rounds)], sides)
            for key, label in (self.form.labels | {SCORE: "Round total"}).items()
        ]

    def game_row(self) -> list[tuple[Part, Cell]]:
        """For each team, the box for its written game total, and the computed one."""
        written = self._row(WRITTEN_TOTAL, "Written game total", [None], None)
        computed = self._row(SCORE, "Game total", [None], None)
        return [(w, c.cells[0]) for w, c in zip(written.parts, computed.parts, strict=True)]

    def _row(self, key: str, label: str, rounds: list[int | None], sides: list[int] | None) -> Row:
        parts = []
        for side in sides or self.form.sides:
            slot = slot_name(key if rounds[0] else GAME, side)
            cells, team = [], self.form.names(self.form.sides[side])
            for number in rounds:
                name = box_name(number, side, key)
                where = f"{label}, {f'round {number}, ' * bool(number)}{team}"
                output, level = self.outputs.get(name, ""), self.levels.get(name, "")
                cells.append(Cell(name, where, self.form.typed(name), output, level, slot))
            notes = [note for note in self.slots.get(slot, []) if note.round in rounds]
            parts.append(Part(cells, slot, notes))
        line = self.rules.lines.get(key)
        worths = {line.points_in(number or 1) for number in rounds} if line else set()
        worth = figure(worths.pop()) if len(worths) == 1 else ""
        return Row(key, line.kind if line else key, label, worth, parts)

    def _count_output(self, name: str, key: str, count: int, points: int) -> str:
        """The text beside a count: its points or, if points were typed, the count they make."""
        typed = "".join(filter(str.isdigit, self.form.typed(name))).lstrip("0")
        if not count:
            return ""
        if not typed or typed == str(count):
            return figure(points)
        line = self.rules.lines[key]
        if line.book:
            return counted(count, "book")
        return "= yes" if line.kind == "yes-no" and count == 1 else f"= {count}"


def _mark(unchecked: bool) -> str:
    return " unchecked" if unchecked else ""
