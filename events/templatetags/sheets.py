"""A stored sheet, laid out for reading."""

from html import escape
from typing import Any

from django import template
from django.utils.safestring import mark_safe

from events.wording import figure
from rules.schema import RuleSet
from scoring.sheet import CARD_LABELS, CARDS_LEFT, WRITTEN_TOTAL, Entry, Sheet
from scoring.totals import score_entry, score_sheet

register = template.Library()


@register.simple_tag
def summarise(rules: RuleSet, sheet: Sheet, us: object = None) -> dict[str, Any]:
    """The teams, with `us` first; each round's scores and boxes; and the game's totals."""
    teams = sorted(sheet.teams, key=lambda team: team != str(us))
    labels = {key: line.label for key, line in rules.lines.items()} | CARD_LABELS
    totals = score_sheet(rules, sheet)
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
        "teams": teams,
        "rounds": rounds,
        "has_boxes": any(each["boxes"] for each in rounds),
        "totals": ["No-show" if team in sheet.forfeits else figure(totals[team]) for team in teams],
        "unchecked": any(e.is_total_only and (e.round or not rounds) for e in sheet.entries),
    }


@register.simple_tag
def box_rows(boxes: list[tuple[str, list[str]]]) -> str:
    """A team's page has hundreds of these cells, which a template loop is slow to print."""
    rows = (
        f'<tr><th scope="row" class="fw-normal">{escape(label)}</th>'
        + "".join(f'<td class="number">{escape(shown)}</td>' for shown in figures)
        + "</tr>"
        for label, figures in boxes
    )
    return mark_safe("".join(rows))


def _shown(entry: Entry | None, key: str) -> str:
    if entry is None or entry.is_total_only:
        return ""
    value = entry.boxes.get(key, 0)
    return figure(-abs(value) if key == CARDS_LEFT else value)
