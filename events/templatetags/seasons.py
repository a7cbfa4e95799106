"""Tags for a season's pages."""

from typing import Any

from django import template
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.html import format_html_join

from events.models import Season
from events.services.seasons.ownership import role_in_season
from events.services.seasons.standings import SeasonRow
from events.wording import figure

register = template.Library()

_ROW = (
    '<tr><td>{}</td><th scope="row"><a href="{}{}/"><bdi>{}</bdi></a></th>'
    "<td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>"
)


@register.filter
def route_for(season: Season, user: User) -> str:
    """The season's home for whoever runs it, and its public page for a night's helpers."""
    return "season-home" if role_in_season(season, user) else "season"


@register.simple_tag(takes_context=True)
def season_rows(context: dict[str, Any], rows: list[SeasonRow]) -> str:
    """The body of the standings, which a template's loop makes several times more slowly."""
    people = reverse("season-person", args=[context["season"].slug, "key"]).removesuffix("key/")
    cells = ((row.place_text, people, row.key, row.name, *_figures(row)) for row in rows)
    return format_html_join("", _ROW, cells)


def _figures(row: SeasonRow) -> tuple[object, ...]:
    tally, nights = row.placing.tally, len(row.placing.counted)
    average, points, best = map(figure, (tally.average, tally.points, tally.best_game))
    return average, points, row.record_text, tally.games, nights, best
