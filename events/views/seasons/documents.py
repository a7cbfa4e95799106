"""A season's Print page, its documents and its files."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from events.models import Season
from events.printing.content import Content
from events.services.seasons.documents import KINDS, compose, season_logo, spreadsheet
from events.services.seasons.nights import last_night
from events.services.seasons.season_files import export_season
from events.services.seasons.standings import season_standings
from events.views.common.policies import coordinator
from events.views.common.responses import attachment
from events.views.printing import delivery


@coordinator
def printing(request: HttpRequest, season: Season) -> HttpResponse:
    context = {
        "title": "Print and files",
        "kinds": KINDS,
        "standings": season_standings(season),
        "last": last_night(season) or season.events.first(),
    }
    return render(request, "seasons/printing.html", context)


@coordinator
def document(request: HttpRequest, season: Season, kind: str) -> HttpResponse:
    return delivery.pdf_or_wait(request, season, _content(request, season, kind), urgent=False)


@coordinator
def page(request: HttpRequest, season: Season, kind: str) -> HttpResponse:
    return delivery.pages_for_a_browser(request, season, _content(request, season, kind))


@coordinator
def picture(request: HttpRequest, season: Season, kind: str) -> HttpResponse:
    return delivery.picture_for_a_browser(kind, season_logo(season))


@coordinator
def export(request: HttpRequest, season: Season, kind: str) -> HttpResponse:
    """`kind` is a file's name."""
    if kind == "season.json":
        data = export_season(season)
    elif kind in ("standings.csv", "standings.xlsx"):
        data = spreadsheet(season, kind)
    else:
        raise Http404
    return attachment(data, f"{season.slug}-{kind}")


def _content(request: HttpRequest, season: Season, kind: str) -> Content:
    if kind not in KINDS:
        raise Http404
    return compose(season, kind, request)
