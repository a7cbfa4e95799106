"""Placing each finding beside the box that it is about."""

from dataclasses import dataclass

from events.forms.scoresheets.sheet import SheetForm, box_name
from scoring.sheet import Finding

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
    team: str | None  # as it is called; None if it concerns the whole table

    @property
    def heading(self) -> str:
        where = [self.team, self.round and f"round {self.round}"]
        return ", ".join([HEADINGS[self.level], *(part for part in where if part)])

    @property
    def slot(self) -> str:
        return slot_name(self.key if self.round else GAME, self.side)


def slot_name(row: str, side: int) -> str:
    return f"notes-{row}-s{side}"


def notes_on(form: SheetForm, findings: list[Finding]) -> list[Note]:
    unreadable = [
        Note("unreadable", number, side, key, (box,), str(message), form.names(team))
        for side, team in form.sides.items()
        for number in (*form.rounds, None)
        for key in form.labels
        for box in [box_name(number, side, key)]
        for message in form.errors.get(box, ())
    ]
    # A box that cannot be read is left out of the sheet, which would mislead the checker.
    doubtful = {(note.round, note.side) for note in unreadable}
    placed = (_place(form, finding) for finding in findings)
    return unreadable + [note for note in placed if (note.round, note.side) not in doubtful]


def is_early(form: SheetForm, finding: Finding, cursor: str) -> bool:
    """Whether it blames a blank box that the typist, now in `cursor`, has yet to reach."""
    for side, team in form.sides.items():
        column = {box_name(finding.round, side, key): key for key in form.labels}
        if cursor in column and finding.team in (team, None):
            to_come = list(column)[list(column).index(cursor) :]
            blank = {column[name] for name in to_come if not form.typed(name).strip()}
            return bool(blank & set(finding.fields))
    return False


def _place(form: SheetForm, finding: Finding) -> Note:
    """Places a finding under its likeliest box, for every team if it concerns the whole table."""
    sides = [side for side, team in form.sides.items() if finding.team in (team, None)]
    key = next((key for key in finding.fields if key in form.labels), SCORE)
    filled = [side for side in sides if form.typed(box_name(finding.round, side, key))] or sides
    boxes = tuple(box_name(finding.round, side, key) for side in filled)
    team = finding.team and form.names(finding.team)
    return Note(finding.level, finding.round, filled[-1], key, boxes, finding.message, team)
