"""Totals with no boxes behind them: questioning a far one, and listing those near a medal."""

from typing import Any

from django import template

from events.forms.scoresheets.sheet import box_name
from events.models import Event
from events.services.scoresheets import totals_to_check as service
from events.wording import figure
from scoring.far_totals import FarTotal
from scoring.sheet import WRITTEN_TOTAL, Sheet

register = template.Library()


@register.inclusion_tag("scoresheets/totals_to_check.html")
def totals_to_check(event: Event) -> dict[str, Any]:
    return {"event": event, "checks": service.totals_to_check(event)}


@register.simple_tag
def far_total_box(sheet: Sheet, far: FarTotal) -> str:
    """The box to correct. For a sum of rounds, that is the team's first round."""
    first = next(entry.round for entry in sheet.entries if entry.team == far.team)
    return box_name(far.round or first, sheet.teams.index(far.team) + 1, WRITTEN_TOTAL)


@register.filter
def roughly(total: int) -> str:
    """To two significant figures."""
    return figure(round(total, 2 - len(str(abs(total)))))


@register.inclusion_tag("scoresheets/totals_warning.html")
def totals_warning(event: Event) -> dict[str, Any]:
    """A line for beside Finalise, since the list itself may be off the screen."""
    return totals_to_check(event)
