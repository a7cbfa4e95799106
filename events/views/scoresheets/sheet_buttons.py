"""What each button on the desk's sheet does. Each returns the address to go to next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from events.errors import Refusal
from events.forms.scoresheets.sheet import DeskForm, TableChoiceForm
from events.models import Role, Status, Table
from events.services.scoresheets.doubts import far_total_warning, require_no_doubts
from events.services.scoresheets.mix_ups import move_sheet, swap_sides
from events.services.scoresheets.move_options import MoveOption
from events.services.scoresheets.recording import is_blank, record_sheet
from events.services.scoresheets.twins import twin_warning
from events.services.scoresheets.verdicts import gaps_in, result_of
from events.views.common.responses import who
from events.wording import counted
from scoring.totals import rounds_played


def press(request: HttpRequest, table: Table, form: DeskForm) -> str:
    """Every button acts on the boxes as they were sent, so none loses what was typed."""
    if "discard" in request.POST:
        return sheet_url(table) + "?entry=boxes" * (request.POST["discard"] == "in-full")
    if not form.is_valid():
        raise Refusal(f"Nothing was saved. {form.problem}")
    if is_blank(form.sheet):
        raise Refusal(
            "Nothing was saved, because every box is blank."
            + (" To clear a sheet, open its history." if table.revision else "")
        )
    if "move" in request.POST:
        return _move(request, table, form)
    overrule = "overrule" in request.POST or (form.is_answer and "overruling" in request.POST)
    if overrule and getattr(request, "role", None) != Role.COORDINATOR:
        raise Refusal("Only the coordinator can overrule a finding. Save it, and tell them.")
    if not form.is_answer:
        require_no_doubts(table, form.sheet, base=form.cleaned_data["base"])
    if "swap" in request.POST or ("swapped" in request.POST and not overrule):
        return _swap(request, table, form)
    return _save(request, table, form, overrule=overrule)


def sheet_url(table: Table) -> str:
    return reverse("sheet", args=[table.game.event.slug, table.game.number, table.number])


def move_target(table: Table, data: Mapping[str, Any]) -> Table:
    return TableChoiceForm(data).table_in(table.game.event, table.game.number)


def _save_details(request: HttpRequest, form: DeskForm) -> dict[str, Any]:
    sent = form.cleaned_data
    return {"base": sent["base"], "why": sent["why"], "by": who(request), "pictures": form.pictures}


def _save(request: HttpRequest, table: Table, form: DeskForm, *, overrule: bool) -> str:
    event, sheet = table.game.event, form.sheet
    replacing = form.cleaned_data["replace"]
    record_sheet(
        table, sheet, overrule=overrule, replacing=replacing, **_save_details(request, form)
    )
    if table.status == Status.FLAGGED:
        saved = f"Table {table.number} is saved" if form.pictures else "Saved"
        messages.warning(request, f"{saved}, but it does not count until its findings are settled.")
        return sheet_url(table)
    if event.at_home:
        return reverse("today", args=[event.slug])  # the scoreboard shows what was saved
    saved = f"Table {table.number} is saved"
    if table.status == Status.IN_PART:
        gaps = gaps_in(event.rules, sheet, form.names)
        if sheet.rounds and rounds_played(event.rules, replace(sheet, stopped=True)):
            gaps += " If time was called, open it again and tick “Stopped by the clock”."
        messages.warning(request, f"{saved} in part, and does not count yet. {gaps}")
    else:
        messages.success(request, f"{saved}: {result_of(table, sheet)}{_scaling_note(table)}")
    if "form_token" not in request.POST:
        messages.warning(request, far_total_warning(table, sheet))  # Django drops an empty message
    if warning := twin_warning(table, sheet):
        messages.warning(request, warning)
    return reverse("scoresheets", args=[event.slug])


def _scaling_note(table: Table) -> str:
    """Why the standings will show more than the sheet does."""
    event, played = table.game.event, table.rounds_played
    if not (event.scale_stopped and played and played < event.rules.rounds):
        return ""
    return f" The standings scale that up from {counted(played, 'round')} to {event.rules.rounds}."


def _swap(request: HttpRequest, table: Table, form: DeskForm) -> str:
    """A page that asked a question first shows the boxes swapped already, and sends `swapped`."""
    is_shown_swapped = "swap" not in request.POST
    pair = form.pair_in("swapped" if is_shown_swapped else "swap")
    if pair is None:
        raise Refusal(f"Nothing was saved. Those {form.names.noun}s are not both at this table.")
    sheet = form.sheet.swapped(*pair) if is_shown_swapped else form.sheet
    replacing = form.cleaned_data["replace"]
    swap_sides(table, sheet, *pair, replacing=replacing, **_save_details(request, form))
    result = result_of(table, sheet.swapped(*pair))
    swapped = form.names.listed(pair)
    messages.success(request, f"Saved with the sides of {swapped} swapped: {result}")
    return sheet_url(table)


def _move(request: HttpRequest, table: Table, form: DeskForm) -> str:
    target, answer = move_target(table, request.POST), form.typed("move")
    done = move_sheet(table, form.sheet, target, answer=answer, **_save_details(request, form))
    messages.success(request, _move_message(done))
    return sheet_url(target)


def _move_message(done: MoveOption) -> str:
    left = result_of(done.table, done.left)
    if is_blank(done.left):
        holds = "has no sheet now."
    elif done.here == "exchange":
        holds = f"has the sheet that was here: {left}"
    elif done.restored:
        holds = f"has its earlier sheet back: {left}"
    else:
        holds = f"keeps its own sheet: {left}"
    had_it = " This table had that paper already, and keeps its figures." * (done.there == "keep")
    return f"Moved here from table {done.table.number}, which {holds}{had_it}"
