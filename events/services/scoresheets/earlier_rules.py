"""Remembering replaced rules, so that a total written under them is not blamed on a box."""

from events.models import Event, Revision
from events.models.revision import EarlierRules
from events.services.common.changes import inside_change
from events.services.scoresheets.names import names_in
from rules.files import parse_rules
from scoring.checker import check_sheet
from scoring.checker.changed_rules import explain_by_earlier_rules
from scoring.sheet import Finding, Sheet


@inside_change
def keep_earlier_rules(event: Event) -> None:
    """Stores the rules being replaced. Call it after setting the new ones, before saving them."""
    stored = Event.with_deleted.values_list("rule_file", flat=True).get(pk=event.pk)
    if stored != event.rule_file and Revision.objects.filter(table__game__event=event).exists():
        EarlierRules.objects.get_or_create(event=event, rule_file=stored)


def is_of_singles(event: Event, sheet: Sheet) -> bool:
    """A club night's spare sheet names nobody. With three columns, it may be for singles."""
    names = names_in(event, sheet)
    is_spare = event.is_club_night and not names.people
    return names.are_singles(sheet) or (is_spare and len(sheet.teams) == 3)


def findings_on(event: Event, sheet: Sheet) -> list[Finding]:
    """The checker's findings on a sheet of this event."""
    findings = check_sheet(event.rules, sheet, singles=is_of_singles(event, sheet))
    if not any(finding.level == "mismatch" for finding in findings):
        return findings
    earlier = [parse_rules(each.rule_file) for each in event.earlier_rules.all()]
    return [explain_by_earlier_rules(finding, sheet, event.rules, earlier) for finding in findings]
