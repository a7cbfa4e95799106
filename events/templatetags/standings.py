"""Filters for the pages that players watch, and for the printed standings."""

from collections.abc import Iterable
from html import escape

from django import template
from django.utils.safestring import SafeString, mark_safe

from events.models import Event
from events.services.medals import award_notices
from events.services.standings.standings import SEPARATORS, Standing, standings_of
from events.views.common.page_cache import may_be_staff
from events.wording import figure

register = template.Library()
register.filter("may_be_staff", may_be_staff)


@register.filter
def beside(rows: Iterable[object], cells: Iterable[object]) -> list[tuple[object, object]]:
    return list(zip(rows, cells, strict=True))


@register.filter
def total_cells(cells: Iterable[tuple[str, str]]) -> SafeString:
    """A printed row's games, each a total over its outcome. A template loop is much slower."""
    return mark_safe(
        "".join(
            f'<td class="number">{escape(total)}'
            + (f'<div class="quiet">{escape(outcome)}</div></td>' if outcome else "</td>")
            for total, outcome in cells
        )
    )


@register.filter
def as_text(rows: Iterable[Standing]) -> list[dict[str, str]]:
    """The TV's rows. Templates print strings from a dict much faster than an object's numbers."""
    return [
        {
            "place": row.place_text,
            "title": row.title,
            "points": figure(row.record.points),
            "medal": row.medal or "",
            "finalist": "yes" if row.final else "",
            "tag": _tag(row),
            "score": row.wins_text,
        }
        for row in rows
    ]


@register.filter
def tie_breaks(event: Event) -> str:
    """wins, then head-to-head, then spread"""
    return ", then ".join(SEPARATORS[criterion] for criterion in event.criteria[1:])


@register.filter
def medal_notice(event: Event) -> str:
    """What a correction did to the medals, once the hall may see them."""
    on_show = event.finalised and not event.standings_hidden
    return award_notices.medal_notice(standings_of(event)) if on_show else ""


@register.filter
def is_amended(event: Event) -> bool:
    return bool(standings_of(event).history.net_changes)


def _tag(row: Standing) -> str:
    """The few words that fit beside a name on the TV."""
    if row.withdrawn:
        return row.medal or "withdrawn"
    no_show = not row.placed and bool(row.record.games)
    why = (
        "medals stand by ruling" * (row.finalised and row.medal != row.earns)
        or row.final_score
        or "played no game" * bool(row.medal_note)
        or "no-show" * no_show
    )
    return " · ".join(filter(None, [row.medal, why]))
