"""From a sheet file's rows to scoresheets."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from events.errors import Refusal
from events.files.grid import Row, cell_figure, quoted, refuse_faults, rows_named
from events.files.listing import Listing, check_columns
from events.files.sheet_columns import GAME, PLAYS_FOR, ROUND, STATUS, TABLE, TEAM, SheetColumns
from events.models.team import HIGHEST_NUMBER
from events.wording import counted, folded
from rules.schema import RuleSet
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, WRITTEN_TOTAL, Entry, Sheet

FORFEIT, STOPPED, BYE, ABSENT = "forfeit", "stopped", "bye", "absent"
MOST_SEATS = 8  # at one table, counting no-shows
LARGEST_COUNT = 9_999_999  # so that a total fits the database, whatever a line is worth

_BLANKS = ("", "-", "–", "—")
_STATUSES = {
    **dict.fromkeys([*_BLANKS, "ok", "played", "done", "complete", "completed", "confirmed"], ""),
    **dict.fromkeys([FORFEIT, "forfeited", "no show", "no-show"], FORFEIT),
    **dict.fromkeys([STOPPED, "stopped early", "stopped by the clock", "time called"], STOPPED),
    **{status: status for status in (BYE, ABSENT)},
}
_TICKS = {
    **dict.fromkeys(["yes", "y", "x", "true", "✓", "✔"], 1),
    **dict.fromkeys(["no", "n", "false"], 0),
}


class ListedSheet(NamedTuple):
    game: int
    table: int
    sheet: Sheet
    first_row: Row
    plays_for: str = ""

    def __str__(self) -> str:
        return f"game {self.game}, table {self.table}"


class Unseated(NamedTuple):
    """A row that says outright that a team had the bye, or missed the game."""

    game: int
    team: str
    status: str
    row: Row


class SheetFile(NamedTuple):
    sheets: list[ListedSheet]  # by game and table
    unseated: list[Unseated]


class _Line(NamedTuple):
    row: Row
    game: int
    table: int  # 0 for a team that is not seated
    entry: Entry
    status: str
    plays_for: str


def read_sheets(
    listing: Listing,
    rules: RuleSet,
    team_named: Callable[[str], str] | None = None,
    called: Callable[[str], str] = "team {}".format,
) -> SheetFile:
    """`team_named` returns the key of the team that a cell names, or raises ValueError with why.

    `called` gives the words for that key in a message.
    """
    check_columns(listing, SheetColumns(rules))
    reader = _LineReader(listing, rules, cache(team_named or _as_first_written()))
    tables: dict[tuple[int, int], list[_Line]] = defaultdict(list)
    unseated, faults = [], []
    for row in reader.rows:
        try:
            line = reader.read(row)
        except Refusal as fault:
            faults.append(str(fault))
            continue
        if line.table:
            tables[line.game, line.table].append(line)
        else:
            unseated.append(Unseated(line.game, line.entry.team, line.status, row))
    refuse_faults(
        [*faults, *(fault for lines in tables.values() for fault in _table_faults(lines, called))]
    )
    if not tables:
        raise Refusal("The file holds no sheets. Check that it is the right file.")
    return SheetFile([_sheet(lines) for _, lines in sorted(tables.items())], unseated)


class _LineReader:
    def __init__(self, listing: Listing, rules: RuleSet, team_named: Callable[[str], str]) -> None:
        self.listing, self.rules, self.team_named = listing, rules, team_named
        known = SheetColumns(rules).boxes
        self.boxes = [role for role in listing.places if role in known]
        self.rows = [r for r in listing.rows if any(map(r.cell, listing.places.values()))]
        self.figure = cache(cell_figure)
        # A column that is blank in half its rows or more names each game or table only once.
        self.above = {
            role: ""
            for role in (GAME, TABLE)
            if 2 * sum(not listing.value(row, role) for row in self.rows) >= len(self.rows)
        }

    def read(self, row: Row) -> _Line:
        written = self.listing.value(row, STATUS)
        if (status := _STATUSES.get(folded(written).rstrip("."))) is None:
            raise Refusal(
                f"{row} has the status {quoted(written)}. Write {FORFEIT}, {STOPPED} or nothing."
            )
        game = self._place(row, GAME)
        table = 0 if status in (BYE, ABSENT) else self._place(row, TABLE)
        boxes = self._boxes(row)
        if not table and any(boxes.values()):
            raise Refusal(f"{row} is marked {status}, but has scores. Remove one or the other.")
        number = self._place(row, ROUND) if self.listing.value(row, ROUND) else None
        if number and number > self.rules.rounds:
            rounds = counted(self.rules.rounds, "round")
            raise Refusal(f"{row} is for round {number}, but a game has {rounds}. Correct it.")
        if number is None and any(boxes[key] for key in boxes.keys() - {WRITTEN_TOTAL}):
            raise Refusal(f"{row} has no round. Only a whole game's total may go without one.")
        if number is None:
            boxes = {key: value for key, value in boxes.items() if key == WRITTEN_TOTAL}
        of_the_table = status == STOPPED and not (boxes or self.listing.value(row, TEAM))
        team = "" if of_the_table else self._team(row)
        plays_for = folded(self.listing.value(row, PLAYS_FOR))
        return _Line(row, game, table, Entry(number, team, boxes), status, plays_for)

    def _place(self, row: Row, role: str) -> int:
        text = self.listing.value(row, role)
        if role in self.above:
            text = self.above[role] = text or self.above[role]
        if not text:
            raise Refusal(f"{row} has no {role} number. Fill it in, or delete the row.")
        number = self._figure(row, role, re.sub(rf"(?i)^{role} ?#? ?(?=\d)", "", text))
        if not 1 <= number <= HIGHEST_NUMBER:
            raise Refusal(
                f"{row}, {role}: {number} is not from 1 to {HIGHEST_NUMBER:,}. Correct it."
            )
        return number

    def _team(self, row: Row) -> str:
        if not (text := self.listing.value(row, TEAM)):
            raise Refusal(f"{row} has no team. Write its number or its name.")
        try:
            return self.team_named(text)
        except ValueError as error:
            raise Refusal(f"{row}: team {quoted(text)} {error}.") from error

    def _boxes(self, row: Row) -> dict[str, int]:
        boxes = {}
        for key in self.boxes:
            if (text := self.listing.value(row, key)) in _BLANKS:
                continue
            is_tick = key in self.rules.lines and self.rules.lines[key].kind == "yes-no"
            tick = _TICKS.get(text.lower()) if is_tick else None
            boxes[key] = self._figure(row, key, text) if tick is None else tick
            if key in self.rules.lines and abs(boxes[key]) > LARGEST_COUNT:
                raise Refusal(f"{row}, {key}: {quoted(text)} is too large for a count. Correct it.")
        if CARDS_NET in boxes and boxes.keys() & {CARDS_PLAYED, CARDS_LEFT}:
            played, left = boxes.get(CARDS_PLAYED, 0), abs(boxes.get(CARDS_LEFT, 0))
            if boxes.pop(CARDS_NET) != played - left:
                raise Refusal(
                    f"{row}: {CARDS_NET} is not {CARDS_PLAYED} less {CARDS_LEFT}. "
                    "Keep either the net figure or the other two."
                )
        return boxes

    def _figure(self, row: Row, role: str, text: str) -> int:
        try:
            return self.figure(text)
        except ValueError as error:
            raise Refusal(f"{row}, {role}: {quoted(text)} {error}. Correct it.") from error


def _as_first_written() -> Callable[[str], str]:
    spellings: dict[str, str] = {}

    def team_named(text: str) -> str:
        text = re.sub(r"^(\d+)\.0$", r"\1", text)
        return spellings.setdefault(text.casefold(), text)

    return team_named


def _table_faults(lines: list[_Line], called: Callable[[str], str]) -> Iterator[str]:
    if not 0 < (teams := len(_teams(lines))) <= MOST_SEATS:
        row, game, table, *_ = lines[0]
        yield f"{teams:,} teams are at game {game}, table {table}, from {row}. Check the numbers."
    seen: dict[tuple[int | None, str], Row] = {}
    for row, game, table, entry, *_ in lines:
        if entry.boxes and (first := seen.setdefault((entry.round, entry.team), row)) is not row:
            what = f"round {entry.round}" if entry.round else "game total"
            yield (
                f"{rows_named([first, row])} are both {called(entry.team)}'s {what} "
                f"at game {game}, table {table}. Correct or delete one."
            )


def _teams(lines: list[_Line]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line.entry.team for line in lines if line.entry.team))


def _sheet(lines: list[_Line]) -> ListedSheet:
    sheet = Sheet(
        teams=_teams(lines),
        entries=tuple(line.entry for line in lines if line.entry.boxes),
        forfeits=frozenset(line.entry.team for line in lines if line.status == FORFEIT),
        stopped=any(line.status == STOPPED for line in lines),
    )
    plays_for = max(line.plays_for for line in lines)
    return ListedSheet(lines[0].game, lines[0].table, sheet, lines[0].row, plays_for)
