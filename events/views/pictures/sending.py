"""Taking pictures in, from the desk or from a table's phone, and saying what became of each."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.text import capfirst
from django.views.decorators.http import require_POST, require_safe

from events.errors import Refusal
from events.models import Event, JobState, PictureState, Table, Upload
from events.services.pictures import uploads
from events.services.pictures.intake import Outcome, Source
from events.services.pictures.waiting import paper_of
from events.services.printing.jobs import worker_is_alive
from events.services.scoresheets.signers import signature
from events.views.common.policies import public, scorer
from events.views.common.responses import who
from events.views.common.sent_numbers import sent_number
from events.views.scoresheets.table_link import link_to, open_sheet, our_team
from events.wording import counted

Told = dict[str, str]  # a line for sending.js: tone, text, and perhaps a link
NO_FILE = "No picture was chosen. Choose one, and send it."


@scorer
@require_POST
def send(request: HttpRequest, event: Event) -> HttpResponse:
    """The script sends one file at a time, and follows its progress. A plain form sends many."""
    files, automatic = request.FILES.getlist("pictures"), "automatic" in request.POST
    answers: list[Told] = []
    for file in files:
        source = Source(uploads.short_name(file.name or ""), who(request), automatic=automatic)
        try:
            upload = uploads.receive(event, file, source)
            answers.append({"progress": f"{request.path}{upload.key}/"})
        except Refusal as refusal:
            answers.append({"refusal": str(refusal), "name": source.name})
    answers = answers or [{"refusal": NO_FILE, "name": "Nothing was sent"}]
    if _is_from_script(request):
        return JsonResponse(answers[0])
    for answer in answers:
        if "refusal" in answer:
            messages.error(request, f"{answer['name']}: {answer['refusal']}")
    if sent := sum("progress" in answer for answer in answers):
        messages.success(request, f"Reading {counted(sent, 'file')}. Reload this page in a moment.")
    return redirect("scoresheets", event.slug)


@scorer
@require_safe
def progress(request: HttpRequest, event: Event, key: str) -> HttpResponse:
    return _progress(get_object_or_404(event.uploads, key=key), _told_at_the_desk)


@scorer
@require_POST
def dismiss(request: HttpRequest, event: Event) -> HttpResponse:
    uploads.dismiss_refusals(event, up_to=sent_number(request, "last"), by=who(request))
    return redirect("scoresheets", event.slug)


@public
@require_POST
@open_sheet
def send_from_table(request: HttpRequest, table: Table) -> HttpResponse:
    try:
        if not (us := our_team(request, table)):
            raise Refusal("Give your code first. Reload this page to do that.")
        if not (file := request.FILES.get("pictures")):
            raise Refusal(NO_FILE)
        source = Source("A table's picture", signature(us), from_table=table.token)
        upload = uploads.receive(table.game.event, file, source)
    except Refusal as refusal:
        return JsonResponse({"refusal": str(refusal)})
    return JsonResponse({"progress": f"{request.path}{upload.key}/"})


@public
@require_safe
@open_sheet
def table_progress(request: HttpRequest, table: Table, key: str) -> HttpResponse:
    if not our_team(request, table):
        raise Http404

    def told(event: Event, outcome: Outcome) -> Told:
        return {"tone": "success", "text": "Your sheet has been read.", "go": link_to(table)}

    theirs = table.game.event.uploads.filter(from_table=table.token)
    return _progress(get_object_or_404(theirs, key=key), told)


def _is_from_script(request: HttpRequest) -> bool:
    return not request.accepts("text/html")


def _progress(upload: Upload, told: Callable[[Event, Outcome], Told]) -> HttpResponse:
    pages = [
        {"tone": "error", "text": each.refusal} if each.refusal else told(upload.event, each)
        for each in uploads.outcomes_of(upload)
    ]
    is_done = upload.state == JobState.DONE
    stalled = upload.state == JobState.WAITING and not worker_is_alive()
    return JsonResponse({"pages": pages, "done": is_done, "stalled": stalled})


def _told_at_the_desk(event: Event, outcome: Outcome) -> Told:
    picture = event.pictures.get(key=outcome.key)
    paper = capfirst(str(picture))
    if picture.state != PictureState.WAITING:
        return {"tone": "info", "text": f"{paper} is entered already."}
    link = {"link": reverse("reading", args=[event.slug, picture.key])}
    if outcome.is_repeat:
        return link | {"tone": "info", "text": f"{paper} is at the desk already."}
    if paper_of(event, picture).table is None:
        return link | {"tone": "warning", "text": f"{paper} is read. Say whose it is."}
    doubts = len(picture.reading.doubts)
    to_check = f"{counted(doubts, 'box', 'boxes')} to check" if doubts else "no box in doubt"
    return link | {"tone": "success", "text": f"{paper} is read, with {to_check}."}
