"""What new rules do to the sheets, totals and places of an event."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from django.db import transaction

from events.models import Event, Seat, Status, Table
from events.services.common.changes import inside_change
from events.services.scoresheets.earlier_rules import findings_on
from events.services.scoresheets.names import names_in
from events.services.scoresheets.recording import describe
from events.services.standings.standings import Standing, compute_standings
from events.wording import listed, numbered
from rules.describe import differences
from rules.schema import RuleSet
from scoring.sheet import CARD_LABELS, Sheet

MOST_ROWS = 200  # how many rows of each list the page shows
_STATUS_NOTES = {
    Status.OUT: "It would be blank.",
    Status.IN_PART: "It would not count, as its rounds are not those of a whole game.",
    Status.WAITING: "It would wait for confirmation.",
    Status.FLAGGED: "It would be flagged.",
    Status.DONE: "It would now count.",
}


class TotalChange(NamedTuple):
    game: int
    table: int
    team: int
    was: int
    now: int


class PlaceChange(NamedTuple):
    team: int
    title: str
    was: int
    now: int


class SheetNote(NamedTuple):
    game: int
    table: int
    note: str


@dataclass(frozen=True)
class Preview:
    """What new rules would change."""

    rules: list[tuple[str, str]]  # each changed rule's old and new sentence
    totals: list[TotalChange]
    places: list[PlaceChange]  # once the flagged sheets count again
    sheets: list[SheetNote]
    flagged: list[int]  # the ids of tables whose sheets count now, and would get a finding
    incomplete: int  # sheets that count now, and would have too few or too many rounds
    bare_totals: int  # sheets with a total written alone, which cannot be rescored

    @property
    def fingerprint(self) -> str:
        return sha256(repr(self).encode()).hexdigest()


class Scores(NamedTuple):
    statuses: dict[int, str]  # by table
    totals: dict[tuple[int, int, int], int]  # by game, table and team
    rows: list[Standing]


def read_scores(event: Event) -> Scores:
    seats = Seat.objects.filter(game__event=event, total__isnull=False)
    totals = seats.values_list("game__number", "table__number", "team__number", "total")
    return Scores(
        dict(Table.objects.filter(game__event=event).values_list("pk", "status")),
        {(game, table, team): total or 0 for game, table, team, total in totals},
        compute_standings(event).rows,
    )


@inside_change
def compare(event: Event, old: RuleSet, before: Scores) -> Preview:
    """Compares the event with `before`. Call it once the sheets are rescored by the new rules."""
    in_order = Table.objects.filter(game__event=event).order_by("game__number", "number")
    tables = list(in_order.select_related("game", "revision"))
    counted = [table for table in tables if before.statuses[table.pk] == Status.DONE]
    complete = [table for table in counted if table.rounds_played is not None]
    flagged = [table.pk for table in complete if table.status == Status.FLAGGED]
    # New values flag every sheet with written totals, so places are computed as if they counted.
    with transaction.atomic():
        counting = [Table(pk=pk, status=Status.DONE) for pk in flagged]
        Table.objects.bulk_update(counting, ["status"], batch_size=500)
        after = read_scores(event)
        transaction.set_rollback(True)
    places = {row.team: row.place for row in before.rows}
    notes: list[SheetNote] = []
    names, bare_totals = names_in(event), 0
    for table in tables:
        if table.revision:
            sheet = table.revision.sheet
            bare_totals += any(entry.is_total_only for entry in sheet.entries)
            said = list(_lost_boxes(old, event.rules, sheet))
            if table.status != before.statuses[table.pk]:
                said.append(_STATUS_NOTES[Status(table.status)])
                if table.status == Status.FLAGGED and len(notes) < MOST_ROWS:
                    said += [describe(f, names) for f in findings_on(event, sheet) if f.blocks][:1]
            if said:
                notes.append(SheetNote(table.game.number, table.number, " ".join(said)))
    return Preview(
        rules=differences(old, event.rules),
        totals=[
            TotalChange(*seat, was, after.totals[seat])
            for seat, was in sorted(before.totals.items())
            if was != after.totals[seat]
        ],
        places=[
            PlaceChange(row.team, row.title, places[row.team], row.place)
            for row in after.rows
            if row.place != places[row.team]
        ],
        sheets=notes,
        flagged=flagged,
        incomplete=len(counted) - len(complete),
        bare_totals=bare_totals,
    )


def _lost_boxes(old: RuleSet, new: RuleSet, sheet: Sheet) -> Iterator[str]:
    filled = {key for entry in sheet.entries for key, value in entry.boxes.items() if value}
    if lost := sorted(filled - new.lines.keys() - CARD_LABELS.keys()):
        labels = (f"“{old.lines[key].label if key in old.lines else key}”" for key in lost)
        yield f"Its figures under {listed(labels)} have no line, and would score nothing."
    if extra := [number for number in sheet.rounds if number > new.rounds]:
        yield f"It holds {numbered('round', extra)}, which the new rules do not have."
