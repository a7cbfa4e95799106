"""One document: its PDF, the wait for it, and the same pages for a browser to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from events.models import Event
from events.printing.content import Content
from events.services.printing import jobs
from events.services.printing.documents import KINDS
from events.services.printing.printing import compose, note_printed
from events.services.today.current_games import hall_games
from events.views.common.policies import coordinator
from events.views.printing import delivery


@coordinator
def document(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    if jobs.worker_lacks_libraries():
        return redirect(delivery.address("document-page", request, event, kind))
    content = _content(request, event, kind)
    response = delivery.pdf_or_wait(request, event, content, urgent=KINDS[kind].urgent)
    if response.status_code == 200:
        note_printed(event, content)
    return response


@coordinator
def progress(request: HttpRequest, event: Event, kind: str, pk: int) -> HttpResponse:
    return delivery.progress_so_far(request, event, kind, pk)


@coordinator
@require_POST
def retry(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    jobs.forget_failures(event, kind)
    return redirect(delivery.address("document", request, event, kind))


@coordinator
def page(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    content = _content(request, event, kind)
    note_printed(event, content)
    return delivery.pages_for_a_browser(request, event, content)


def _content(request: HttpRequest, event: Event, kind: str) -> Content:
    if kind not in KINDS:
        raise Http404
    game = delivery.game_asked(request)
    if game is None and (to_find := hall_games(event).to_find):
        game = to_find.number
    return compose(event, kind, game, request)
