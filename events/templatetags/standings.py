"""Filters for the pages that players watch."""

from collections.abc import Iterable
from html import escape

from django import template
from django.utils.safestring import SafeString, mark_safe

from events.models import Event
from events.services.medals import award_notices
from events.services.standings.standings import SEPARATORS, Standing, standings_of
from events.views.common.page_cache import may_be_staff
from events.wording import figure
from scoring.records import Record

register = template.Library()
register.filter("may_be_staff", may_be_staff)


@register.filter
def standings_rows(rows: Iterable[Standing], front_page: str) -> SafeString:
    """The rows of standings/table.html. A template loop takes ten times as long, at every save."""
    return mark_safe("".join(_table_row(row, escape(front_page)) for row in rows))


def _table_row(row: Standing, front_page: str) -> str:
    """Every text here that a person typed must go through `escape`."""
    figures, team, notes = row.record, row.team, escape(". ".join(row.notes))
    medal = f' <span class="chip {row.medal}">{row.medal.capitalize()}</span>' if row.medal else ""
    players = f" · <bdi>{escape(' & '.join(row.players))}</bdi>" if row.name else ""
    note = f'<div class="fst-italic">{notes}</div>' if notes else ""
    return f"""
<tr><td class="number">{row.place_text}</td>
<th scope="row" class="fw-normal text-break">
<a class="fw-bold" id="team-{team}" href="{front_page}teams/{team}/"
><bdi>{escape(row.title)}</bdi></a>{medal}
<div class="quiet">Team {team}{players}<span class="d-md-none"> ·
<span class="text-nowrap">{record(row)}</span></span></div>{note}</th>
<td class="number fw-bold">{figure(figures.points)}</td>
<td class="number d-none d-md-table-cell">{figures.wins}</td>
<td class="number d-none d-md-table-cell">{figures.ties}</td>
<td class="number d-none d-md-table-cell">{figures.losses}</td>
<td class="number d-none d-lg-table-cell">{"+" * (figures.spread > 0)}{figure(figures.spread)}</td>
<td class="number d-none d-lg-table-cell">{figure(figures.best_game)}</td></tr>"""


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
