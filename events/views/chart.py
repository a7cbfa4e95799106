"""Each team's place, game by game."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.models import Event
from events.services.ranking.place_history import Stage, place_history
from events.services.ranking.standings import Standing, is_secret, standings_of
from events.views.chart_layout import lay_out
from events.views.page_cache import cached_page
from events.views.policies import public

# More lines than this are a tangle, so a larger field is charted a page at a time.
LINES_A_PAGE, SPARE_LINES = 12, 3


@cached_page
@public
def chart(request: HttpRequest, event: Event) -> HttpResponse:
    standings = standings_of(event)
    secret = is_secret(event, standings)
    stages = [] if secret else place_history(event)
    rows = [row for row in standings.rows if stages and row.team in stages[-1].places]
    context = {"event": event, "secret": secret}
    drawn = _chart_page(request, stages, rows) if rows else {}
    return render(request, "pages/hall/chart.html", context | drawn)


def _chart_page(request: HttpRequest, stages: list[Stage], rows: list[Standing]) -> dict[str, Any]:
    """The page asked for, or else the one with the team asked for, whose line stands out."""
    pages = Paginator(rows, LINES_A_PAGE, orphans=SPARE_LINES)
    index = next((i for i, row in enumerate(rows) if str(row.team) == request.GET.get("team")), 0)
    page = pages.get_page(request.GET.get("page") or index // LINES_A_PAGE + 1)
    chosen = rows[index] if rows[index] in page.object_list else page[0]
    return {
        "page": page,
        "chosen": chosen,
        "stages": stages,
        "chart": lay_out(stages, [row.team for row in page]),
        "places": [(row, [stage.places.get(row.team) for stage in stages]) for row in page],
    }
