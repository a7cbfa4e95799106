"""Changing an event's rules, after showing what that would do to the sheets already in."""

from django.db import transaction
from django.db.models import Count

from events.errors import Refusal
from events.models import Event, Seat, Table
from events.services.backups.backups import back_up_on
from events.services.common.changes import changing
from events.services.common.form_guard import refuse_outdated
from events.services.rules.preview import Preview, compare, read_scores
from events.services.scoresheets.recording import add_revision, rescore_sheets
from events.services.setup.events import check_settings
from rules.describe import differences
from rules.files import dump_rules
from rules.schema import RuleSet


def change_rules(
    event: Event, rules: RuleSet, *, by: str, confirmed: str = "", overrule: bool = False
) -> Preview | None:
    """Apply the rules or, if the event has sheets, change nothing and return a preview.

    To apply them then, call again with the preview's fingerprint as `confirmed`. If the effects
    are no longer those that were shown, the answer is a new preview. A preview is the real change
    rolled back, so it cannot differ from what confirming does. With `overrule`, the sheets that
    the new rules would flag go on counting.
    """
    has_sheets = Seat.objects.filter(game__event=event, total__isnull=False).exists()
    if confirmed or not (has_sheets or rules == event.rules):
        back_up_on("before changing the rules")
    with changing(event, by=by) as change:
        old, old_file = event.rules, event.rule_file
        if rules == old:
            return None
        refuse_outdated(event, {"rule_file"})  # before the preview, not only after it
        _check_tables_of_three(event, rules)
        before = read_scores(event)
        event.rule_file = dump_rules(rules)
        check_settings(event)
        rescore_sheets(event)
        preview = compare(event, old, before) if before.totals else None
        if preview and preview.fingerprint != confirmed:
            event.rule_file = old_file
            transaction.set_rollback(True)
            return preview
        event.removed_lines |= {
            line.label: key for key, line in old.lines.items() if key not in rules.lines
        }
        if preview and overrule:
            _overrule_findings(event, preview.flagged, by=by)
        told = (
            f"{now or 'Dropped.'} (Was: {was or 'no rule.'})"
            for was, now in differences(old, rules)
        )
        change.log(f"Changed the rules to {rules.name}", " ".join(told))
    return None


def _check_tables_of_three(event: Event, rules: RuleSet) -> None:
    # A team that fills in for a no-show has a third seat, but only two play there.
    playing = Table.objects.filter(game__event=event, seats__no_show=False)
    threes = playing.annotate(teams=Count("seats")).filter(teams__gt=2)
    if not rules.decks.three_teams and threes.exists():
        raise Refusal(
            "A table of three teams is already seated, so the rules must say how many decks "
            "it uses (decks.three_teams)."
        )


def _overrule_findings(event: Event, table_ids: list[int], *, by: str) -> None:
    why = f"The sheet counted before the rules were changed to {event.rules.name}."
    for table in Table.objects.select_related("game", "revision").in_bulk(table_ids).values():
        if table.revision:
            add_revision(event, table, table.revision.sheet, by=by, why=why, overrule=True)
