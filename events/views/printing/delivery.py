"""Handing over a document of an event or of a season. A season's routes begin with "season-"."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from events.models import Event, Job, JobState, Season
from events.printing.content import Content
from events.printing.engine import NO_LIBRARIES
from events.printing.markup import fill_all, stylesheets
from events.printing.pictures import draw
from events.services.printing import jobs
from events.views.common.policies import coordinator

Owner = Event | Season


def pdf_or_wait(
    request: HttpRequest, owner: Owner, content: Content, *, urgent: bool
) -> HttpResponse:
    """The up-to-date PDF or, until it has been made, a page of status 202 that waits for it."""
    if jobs.worker_lacks_libraries():
        return redirect(_address("document-page", request, owner, content.kind))
    job = jobs.job_for(owner, content, urgent=urgent)
    wanted = job.state == JobState.DONE and (not job.warnings or "anyway" in request.GET)
    if wanted and (pdf := jobs.pdf_of(job)):
        name = f"{owner.slug}-{content.kind}{f'-game-{content.game}' if content.game else ''}.pdf"
        disposition = content_disposition_header(as_attachment=False, filename=name)
        return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": disposition})
    context = _progress(request, owner, content.kind, job) | {"title": content.title}
    return render(request, "printing/document.html", context, status=202)


@coordinator
def progress(request: HttpRequest, kind: str, pk: int, **event_or_season: Owner) -> HttpResponse:
    (owner,) = event_or_season.values()
    context = _progress(request, owner, kind, owner.jobs.filter(pk=pk).first())
    if request.GET.get("showing") == context["showing"]:
        return HttpResponse(status=204)
    return render(request, "printing/progress.html", context)


@coordinator
@require_POST
def retry(request: HttpRequest, kind: str, **event_or_season: Owner) -> HttpResponse:
    (owner,) = event_or_season.values()
    jobs.forget_failures(owner, kind)
    return redirect(_address("document", request, owner, kind))


def pages_for_a_browser(request: HttpRequest, owner: Owner, content: Content) -> HttpResponse:
    context = {
        "content": content,
        "body": fill_all(content, _path("picture", owner, "logo").removesuffix("logo")),
        "stylesheets": stylesheets(content.paper),
        "no_libraries": NO_LIBRARIES if jobs.worker_lacks_libraries() else "",
        "print_page": _path("printing", owner),
    }
    return render(request, "printing/page.html", context)


def picture_for_a_browser(kind: str, logo: bytes | None) -> HttpResponse:
    if kind == "logo" and logo:
        return HttpResponse(logo, content_type="image/png")
    if drawing := draw(kind):
        return HttpResponse(drawing, content_type="image/svg+xml")
    raise Http404


def game_asked(request: HttpRequest) -> int | None:
    game = request.GET.get("game", "")
    if game and not (game.isdecimal() and len(game) < 4):
        raise Http404
    return int(game) if game else None


def _address(route: str, request: HttpRequest, owner: Owner, kind: str, *more: int) -> str:
    query = f"?game={game}" if (game := game_asked(request)) else ""
    return _path(route, owner, kind, *more) + query


def _path(route: str, owner: Owner, *more: object) -> str:
    return reverse(
        f"season-{route}" if isinstance(owner, Season) else route, args=[owner.slug, *more]
    )


def _progress(request: HttpRequest, owner: Owner, kind: str, job: Job | None) -> dict[str, object]:
    """A job that is gone was replaced by a newer one, so there is nothing more to wait for."""
    state, alive = job.state if job else JobState.DONE, jobs.worker_is_alive()
    return {
        "job": job,
        "state": state,
        "worker_is_alive": alive,
        "showing": f"{state}-{job and job.percent}-{alive}",
        "poll": job and _address("document-progress", request, owner, kind, job.pk),
        "document": _address("document", request, owner, kind),
        "retry": _address("document-retry", request, owner, kind),
        "page": _address("document-page", request, owner, kind),
        "print_page": _path("printing", owner),
    }
