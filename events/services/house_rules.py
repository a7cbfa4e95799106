"""Changing an event's rules, after showing what that would do to the sheets already in."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from django.db import transaction

from events.errors import Refusal
from events.models import Event, Seat, Status, Table
from events.services.backups import back_up_before
from events.services.changes import changing
from events.services.events import check_settings
from events.services.sheets import describe, rescore_sheets
from events.services.standings import Standing, compute_standings
from events.wording import listed, numbered
from rules.describe import differences
from rules.files import dump_rules
from rules.schema import RuleSet
from scoring.checker import check_sheet
from scoring.sheet import CARD_LABELS, Sheet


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

    rules: list[tuple[str, str]]  # as each was, and as it would be
    totals: list[TotalChange]
    places: list[PlaceChange]
    sheets: list[SheetNote]
    uncounted: int  # sheets that count now, and would not
    bare_totals: int  # sheets with a figure that no rule can work out again

    @property
    def fingerprint(self) -> str:
        return sha256(repr(self).encode()).hexdigest()


class _Scores(NamedTuple):
    statuses: dict[int, str]  # by table
    totals: dict[tuple[int, int, int], int]  # by game, table and team
    rows: list[Standing]


def change_rules(event: Event, rules: RuleSet, *, by: str, confirmed: str = "") -> Preview | None:
    """Apply the rules or, if the event has sheets, change nothing and return a preview.

    To apply them then, call again with the preview's fingerprint as `confirmed`. If the effects
    are no longer those that were shown, the answer is a new preview. A preview is the real change
    rolled back, so it cannot differ from what confirming does.
    """
    if confirmed:
        back_up_before("changing the rules")
    with changing(event, by=by) as change:
        old, old_file = event.rules, event.rule_file
        if rules == old:
            return None
        _check_tables_of_three(event, rules)
        before = _scores(event)
        try:
            event.rule_file = dump_rules(rules)
            check_settings(event)
            rescore_sheets(event)
            preview = _compare(event, old, before) if before.totals else None
        finally:
            event.rule_file = old_file
        if preview and preview.fingerprint != confirmed:
            transaction.set_rollback(True)
            return preview
        event.rule_file = dump_rules(rules)
        told = (
            f"{now or 'Dropped.'} (Was: {was or 'no rule.'})"
            for was, now in differences(old, rules)
        )
        change.log(f"Changed the rules to {rules.name}", " ".join(told))
    return None


def _check_tables_of_three(event: Event, rules: RuleSet) -> None:
    third_seats = Seat.objects.filter(game__event=event, table__isnull=False, position=2)
    if not rules.decks.three_teams and third_seats.exists():
        raise Refusal(
            "A table of three teams is already seated, so the rules must say how many decks "
            "it uses (decks.three_teams)."
        )


def _scores(event: Event) -> _Scores:
    seats = Seat.objects.filter(game__event=event, total__isnull=False)
    totals = seats.values_list("game__number", "table__number", "team__number", "total")
    return _Scores(
        dict(Table.objects.filter(game__event=event).values_list("pk", "status")),
        {(game, table, team): total or 0 for game, table, team, total in totals},
        compute_standings(event).rows,
    )


def _compare(event: Event, old: RuleSet, before: _Scores) -> Preview:
    after = _scores(event)
    places = {row.team: row.place for row in before.rows}
    tables = Table.objects.filter(game__event=event).select_related("game", "revision")
    notes, bare_totals = [], 0
    for table in tables.order_by("game__number", "number"):
        if table.revision:
            sheet = table.revision.sheet
            bare_totals += any(entry.is_total_only for entry in sheet.entries)
            said = (
                *_status_notes(event.rules, sheet, before.statuses[table.pk], table.status),
                *_lost_boxes(old, event.rules, sheet),
            )
            notes += [SheetNote(table.game.number, table.number, " ".join(said))] * bool(said)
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
        uncounted=sum(
            was == Status.DONE != after.statuses[pk] for pk, was in before.statuses.items()
        ),
        bare_totals=bare_totals,
    )


def _status_notes(rules: RuleSet, sheet: Sheet, was: str, now: str) -> Iterator[str]:
    if now == was:
        return
    if now == Status.FLAGGED:
        yield "It would be flagged, and not count until it is settled."
        yield from [describe(each) for each in check_sheet(rules, sheet) if each.blocks][:1]
    elif now == Status.IN_PART:
        yield "It would not count, as its rounds are not those of a whole game."
    else:
        yield "It would now count." if now == Status.DONE else "It would wait for confirmation."


def _lost_boxes(old: RuleSet, new: RuleSet, sheet: Sheet) -> Iterator[str]:
    filled = {key for entry in sheet.entries for key, value in entry.boxes.items() if value}
    if lost := sorted(filled - new.lines.keys() - CARD_LABELS.keys()):
        labels = (f"“{old.lines[key].label if key in old.lines else key}”" for key in lost)
        yield f"Its figures under {listed(labels)} have no line, and would score nothing."
    if extra := [number for number in sheet.rounds if number > new.rounds]:
        yield f"It holds {numbered('round', extra)}, which the new rules do not have."
