"""One document: its PDF, the wait for it, and the same pages for a browser to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from events.models import Event, Job, JobState
from events.printing.content import Content
from events.printing.engine import NO_LIBRARIES
from events.printing.markup import fill_all, stylesheets
from events.services.printing import jobs
from events.services.printing.documents import KINDS
from events.services.printing.printing import compose, note_printed
from events.services.today.current_games import hall_games
from events.views.common.policies import coordinator


@coordinator
def document(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    """Serve the up-to-date PDF or, until it has been made, a page that waits for it."""
    if jobs.worker_lacks_libraries():
        return redirect(_address("document-page", request, event, kind))
    content = _content(request, event, kind)
    job = jobs.job_for(event, content, urgent=KINDS[kind].urgent)
    wanted = job.state == JobState.DONE and (not job.warnings or "anyway" in request.GET)
    if wanted and (pdf := jobs.pdf_of(job)):
        note_printed(event, content)
        name = f"{event.slug}-{kind}{f'-game-{content.game}' if content.game else ''}.pdf"
        disposition = content_disposition_header(as_attachment=False, filename=name)
        return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": disposition})
    context = _progress(request, event, kind, job) | {"title": content.title}
    return render(request, "printing/document.html", context, status=202)


@coordinator
def progress(request: HttpRequest, event: Event, kind: str, pk: int) -> HttpResponse:
    context = _progress(request, event, kind, event.jobs.filter(pk=pk).first())
    if request.GET.get("showing") == context["showing"]:
        return HttpResponse(status=204)
    return render(request, "printing/progress.html", context)


@coordinator
@require_POST
def retry(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    jobs.forget_failures(event, kind)
    return redirect(_address("document", request, event, kind))


@coordinator
def page(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    content = _content(request, event, kind)
    note_printed(event, content)
    pictures = reverse("picture", args=[event.slug, "logo"]).removesuffix("logo")
    context = {
        "content": content,
        "body": fill_all(content, pictures),
        "stylesheets": stylesheets(content.paper),
        "no_libraries": NO_LIBRARIES if jobs.worker_lacks_libraries() else "",
    }
    return render(request, "printing/page.html", context)


def _content(request: HttpRequest, event: Event, kind: str) -> Content:
    if kind not in KINDS:
        raise Http404
    game = _game(request)
    if game is None and (to_find := hall_games(event).to_find):
        game = to_find.number
    return compose(event, kind, game, request)


def _game(request: HttpRequest) -> int | None:
    game = request.GET.get("game", "")
    if game and not (game.isdecimal() and len(game) < 4):
        raise Http404
    return int(game) if game else None


def _address(route: str, request: HttpRequest, event: Event, kind: str, *more: int) -> str:
    query = {"game": game} if (game := _game(request)) else {}
    return reverse(route, args=[event.slug, kind, *more], query=query)


def _progress(request: HttpRequest, event: Event, kind: str, job: Job | None) -> dict[str, object]:
    """A job that is gone was replaced by a newer one, so there is nothing more to wait for."""
    state, alive = job.state if job else JobState.DONE, jobs.worker_is_alive()
    return {
        "job": job,
        "state": state,
        "worker_is_alive": alive,
        "showing": f"{state}-{job and job.percent}-{alive}",
        "poll": job and _address("document-progress", request, event, kind, job.pk),
        "document": _address("document", request, event, kind),
        "retry": _address("document-retry", request, event, kind),
        "page": _address("document-page", request, event, kind),
    }
