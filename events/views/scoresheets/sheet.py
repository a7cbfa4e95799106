"""A table's scoresheet at the desk: typing it, checking it as it is typed, and its history."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from events.errors import Refusal
from events.forms.scoresheets.sheet import DeskForm, GoBackForm, saved_data
from events.forms.scoresheets.sheet_grid import SheetGrid
from events.models import EntryMode, Event, Table
from events.models.team import HIGHEST_NUMBER
from events.services.pictures.keeping import pictures_named
from events.services.pictures.waiting import waiting_for
from events.services.scoresheets.board import find_table, teams_at
from events.services.scoresheets.doubts import Doubtful
from events.services.scoresheets.history import differences, history_of
from events.services.scoresheets.mix_ups import go_back
from events.services.scoresheets.move_options import MoveQuestion, move_options
from events.services.scoresheets.recording import Conflict, holds_sheet, is_blank
from events.services.scoresheets.signers import entered_by
from events.services.scoresheets.twins import twin_warning
from events.services.scoresheets.verdicts import result_of
from events.views.common.policies import scorer
from events.views.common.responses import who
from events.views.scoresheets.sheet_buttons import move_target, press, sheet_url
from scoring.sheet import Sheet
from scoring.totals import score_sheet

# The rows that a blank sheet opens with, if not all of them.
STYLES = {EntryMode.ROUNDS.value: "rounds", EntryMode.TOTALS.value: "game"}


@scorer
def sheet(request: HttpRequest, event: Event, game: int, table: int) -> HttpResponse:
    here = _table(event, game, table)
    if request.method != "POST":
        return sheet_page(request, here, DeskForm.at(here, saved_data(here)))
    form = DeskForm.at(here, request.POST)
    return answer_press(form, partial(press, request, here), partial(sheet_page, request, here))


def answer_press(
    form: DeskForm, act: Callable[[DeskForm], str], page: Callable[..., HttpResponse]
) -> HttpResponse:
    """Goes to the address that `act` returns, or shows `page` with what held it up."""
    try:
        address = act(form)
    except Conflict as conflict:
        form = form.as_intended()
        changes = differences(form.rules, conflict.current.sheet, form.sheet, form.names)
        return page(form, 409, conflict=conflict, differences=changes)
    except Doubtful as doubts:
        return page(form.as_intended(), 409, doubts=doubts)
    except MoveQuestion as question:
        return page(form, 409, move_question=question)
    except Refusal as refusal:
        return page(form, refusal=refusal)
    # The fragment tells the next page that the browser's draft is no longer needed.
    return redirect(f"{address}#settled")


@scorer
@require_safe
def check(request: HttpRequest, event: Event, game: int, table: int) -> HttpResponse:
    """What to show beside the boxes as they stand. It changes nothing."""
    here = _table(event, game, table)
    form = DeskForm.at(here, request.GET)
    grid = SheetGrid(form, request.GET.get("cursor", ""), here.game)
    saved, warning = here.revision, twin_warning(here, form.sheet)
    is_own = saved and saved.page and saved.page == request.GET.get("page")  # Back after a save
    is_unseen = saved and saved.number != form.cleaned_data.get("base") and not is_own
    if saved and is_unseen and not holds_sheet(saved, form.sheet):
        warning = f"{Conflict(saved)} When you save, you will see both versions and choose."
    return check_reply(request, here, grid, warning, _previews(here, form))


@scorer
def history(request: HttpRequest, event: Event, game: int, table: int) -> HttpResponse:
    here = _table(event, game, table)
    form = GoBackForm(request.POST)
    if request.method == "POST" and "revision" in request.POST and form.is_valid():
        number = form.cleaned_data["revision"]
        go_back(here, number, base=form.cleaned_data["base"], by=who(request))
        done = f"The sheet is back as in revision {number}." if number else "The sheet is cleared."
        messages.success(request, f"{done} Its history keeps every version.")
        return redirect(f"{sheet_url(here)}#settled")
    steps = [(step, pictures_named(event, step.revision.pictures)) for step in history_of(here)]
    context = {"title": f"History of {here}", "table": here, "steps": steps}
    return render(request, "scoresheets/history.html", context | {"teams": teams_at(here)})


def check_reply(
    request: HttpRequest,
    table: Table,
    grid: SheetGrid,
    warning: str = "",
    previews: dict[str, str] | None = None,
) -> HttpResponse:
    """The JSON that checks.js shows beside the boxes."""
    notes = {
        slot: render_to_string("scoresheets/notes.html", {"notes": notes})
        for slot, notes in grid.slots.items()
    }
    return JsonResponse(
        {
            "outputs": grid.outputs | (previews or {}),
            "levels": grid.levels,
            "notes": notes,
            "verdict": grid.verdict(table.revision)._asdict(),
            "blocked": grid.is_blocked,
            "warning": warning,
            "csrf": get_token(request),  # signing in again replaces the one that the page holds
        }
    )


def _previews(table: Table, form: DeskForm) -> dict[str, str]:
    """What Swap and Move would do with the boxes as they stand, by the name of their output."""
    sheet, previews = form.sheet, {}
    if is_blank(sheet):
        return {}
    for pair in form.pairs:
        previews[f"swap-{'-'.join(pair)}"] = f"Then {result_of(table, sheet.swapped(*pair))}"
    if form.typed("table").strip():
        try:
            target = move_target(table, form.data)
            first, *others = move_options(
                table, sheet, target, base=form.cleaned_data.get("base", 0)
            )
        except Refusal as refusal:
            return previews | {"move": str(refusal)}
        previews["move"] = (
            f"Then table {target.number}: {result_of(target, first.arrived)} "
            f"Table {table.number}: {result_of(table, first.left)}"
            if first.is_safe and not others
            else "A saved sheet could be lost, so you will see the choices first."
        )
    return previews


def _table(event: Event, game: int, number: int) -> Table:
    possible = max(game, number) <= HIGHEST_NUMBER
    if table := possible and find_table(event, game__number=game, number=number):
        return table
    raise Http404


def sheet_page(
    request: HttpRequest,
    table: Table,
    form: DeskForm,
    status: int = 200,
    template: str = "scoresheets/sheet.html",
    **extra: Any,
) -> HttpResponse:
    event, saved, grid = table.game.event, table.revision, SheetGrid(form, game=table.game)
    opened = None if request.method == "POST" else saved
    context = {
        "title": f"{table.game}, table {table.number}",
        "table": table,
        "teams": teams_at(table),
        "form": form,
        "entered_by": entered_by(table),
        "grid": grid,
        "style": _style(request, event, grid),
        "saved_pictures": pictures_named(event, saved.pictures if saved else ()),
        "waiting_pictures": waiting_for(table),
        "verdict": grid.verdict(saved),
        "warning": twin_warning(table, form.sheet),
        "outdated": opened and not _is_shown_whole(table, opened.sheet, form.sheet),
    }
    template = "scoresheets/finalised_sheet.html" if event.finalised else template
    return render(request, template, context | extra, status=status)


def _style(request: HttpRequest, event: Event, grid: SheetGrid) -> str:
    """A sheet opens as it was written, and a blank one as the event's sheets come in."""
    if "entry" in request.GET:
        return STYLES.get(request.GET["entry"], "full")
    return grid.style if grid.sheet.entries else STYLES.get(event.entry, "full")


def _is_shown_whole(table: Table, saved: Sheet, shown: Sheet) -> bool:
    """False when the saved sheet has rounds or lines that the rules have lost since."""
    rules = table.game.event.rules
    return saved.rounds == shown.rounds and score_sheet(rules, saved) == score_sheet(rules, shown)
