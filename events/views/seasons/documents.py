"""A season's Print page, its documents and its files."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.files.spreadsheets import as_csv, as_xlsx
from events.models import Season
from events.printing.content import Content
from events.services.printing import jobs
from events.services.seasons.documents import KINDS, compose, season_logo, spreadsheet_rows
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
    if jobs.worker_lacks_libraries():
        return redirect("season-document-page", season.slug, kind)
    return delivery.pdf_or_wait(request, season, _content(request, season, kind), urgent=False)


@coordinator
def progress(request: HttpRequest, season: Season, kind: str, pk: int) -> HttpResponse:
    return delivery.progress_so_far(request, season, kind, pk)


@coordinator
@require_POST
def retry(request: HttpRequest, season: Season, kind: str) -> HttpResponse:
    jobs.forget_failures(season, kind)
    return redirect("season-document", season.slug, kind)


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
    elif kind == "standings.csv":
        data = as_csv(spreadsheet_rows(season))
    elif kind == "standings.xlsx":
        data = as_xlsx(spreadsheet_rows(season), "Season standings")
    else:
        raise Http404
    return attachment(data, f"{season.slug}-{kind}")


def _content(request: HttpRequest, season: Season, kind: str) -> Content:
    if kind not in KINDS:
        raise Http404
    return compose(season, kind, request)
