"""Questioning a save at the desk that is probably a mistake, before it counts."""

from itertools import chain, repeat

from events.errors import Refusal
from events.models import Revision, Seat, Status, Table
from events.services.common.form_guard import current_page
from events.services.scoresheets.likeness import is_same_paper
from events.services.scoresheets.names import names_at
from events.services.scoresheets.recording import holds_sheet, is_unseen
from events.wording import figure
from rules.schema import RuleSet
from scoring.checker import is_blocked
from scoring.far_totals import FarTotal, far_totals
from scoring.sheet import WRITTEN_TOTAL, Sheet

# No count reaches this in play, and hardly any total is below it.
LEAST_LIKELY_TOTAL = 50
LIKELY_BOOKS = range(1, 7)  # of one kind, in one team's round
MOST_COMPARED = 200  # totals of other tables


class Doubtful(Refusal):
    def __init__(
        self, overwritten: Revision | None, counts: list[int], far: list[FarTotal]
    ) -> None:
        super().__init__("Nothing is saved yet. Check this against the paper.")
        self.overwritten = overwritten  # a complete sheet from which the typing wholly differs
        self.counts = counts  # totals that are probably counts of books, or their points
        self.far = far


def require_no_doubts(table: Table, sheet: Sheet, *, base: int) -> None:
    """Raises `Doubtful` if the sheet needs a look. Its page was opened at revision `base`."""
    saved, rules = table.revision, table.game.event.rules
    if saved and holds_sheet(saved, sheet):
        return
    # A save that the page did not show is left to the conflict page, which shows both versions.
    at_stake = saved if saved and table.rounds_played and not is_unseen(saved, base) else None
    overwritten = at_stake if at_stake and not is_same_paper(rules, at_stake.sheet, sheet) else None
    counts = _counts_as_totals(rules, sheet)
    # A program that posts the form cannot answer, so it gets `far_total_warning` after its save.
    far = _new_far_totals(table, sheet) if current_page() and not counts else []
    if overwritten or counts or far:
        raise Doubtful(overwritten, counts, far)


def far_total_warning(table: Table, sheet: Sheet) -> str:
    return " ".join(
        f"{names_at(table).heading(far.team)}’s {figure(far.total)} is far from the other totals. "
        "Check the paper."
        for far in _far_totals(table, sheet)
    )


def _new_far_totals(table: Table, sheet: Sheet) -> list[FarTotal]:
    """Leaves out a figure that counts already, and a sheet that the checker will flag anyway."""
    far = _far_totals(table, sheet)
    if not far or is_blocked(
        table.game.event.rules, sheet, singles=names_at(table).are_singles(sheet)
    ):
        return []
    counted = table.revision if table.status in (Status.DONE, Status.IN_PART) else None
    known = {(f.round, f.total) for f in _far_totals(table, counted.sheet)} if counted else set()
    return [each for each in far if (each.round, each.total) not in known]


def _far_totals(table: Table, sheet: Sheet) -> list[FarTotal]:
    event = table.game.event
    if not any(map(sheet.has_unchecked_total, sheet.playing)):
        return []
    whole_games = Seat.objects.filter(
        game__event=event,
        table__status=Status.DONE,
        table__rounds_played=event.rules.rounds,
        no_show=False,
    )
    of_pairs = whole_games.exclude(table=table).exclude(team__player_2="")
    latest = of_pairs.order_by("-pk").values_list("total", flat=True)[:MOST_COMPARED]
    singles = names_at(table).are_singles(sheet)
    return list(far_totals(event.rules, sheet, [total or 0 for total in latest], singles=singles))


def _counts_as_totals(rules: RuleSet, sheet: Sheet) -> list[int]:
    """The totals, if they look like the first boxes of a full paper typed into the wrong boxes."""
    if len(sheet.playing) < 2 or not all(entry.is_total_only for entry in sheet.entries):
        return []
    totals = [entry.boxes[WRITTEN_TOTAL] for entry in sheet.entries]
    # The game's totals take the paper's first lines in order, and players often write points.
    worths = [] if sheet.rounds else [line.points_in(1) for line in rules.lines.values()]
    are_counts = all(
        0 <= total < LEAST_LIKELY_TOTAL or total in (worth * books for books in LIKELY_BOOKS)
        for total, worth in zip(totals, chain(worths, repeat(0)), strict=False)
    )
    return totals if are_counts else []
