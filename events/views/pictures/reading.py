"""A picture at the desk: whose paper it is, and the sheet that it fills in."""

import re
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.text import capfirst
from django.views.decorators.http import require_safe

from events.errors import Refusal
from events.forms.pictures.placing import orders_at
from events.forms.pictures.readings import inks_of, reading_data
from events.forms.scoresheets.sheet import DeskForm, TableChoiceForm
from events.models import Event, Picture, PictureState, Table
from events.services.pictures import waiting
from events.services.pictures.keeping import is_viewable, where_filed
from events.services.pictures.replacing import replaces_figures
from events.services.pictures.waiting import Paper
from events.services.scoresheets.board import sides_of
from events.services.scoresheets.history import differences
from events.services.scoresheets.recording import is_unseen
from events.services.today.current_games import hall_games
from events.views.common.policies import scorer
from events.views.common.responses import who
from events.views.scoresheets.sheet import answer_press, sheet_page
from events.views.scoresheets.sheet_buttons import press

MOST_PAGES = 9


@scorer
@require_safe
def open_next(request: HttpRequest, event: Event) -> HttpResponse:
    after = event.pictures.filter(key__in=_keys_in(request.GET.get("after", ""))).first()
    return redirect(
        _next_address(request, event, after) or reverse("scoresheets", args=[event.slug])
    )


@scorer
def picture(request: HttpRequest, event: Event, key: str) -> HttpResponse:
    opened, is_post = get_object_or_404(event.pictures, key=key), request.method == "POST"
    if not is_post and (opened.state != PictureState.WAITING or event.finalised):
        context = {"title": capfirst(str(opened)), "picture": opened}
        context["filed"] = where_filed(event).get(key)
        return render(request, "pictures/picture.html", context)
    shown = _keys_in(request.POST.get("pictures", "")) if is_post else None
    paper = waiting.paper_of(event, opened, shown)
    if (table := paper.table) is None:
        if is_post:
            messages.error(request, "Nothing was saved, because the seating has changed.")
        return redirect("picture-place", event.slug, key)
    page = partial(_page, request, paper, table)
    form = DeskForm.at(table, request.POST if is_post else reading_data(paper, table))
    if not is_post:
        waiting.note_opened(paper.pages, by=who(request))
        return page(form)
    if request.POST.get("teams") != " ".join(sides_of(table)):
        messages.error(request, "Nothing was saved, because the seating has changed. Look again.")
        return redirect(request.path)
    if _must_ask(table, form):
        return page(form.as_intended(), 409, is_asked=True)
    form.pictures = [each.key for each in paper.pages]
    return answer_press(form, partial(_press, request, paper, table), page)


@scorer
def place(request: HttpRequest, event: Event, key: str) -> HttpResponse:
    opened = get_object_or_404(event.pictures, key=key)
    if opened.state != PictureState.WAITING or event.finalised:
        return redirect("reading", event.slug, key)
    paper, code = waiting.paper_of(event, opened), opened.code
    if "discard" in request.POST:
        return redirect(_set_aside(request, event, [opened]))
    waiting.note_opened([opened], by=who(request))
    at_the_desk, now = hall_games(event).at_the_desk, paper.printed.table
    likely = {
        "game": code.game or (at_the_desk.number if at_the_desk else ""),
        "table": now.number if now else code.table or "",
    }
    sent = request.POST or request.GET or likely
    context = {"title": "Whose sheet is this?", "picture": opened, "paper": paper, "sent": sent}
    try:
        if sent is not likely or likely["table"]:
            table = TableChoiceForm(sent).table_in(event)
            orders = orders_at(table, code)
            context |= {"table": table, "orders": orders}
            if request.method == "POST":
                order = next((o for o in orders if o.value == request.POST.get("order")), None)
                if order is None:
                    raise Refusal("Choose who is in which column of the paper.")
                waiting.place_picture(opened, table, order.numbers, by=who(request))
                return redirect("reading", event.slug, key)
    except Refusal as refusal:
        context["refusal"] = refusal
    return render(request, "pictures/place.html", context)


def _keys_in(sent: str) -> list[str]:
    return re.findall("[0-9a-f]+", sent)[:MOST_PAGES]


def _would_replace(table: Table, form: DeskForm) -> bool:
    saved = table.revision
    return bool(saved and replaces_figures(form.rules, saved.sheet, form.sheet))


def _must_ask(table: Table, form: DeskForm) -> bool:
    """A save that the page did not show is left to the conflict page."""
    if not form.is_valid() or form.is_answer or {"discard", "move"} & set(form.data):
        return False
    is_conflict = table.revision and is_unseen(table.revision, form.cleaned_data["base"])
    return not is_conflict and _would_replace(table, form.as_intended())


def _press(request: HttpRequest, paper: Paper, table: Table, form: DeskForm) -> str:
    event = table.game.event
    if "discard" in request.POST:
        return _set_aside(request, event, paper.pages)
    address = press(request, table, form)
    return _next_address(request, event, paper.pages[0]) or address


def _set_aside(request: HttpRequest, event: Event, pages: list[Picture]) -> str:
    waiting.set_aside(event, pages, by=who(request))
    messages.info(request, "The picture is set aside. It can be put back from “All pictures”.")
    return _next_address(request, event, pages[0]) or reverse("scoresheets", args=[event.slug])


def _next_address(request: HttpRequest, event: Event, after: Picture | None) -> str:
    following = waiting.next_picture(event, by=who(request), after=after)
    return reverse("reading", args=[event.slug, following.key]) if following else ""


def _page(
    request: HttpRequest,
    paper: Paper,
    table: Table,
    form: DeskForm,
    status: int = 200,
    **extra: Any,
) -> HttpResponse:
    event, saved = table.game.event, table.revision
    inks = {} if form.typed("swapped") else inks_of(paper, table, event.rules)
    is_second = saved and "conflict" not in extra and _would_replace(table, form)
    context = {
        "paper": paper,
        "keys": " ".join(each.key for each in paper.pages),
        "inks": inks,
        "viewable": [each.key for each in paper.pages if is_viewable(each)],
        "doubt_count": sum(bool(ink.question) for ink in inks.values()),
        "more": len(waiting.waiting_pictures(event)) - len(paper.pages),
        "replaced": is_second
        and saved
        and differences(event.rules, saved.sheet, form.sheet, form.names),
        "outdated": False,
    }
    return sheet_page(request, table, form, status, "pictures/reading.html", **context | extra)
