"""A sheet's form laid out as on paper, with what each box makes and the findings beside it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from events.forms.sheet import SheetForm, box_name
from events.models import Revision
from events.services.verdicts import Verdict, verdict_on
from events.wording import counted, figure
from scoring.checker import check_sheet
from scoring.sheet import CARD_LABELS, CARDS_NET, WRITTEN_TOTAL, Finding
from scoring.totals import line_points, score_entry, score_sheet

# Rows with no box of the rules behind them. No line's key begins with an underscore.
SCORE = "_score"
GAME = "_game"
HEADINGS = {
    "unreadable": "Check this",
    "impossible": "Impossible",
    "mismatch": "Does not add up",
    "unusual": "Unusual",
}


@dataclass(frozen=True)
class Note:
    """A finding, or a box that cannot be read, placed under its row and its team."""

    level: str
    round: int | None
    side: int
    key: str
    boxes: tuple[str, ...]  # the names of those to mark
    message: str
    team: str | None  # None: it concerns the whole table

    @property
    def heading(self) -> str:
        where = [self.team and f"team {self.team}", self.round and f"round {self.round}"]
        return ", ".join([HEADINGS[self.level], *(part for part in where if part)])

    @property
    def slot(self) -> str:
        return slot_name(self.key if self.round else GAME, self.side)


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


def slot_name(row: str, side: int) -> str:
    return f"notes-{row}-s{side}"


class Grid:
    """`cursor` names the box being typed in. Blank boxes from there down are not yet at fault."""

    def __init__(self, form: SheetForm, cursor: str = "") -> None:
        self.form, self.cursor = form, cursor
        self.rules, self.sheet = form.rules, form.sheet
        self.findings = [f for f in check_sheet(self.rules, self.sheet) if not self._is_early(f)]
        unreadable = self._unreadable()
        # A box that cannot be read is left out of the sheet, which would mislead the checker.
        doubtful = {(note.round, note.side) for note in unreadable}
        placed = (note for finding in self.findings if (note := self._place(finding)))
        self.notes = unreadable + [n for n in placed if (n.round, n.side) not in doubtful]

    @cached_property
    def levels(self) -> dict[str, str]:
        """The gravest level on each box."""
        gravest_last = sorted(self.notes, key=lambda note: -list(HEADINGS).index(note.level))
        return {name: note.level for note in gravest_last for name in note.boxes}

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
                outputs[box_name(None, side, SCORE)] = figure(totals[team]) + _mark(bare)
        return outputs

    def verdict(self, saved: Revision | None) -> Verdict:
        if unreadable := sum(note.level == "unreadable" for note in self.notes):
            return Verdict("error", f"{counted(unreadable, 'box', 'boxes')} to check.")
        if problems := self.form.non_field_errors():
            return Verdict("error", str(problems[0]))
        return verdict_on(self.rules, self.sheet, self.findings, saved)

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
            cells = []
            for number in rounds:
                name = box_name(number, side, key)
                where = f"{label}, {f'round {number}, ' * bool(number)}team {self.form.sides[side]}"
                output, level = self.outputs.get(name, ""), self.levels.get(name, "")
                cells.append(Cell(name, where, self.form.typed(name), output, level, slot))
            notes = [note for note in self.slots.get(slot, []) if note.round in rounds]
            parts.append(Part(cells, slot, notes))
        line = self.rules.lines.get(key)
        worths = {line.points_in(number or 1) for number in rounds} if line else set()
        worth = figure(worths.pop()) if len(worths) == 1 else ""
        return Row(key, line.kind if line else key, label, worth, parts)

    def _count_output(self, name: str, key: str, count: int, points: int) -> str:
        """Where points were typed, the count that they were read as."""
        typed = "".join(filter(str.isdigit, self.form.typed(name))).lstrip("0")
        if not count:
            return ""
        if not typed or typed == str(count):
            return figure(points)
        line = self.rules.lines[key]
        if line.book:
            return counted(count, "book")
        return "= yes" if line.kind == "yes-no" and count == 1 else f"= {count}"

    def _is_early(self, finding: Finding) -> bool:
        for side, team in self.form.sides.items():
            column = {box_name(finding.round, side, key): key for key in self.form.labels}
            if self.cursor in column and finding.team in (team, None):
                to_come = list(column)[list(column).index(self.cursor) :]
                blank = {column[name] for name in to_come if not self.form.typed(name).strip()}
                return bool(blank & set(finding.fields))
        return False

    def _unreadable(self) -> list[Note]:
        return [
            Note(
                "unreadable", number, side, key, (box_name(number, side, key),), str(message), team
            )
            for side, team in self.form.sides.items()
            for number in (*self.form.rounds, None)
            for key in self.form.labels
            for message in self.form.errors.get(box_name(number, side, key), ())
        ]

    def _place(self, finding: Finding) -> Note | None:
        """Under its likeliest box. One about the whole table marks that box for each team."""
        sides = [side for side, team in self.form.sides.items() if finding.team in (team, None)]
        if not sides:
            return None
        known = [key for key in finding.fields if key in self.rules.lines or key in CARD_LABELS]
        key = known[0] if known else SCORE
        filled = [s for s in sides if self.form.typed(box_name(finding.round, s, key))] or sides
        boxes = tuple(box_name(finding.round, side, key) for side in filled)
        return Note(
            finding.level, finding.round, filled[-1], key, boxes, finding.message, finding.team
        )


def _mark(unchecked: bool) -> str:
    return " unchecked" if unchecked else ""
