"""What changed from one version of a sheet to another."""

from collections.abc import Iterator
from typing import NamedTuple

from events.models import Revision, Table
from events.services.scoresheets.names import BY_NUMBER, Names, names_in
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
    event, steps, before = table.game.event, [], Sheet(())
    for revision in table.revisions.all():
        sheet = revision.sheet
        names = names_in(event, before, sheet)  # others may have been seated here then
        changes = differences(event.rules, before, sheet, names)
        steps.append(Step(revision, result_of(table, sheet, names), changes))
        before = sheet
    return steps[::-1]


def differences(
    rules: RuleSet, before: Sheet, after: Sheet, names: Names = BY_NUMBER
) -> list[Difference]:
    old, new = dict(_written(rules, before)), dict(_written(rules, after))
    return [
        Difference(
            names.heading(team) + box if team else box,
            old.get((team, box), "blank"),
            new.get((team, box), "blank"),
        )
        for team, box in new | old
        if old.get((team, box)) != new.get((team, box))
    ]


def _written(rules: RuleSet, sheet: Sheet) -> Iterator[tuple[tuple[str, str], str]]:
    """Each filled box, by its team and the words that follow the team's name."""
    labels = {key: line.label for key, line in rules.lines.items()} | CARD_LABELS
    for entry in sheet.entries:
        when = f"round {entry.round}" if entry.round else "whole game"
        for key in labels | dict(entry.boxes):  # a line may have left the rules since
            if key in entry.boxes:
                yield (entry.team, f", {when}: {labels.get(key, key)}"), figure(entry.boxes[key])
    for team in sorted(sheet.forfeits):
        yield (team, ": No-show"), "ticked"
    if sheet.stopped:
        yield ("", "Stopped by the clock"), "ticked"
