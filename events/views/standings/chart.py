"""The leaders' and a chosen team's places, game by game, among those of the teams near it."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.models import Event
from events.services.standings.place_history import place_history
from events.services.standings.standings import Standing, is_secret, standings_of
from events.views.common.page_cache import cached_page
from events.views.common.policies import public
from events.views.standings.chart_layout import lay_out

# Every page has the leaders. The others come a few at a time, as more lines are a tangle.
LEADERS, OTHERS_A_PAGE, SPARE_LINES = 3, 7, 2


@cached_page
@public
def chart(request: HttpRequest, event: Event) -> HttpResponse:
    standings = standings_of(event)
    secret = is_secret(event, standings)
    context = {"secret": secret}
    rows = [] if secret else [row for row in standings.rows if row.placed]
    drawn = _chart_page(request, event, rows) if rows else {}
    return render(request, "standings/chart.html", context | drawn)


def _chart_page(request: HttpRequest, event: Event, rows: list[Standing]) -> dict[str, Any]:
    """The page asked for, or else the one with the team asked for."""
    leaders, others, asked = rows[:LEADERS], rows[LEADERS:], request.GET.get("team")
    index = next((i for i, row in enumerate(others) if str(row.team) == asked), 0)
    pages = Paginator(others, OTHERS_A_PAGE, orphans=SPARE_LINES)
    page = pages.get_page(request.GET.get("page") or index // OTHERS_A_PAGE + 1)
    shown = [*leaders, *page]
    chosen = next((row for row in shown if str(row.team) == asked), None)
    if not (stages := place_history(event, {row.team for row in shown})):
        return {}
    chart = lay_out(stages, [row.team for row in shown])
    inks = {row.team: f"leader leader-{n}" for n, row in enumerate(leaders, 1)}
    if chosen:
        inks[chosen.team] = "chosen"
    lines = [
        (row, line, inks.get(row.team, "other"))
        for row, line in zip(shown, chart.lines, strict=True)
    ]
    return {
        "page": page,
        "chosen": chosen,
        "stages": stages,
        "chart": chart,
        "lines": lines,
        # SVG draws later lines on top.
        "back_to_front": sorted(lines, key=lambda each: (each[2] != "other", each[0] is chosen)),
        "places": [(row, [stage.places.get(row.team) for stage in stages]) for row in shown],
    }
