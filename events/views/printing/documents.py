"""One document: its PDF, and the same pages for a browser to print."""

from django.http import Http404, HttpRequest, HttpResponse

from events.models import Event
from events.printing.content import Content
from events.services.printing.documents import KINDS
from events.services.printing.printing import compose, note_printed
from events.services.today.current_games import hall_games
from events.views.common.policies import coordinator
from events.views.printing import delivery


@coordinator
def document(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    content = _content(request, event, kind)
    response = delivery.pdf_or_wait(request, event, content, urgent=KINDS[kind].urgent)
    if response.status_code == 200:
        note_printed(event, content)
    return response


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
