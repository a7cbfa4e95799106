"""What each button on the desk's sheet does. Each returns the address to go to next."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from events.errors import Refusal
from events.forms.sheet import DeskForm, TableChoiceForm
from events.models import Role, Status, Table
from events.services.sheets.board import find_table, games_with_sheets_out
from events.services.sheets.mix_ups import move_sheet, swap_sides
from events.services.sheets.recording import is_blank, record_sheet
from events.services.sheets.twins import twin_warning
from events.services.sheets.verdicts import gaps_in
from events.views.responses import who
from events.wording import counted, figure, listed
from scoring.totals import rounds_played, score_sheet


def press(request: HttpRequest, table: Table, form: DeskForm) -> str:
    """Every button acts on the boxes as they were sent, so none loses what was typed."""
    if "discard" in request.POST:
        return sheet_url(table)
    if not form.is_valid():
        raise Refusal(f"Nothing was saved. {form.problem}")
    if is_blank(form.sheet):
        raise Refusal(
            "Nothing was saved, because every box is blank."
            + (" To clear a sheet, open its history." if table.revision else "")
        )
    if "swap" in request.POST:
        return _swap(request, table, form)
    if "move" in request.POST:
        return _move(request, table, form)
    return _save(request, table, form)


def sheet_url(table: Table) -> str:
    return reverse("sheet", args=[table.game.event.slug, table.game.number, table.number])


def _save(request: HttpRequest, table: Table, form: DeskForm) -> str:
    event, sheet, sent = table.game.event, form.sheet, form.cleaned_data
    overrule = "overrule" in request.POST
    if overrule and getattr(request, "role", None) != Role.COORDINATOR:
        raise Refusal("Only the coordinator can overrule a finding. Save it, and tell them.")
    base = sent["replace"] or sent["base"]
    record_sheet(table, sheet, base=base, by=who(request), why=sent["why"], overrule=overrule)
    if table.status == Status.FLAGGED:
        messages.warning(request, "Saved, but it does not count until its findings are settled.")
        return sheet_url(table)
    saved = f"Table {table.number} is saved"
    if table.status == Status.IN_PART:
        gaps = gaps_in(event.rules, sheet)
        if sheet.rounds and rounds_played(event.rules, replace(sheet, stopped=True)):
            gaps += " If time was called, open it again and tick “Stopped by the clock”."
        messages.warning(request, f"{saved} in part, and does not count yet. {gaps}")
    else:
        scores = listed(
            f"team {team} {'is a no-show' if team in sheet.forfeits else f'has {figure(total)}'}"
            for team, total in score_sheet(event.rules, sheet).items()
            if team in sheet.forfeits or sheet.entries
        )
        messages.success(request, f"{saved}: {scores}.{_scaling(table)}")
    if warning := twin_warning(table, sheet):
        messages.warning(request, warning)
    desk = reverse("desk", args=[event.slug])
    # The next paper in the pile is likely from the same game, while that has any out.
    game = table.game.number
    is_latest = not event.games.filter(published=True, number__gt=game).exists()
    return desk if is_latest or game not in games_with_sheets_out(event) else f"{desk}?game={game}"


def _scaling(table: Table) -> str:
    """Why the standings will show more than the sheet does."""
    event, played = table.game.event, table.rounds_played
    if not (event.scale_stopped and played and played < event.rules.rounds):
        return ""
    return f" The standings scale that up from {counted(played, 'round')} to {event.rules.rounds}."


def _swap(request: HttpRequest, table: Table, form: DeskForm) -> str:
    pair = next((pair for pair in form.pairs if " ".join(pair) == request.POST["swap"]), None)
    if pair is None:
        raise Refusal("Nothing was saved. Those teams are not both at this table.")
    swap_sides(table, form.sheet, *pair, base=form.cleaned_data["base"], by=who(request))
    messages.success(request, f"Saved with the sides of teams {listed(pair)} swapped.")
    return sheet_url(table)


def _move(request: HttpRequest, table: Table, form: DeskForm) -> str:
    choice = TableChoiceForm(request.POST)
    if not choice.is_valid():
        raise Refusal("Nothing was moved. Type the numbers of the right table and game.")
    number, game = choice.cleaned_data["table"], choice.cleaned_data["game"] or table.game.number
    target = find_table(table.game.event, game__number=game, number=number)
    if target is None:
        raise Refusal(f"Nothing was moved, because game {game} has no table {number}.")
    base, exchange = form.cleaned_data["base"], form.cleaned_data["move"]
    move_sheet(table, form.sheet, target, base=base, by=who(request), exchange_with=exchange)
    left = "has no sheet now" if table.status == Status.OUT else "has the sheet that was here"
    messages.success(request, f"Moved here from table {table.number}, which {left}.")
    return sheet_url(target)
