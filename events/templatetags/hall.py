"""Filters for the pages that players watch."""

from collections.abc import Iterable

from django import template

from events.models import Event
from events.services.ranking.standings import SEPARATORS, Standing
from events.views.page_cache import may_be_staff
from events.wording import figure

register = template.Library()
register.filter("may_be_staff", may_be_staff)


@register.filter
def as_text(rows: Iterable[Standing]) -> list[dict[str, str]]:
    """Templates print strings from a dict several times faster than numbers from an object."""
    return [
        {
            "place": f"{'=' * row.shared}{row.place}" if row.record.games else "–",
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
            "note": "Withdrawn" if row.withdrawn else row.tie_break,
            "tag": row.medal or "withdrawn" * row.withdrawn,
            "score": f"{row.record.wins + row.record.ties // 2}{'½' * (row.record.ties % 2)}",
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
