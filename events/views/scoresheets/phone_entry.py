"""A table's own sheet on a phone, opened by the QR code on its paper."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from events.errors import Refusal
from events.forms.pictures.readings import inks_of, reading_data
from events.forms.scoresheets.phone_entry import AnswerForm, TeamCodeForm, round_form
from events.forms.scoresheets.sheet_grid import SheetGrid
from events.models import Status, Table
from events.services.pictures.waiting import paper_sent_by
from events.services.scoresheets import phone_entry
from events.services.scoresheets.board import teams_at
from events.services.scoresheets.earlier_rules import findings_on
from events.services.scoresheets.history import differences
from events.services.scoresheets.names import names_at
from events.services.scoresheets.recording import Conflict, describe
from events.services.scoresheets.signers import entered_by, opponents_of, signers_at
from events.services.standings.standings import is_secret, standings_of
from events.views.common.policies import public
from events.views.common.responses import refusals_on
from events.views.scoresheets.sheet import check_reply
from events.views.scoresheets.table_link import (
    link_to,
    open_sheet,
    our_team,
    phone_page,
    remember_team,
    revision_number,
)


@public
@open_sheet
def table_sheet(request: HttpRequest, table: Table) -> HttpResponse:
    """The sheet so far. A team gives its code here, once, to write on it."""
    if request.method != "POST":
        return _overview(request, table)
    form = TeamCodeForm(signers_at(table), request.POST)
    if form.is_valid():
        with refusals_on(form):
            phone_entry.require_code(table, form.chosen, form.cleaned_data["code"])
            return remember_team(request, table, form.chosen)
    return _overview(request, table, code_form=form)


@public
@open_sheet
def answer(request: HttpRequest, table: Table) -> HttpResponse:
    if request.method != "POST":
        return redirect(link_to(table))
    form = _answer_form(table, request.POST)
    if form.is_valid():
        sent = form.cleaned_data
        with refusals_on(form):
            phone_entry.require_code(table, form.chosen, sent["code"])
            if "dispute" in request.POST:
                phone_entry.dispute_sheet(table, form.chosen, seen=sent["seen"], why=sent["why"])
            else:
                phone_entry.confirm_sheet(table, form.chosen, seen=sent["seen"])
            return redirect(link_to(table))
    return _overview(request, table, answer_form=form)


@public
@open_sheet
def table_round(request: HttpRequest, table: Table, number: int) -> HttpResponse:
    rules, us = table.game.event.rules, our_team(request, table)
    if us is None or not 1 <= number <= rules.rounds:
        return redirect(link_to(table))
    if "discard" in request.POST:
        return redirect(f"{request.path}#settled")
    paper, saved = paper_sent_by(table), table.revision
    is_read = paper and not (saved and number in saved.sheet.rounds)
    read = reading_data(paper, table) if paper and is_read else None
    form = round_form(table, number, request.POST if request.method == "POST" else read)
    grid = SheetGrid(form, game=table.game)
    context: dict[str, Any] = {"number": number, "form": form, "grid": grid}
    if paper and is_read:  # the picture itself is for staff, and the table has the paper
        context |= {"inks": inks_of(paper, table, rules), "read_from": paper.pages[-1].key}
    if request.method == "POST":
        try:
            if not form.is_valid():
                raise Refusal(f"Nothing was saved. {form.problem}")
            base, replacing = form.cleaned_data["base"], form.cleaned_data["replace"]
            keys = [each.key for each in paper.pages] if paper else []
            phone_entry.record_round(
                table, us, number, form.sheet, base=base, replacing=replacing, pictures=keys
            )
            return redirect(f"{link_to(table)}#settled")
        except Conflict as conflict:
            ours = phone_entry.with_round(table, number, form.sheet, base=base)
            changes = differences(rules, conflict.current.sheet, ours, form.names)
            context |= {"conflict": conflict, "differences": changes}
        except Refusal as refusal:
            context["refusal"] = refusal
    # Boxes are named by seat, so putting us on the left cannot move a score to the wrong team.
    our_side = signers_at(table)[us]
    sides = sorted(enumerate(teams_at(table), 1), key=lambda side: side[1] != our_side)
    context |= {
        "sides": sides,
        "rows": grid.rows([number], [side for side, _ in sides]),
        "verdict": grid.verdict(table.revision),
    }
    return phone_page(request, "round", table, context, 409 if "conflict" in context else 200)


@public
@require_safe
@open_sheet
def check_round(request: HttpRequest, table: Table, number: int) -> HttpResponse:
    if our_team(request, table) is None:
        return redirect(link_to(table))
    form = round_form(table, number, request.GET)
    return check_reply(request, table, SheetGrid(form, request.GET.get("cursor", ""), table.game))


def _overview(request: HttpRequest, table: Table, **sent: TeamCodeForm) -> HttpResponse:
    event, saved, us = table.game.event, table.revision, our_team(request, table)
    context: dict[str, Any] = {
        "us": us,
        "our_side": us and signers_at(table)[us],
        "entered_by": entered_by(table),
        "seen": revision_number(table),
        "code_form": TeamCodeForm(signers_at(table)),
    }
    # While results are secret, only a team of this table sees its figures.
    waiting = table.status == Status.WAITING
    if saved and (us or (waiting and not is_secret(event, standings_of(event)))):
        sheet = saved.sheet
        findings = findings_on(event, sheet)
        context |= {
            "sheet": sheet,
            "findings": [(finding, describe(finding, names_at(table))) for finding in findings],
            "answer_form": _answer_form(table) if waiting else None,
        }
    if us:
        rounds = range(1, event.rules.rounds + 1)
        teams = [str(team.number) for team in teams_at(table)]
        written = [n for n in rounds if saved and all(saved.sheet.entry(n, t) for t in teams)]
        faulty = [f.round for f, _ in context.get("findings", ()) if f.blocks and f.round in rounds]
        blank = [] if waiting else [number for number in rounds if number not in written]
        context["paper"] = paper_sent_by(table)
        context |= {"written": written, "next_round": min(faulty or blank, default=None)}
    return phone_page(request, "overview", table, context | sent)


def _answer_form(table: Table, data: Any = None) -> AnswerForm:
    return AnswerForm(opponents_of(table, entered_by(table)), data, auto_id="answer-%s")
