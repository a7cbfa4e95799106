"""Noticing that one paper sheet was typed at two tables."""

from collections import Counter

from events.models import Table
from scoring.sheet import Sheet
from scoring.totals import score_sheet


def twin_warning(table: Table, sheet: Sheet) -> str:
    if twin := find_twin(table, sheet):
        return (
            f"This sheet is identical to that of {twin}. If one paper was typed twice, open the "
            "wrong table and move its sheet to the right one."
        )
    return ""


def find_twin(table: Table, sheet: Sheet) -> Table | None:
    """Another table of the event whose sheet has the same figures, on whichever sides."""
    event = table.game.event
    if not sheet.entries:
        return None
    candidates = Table.objects.filter(game__event=event).exclude(pk=table.pk)
    total = max(score_sheet(event.rules, sheet).values(), key=abs)
    level = candidates.filter(seats__total=total).select_related("game", "revision").order_by("pk")
    figures = _figures(sheet)
    # Few tables ever share a total. The cap keeps a save quick if thousands do.
    return next(
        (t for t in level[:50] if t.revision and _figures(t.revision.sheet) == figures), None
    )


def _figures(sheet: Sheet) -> Counter[frozenset[object]]:
    """Each team's figures with no name on them. A typed 0 and a blank box are alike."""
    return Counter(
        frozenset(
            (entry.round, key, value)
            for entry in sheet.entries
            for key, value in entry.boxes.items()
            if entry.team == team and value
        )
        for team in sheet.teams
    )
