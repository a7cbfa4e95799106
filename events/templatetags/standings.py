"""Filters for the pages that players watch."""

from collections.abc import Iterable

from django import template

from events.models import Event
from events.services.medals import award_notices
from events.services.standings.standings import SEPARATORS, Standing, standings_of
from events.views.common.page_cache import may_be_staff
from events.wording import figure
from scoring.records import Record

register = template.Library()
register.filter("may_be_staff", may_be_staff)


@register.filter
def as_text(rows: Iterable[Standing]) -> list[dict[str, str]]:
    """Templates print strings from a dict several times faster than numbers from an object."""
    return [
        {
            "place": row.place_text,
            "team": str(row.team),
            "title": row.title,
            "players": " & ".join(row.players) if row.name else "",
            "points": figure(row.record.points),
            "wins": str(row.record.wins),
            "ties": str(row.record.ties),
            "losses": str(row.record.losses),
            "record": record(row),
            "spread": f"{'+' * (row.record.spread > 0)}{figure(row.record.spread)}",
            "best_game": figure(row.record.best_game),
            "medal": row.medal or "",
            "note": ". ".join(row.notes),
            "finalist": "yes" if row.final else "",
            "tag": _tag(row),
            "score": _wins_with_ties(row.record),
        }
        for row in rows
    ]


@register.filter
def record(row: Standing) -> str:
    """won 2, tied 1, lost 0"""
    tied = f"tied {row.record.ties}, " * bool(row.record.ties)
    return f"won {row.record.wins}, {tied}lost {row.record.losses}"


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


def _wins_with_ties(record: Record) -> str:
    """0, ½, 1 or 1½"""
    whole, half = divmod(2 * record.wins + record.ties, 2)
    return f"{whole or ''}½" if half else str(whole)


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
