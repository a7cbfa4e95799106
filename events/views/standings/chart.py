"""Each team's place, game by game."""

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

# More lines than this are a tangle, so a larger field is charted a page at a time.
LINES_A_PAGE, SPARE_LINES = 12, 3


@cached_page
@public
def chart(request: HttpRequest, event: Event) -> HttpResponse:
    standings = standings_of(event)
    secret = is_secret(event, standings)
    context = {"event": event, "secret": secret}
    drawn = _chart_page(request, event, standings.rows) if standings.rows and not secret else {}
    return render(request, "standings/chart.html", context | drawn)


def _chart_page(request: HttpRequest, event: Event, rows: list[Standing]) -> dict[str, Any]:
    """The page asked for, or else the one with the team asked for, whose line stands out."""
    pages, asked = Paginator(rows, LINES_A_PAGE, orphans=SPARE_LINES), request.GET.get("team")
    index = next((i for i, row in enumerate(rows) if str(row.team) == asked), 0)
    page = pages.get_page(request.GET.get("page") or index // LINES_A_PAGE + 1)
    stages = place_history(event, {row.team for row in page})
    return {
        "page": page,
        "chosen": rows[index] if rows[index] in page.object_list else page[0],
        "stages": stages,
        "chart": stages and lay_out(stages, [row.team for row in page]),
        "places": [(row, [stage.places.get(row.team) for stage in stages]) for row in page],
    }
