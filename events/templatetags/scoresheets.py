"""A stored sheet, laid out for reading, and the questions about totals with no boxes."""

from html import escape
from typing import Any

from django import template
from django.utils.safestring import mark_safe

from events.forms.scoresheets.sheet import box_name
from events.models import Event, Table, Team
from events.services.scoresheets.board import teams_at
from events.services.scoresheets.names import Names, names_at, names_in
from events.services.scoresheets.recording import is_blank
from events.services.scoresheets.totals_to_check import totals_to_check
from events.services.scoresheets.verdicts import walkover_note
from events.wording import figure
from rules.schema import RuleSet
from scoring.far_totals import FarTotal
from scoring.sheet import CARD_LABELS, CARDS_LEFT, WRITTEN_TOTAL, Entry, Sheet
from scoring.totals import rounds_played, score_entry, score_sheet

register = template.Library()


@register.filter
def called(team: Team) -> str:
    """Lower-case "team 7", or on a club night the people's names."""
    return Names([team])(team.number)


@register.filter
def called_at(team: int | str, table: Table) -> str:
    return names_at(table)(team)


@register.filter
def called_by(team: int | str, names: Names) -> str:
    return names(team)


@register.simple_tag
def summarise(
    event: Event, sheet: Sheet, us: object = None, *, in_final: bool = False
) -> dict[str, Any]:
    """The teams, with `us` first; each round's scores and boxes; and the game's totals."""
    rules, names = event.rules, names_in(event, sheet)
    teams = sorted(sheet.teams, key=lambda team: team != str(us))
    labels = {key: line.label for key, line in rules.lines.items()} | CARD_LABELS
    totals = _totals(rules, sheet)
    bare = any(e.is_total_only and (e.round or not sheet.rounds) for e in sheet.entries)
    rounds = []
    for number in sheet.rounds:
        entries = [sheet.entry(number, team) for team in teams]
        used = {key for entry in entries if entry for key, n in entry.boxes.items() if n}
        rounds.append(
            {
                "number": number,
                "scores": [figure(score_entry(rules, entry)) if entry else "" for entry in entries],
                "boxes": [
                    (label, [_shown(entry, key) for entry in entries])
                    for key, label in labels.items()
                    if key in used - {WRITTEN_TOTAL}
                ],
            }
        )
    return {
        "teams": [names.heading(team) for team in teams],
        "rounds": rounds,
        "has_boxes": any(each["boxes"] for each in rounds),
        "totals": [totals[team] for team in teams],
        "walkover": walkover_note(rules, sheet, names, in_final=in_final),
        "unchecked": bare and len(sheet.playing) > 1,
    }


@register.simple_tag
def box_rows(boxes: list[tuple[str, list[str]]]) -> str:
    """A round's boxes as table rows. A team's page has hundreds, too many for a template loop."""
    rows = (
        f'<tr><th scope="row" class="fw-normal">{escape(label)}</th>'
        + "".join(f'<td class="number">{escape(shown)}</td>' for shown in figures)
        + "</tr>"
        for label, figures in boxes
    )
    return mark_safe("".join(rows))


@register.inclusion_tag("scoresheets/holding.html")
def holding(table: Table, sheet: Sheet | None, heading: str) -> dict[str, Any]:
    """Each team at a table, with the total that a sheet gives it."""
    rules = table.game.event.rules
    sheet = sheet or Sheet(())
    totals = {} if is_blank(sheet) else _totals(rules, sheet)
    return {
        "heading": heading,
        "rows": [(team, totals.get(str(team.number), "no sheet")) for team in teams_at(table)],
        "in_part": bool(totals) and rounds_played(rules, sheet) is None,
    }


@register.inclusion_tag("scoresheets/totals_to_check.html", name="totals_to_check")
@register.inclusion_tag("scoresheets/totals_warning.html", name="totals_warning")
def unchecked_totals(event: Event) -> dict[str, Any]:
    """Those near a medal: a list, which may be off the screen, and a line for beside Finalise."""
    return {"event": event, "checks": totals_to_check(event)}


@register.simple_tag
def far_total_box(sheet: Sheet, far: FarTotal) -> str:
    """The box to correct. For a sum of rounds, that is the team's first round."""
    first = next(entry.round for entry in sheet.entries if entry.team == far.team)
    return box_name(far.round or first, sheet.teams.index(far.team) + 1, WRITTEN_TOTAL)


@register.filter
def roughly(total: int) -> str:
    """To two significant figures."""
    return figure(round(total, 2 - len(str(abs(total)))))


def _totals(rules: RuleSet, sheet: Sheet) -> dict[str, str]:
    """Each team's total as it counts: a figure written for a walkover does not."""
    is_walkover = len(sheet.playing) < 2
    return {
        team: "No-show" if team in sheet.forfeits else "Walkover" if is_walkover else figure(total)
        for team, total in score_sheet(rules, sheet).items()
    }


def _shown(entry: Entry | None, key: str) -> str:
    if entry is None or entry.is_total_only:
        return ""
    value = entry.boxes.get(key, 0)
    return figure(-abs(value) if key == CARDS_LEFT else value)
