"""What changed from one version of a sheet to another."""

from collections.abc import Iterator
from typing import NamedTuple

from events.models import Revision, Table
from events.services.scoresheets.verdicts import result_of
from events.wording import figure
from rules.schema import RuleSet
from scoring.sheet import CARD_LABELS, Sheet


class Difference(NamedTuple):
    where: str
    before: str
    after: str


class Step(NamedTuple):
    revision: Revision
    result: str
    changes: list[Difference]


def history_of(table: Table) -> list[Step]:
    """Each revision with its result and its changes, newest first."""
    rules, steps, before = table.game.event.rules, [], Sheet(())
    for revision in table.revisions.all():
        sheet = revision.sheet
        steps.append(Step(revision, result_of(table, sheet), differences(rules, before, sheet)))
        before = sheet
    return steps[::-1]


def differences(rules: RuleSet, before: Sheet, after: Sheet) -> list[Difference]:
    old, new = dict(_written(rules, before)), dict(_written(rules, after))
    return [
        Difference(where, old.get(where, "blank"), new.get(where, "blank"))
        for where in new | old
        if old.get(where) != new.get(where)
    ]


def _written(rules: RuleSet, sheet: Sheet) -> Iterator[tuple[str, str]]:
    labels = {key: line.label for key, line in rules.lines.items()} | CARD_LABELS
    for entry in sheet.entries:
        when = f"round {entry.round}" if entry.round else "whole game"
        for key in labels | dict(entry.boxes):  # a line may have left the rules since
            if key in entry.boxes:
                where = f"Team {entry.team}, {when}: {labels.get(key, key)}"
                yield where, figure(entry.boxes[key])
    for team in sorted(sheet.forfeits):
        yield f"Team {team}: No-show", "ticked"
    if sheet.stopped:
        yield "Stopped by the clock", "ticked"
