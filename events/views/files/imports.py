"""Importing teams, players or sheets: choose a file, look at the preview, then import."""

from collections.abc import Callable
from textwrap import shorten
from typing import Any, NamedTuple

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.errors import Refusal
from events.files.encoding_choices import EncodingNeeded, how_it_was_read
from events.files.listing import Choices, Columns, Listing, read_listing
from events.files.player_lists import PlayerColumns, read_players
from events.files.roster import read_roster
from events.files.roster_columns import RosterColumns
from events.files.roster_notes import Settled, warnings_among
from events.files.row_choice import keep_rows
from events.files.sheet_columns import SheetColumns
from events.forms.files.imports import (
    CheckInChoiceForm,
    ColumnsForm,
    EncodingForm,
    OverruleForm,
    Source,
    SourceForm,
    choices_in,
)
from events.forms.files.row_choice import RowChoiceForm, ticks_in
from events.models import Event
from events.services.files import player_import, sheet_import, team_import
from events.services.files.sheet_plan import plan_sheets
from events.services.files.team_plan import Ticks, plan_roster
from events.services.teams.waiting_players import require_fixed_teams
from events.views.club_nights.dispatch import for_club_nights
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who
from events.wording import counted
from scoring.totals import score_sheet

MOST_SHOWN = 100
MOST_TICKED = 1_000  # each is a field of the form, and a post may have 5,000
MOST_NOTES = 5


class Kind(NamedTuple):
    """What differs between importing teams, players and sheets."""

    event: Event
    name: str
    columns: Columns
    # Returns the preview's context, with an `options` form that is bound only on Import.
    preview: Callable[[Listing, Any], dict[str, Any]]
    store: Callable[[Listing, dict[str, Any]], team_import.Imported]
    next_page: str
    chooses_rows: bool = False


@coordinator
def import_teams(request: HttpRequest, event: Event) -> HttpResponse:
    if event.is_club_night and request.method == "GET":
        return redirect("import-players", event.slug)
    require_fixed_teams(event)
    ticks = ticks_in(request.POST)

    def preview(listing: Listing, data: Any) -> dict[str, Any]:
        plan = plan_roster(event, read_roster(listing), ticks)
        lines = sorted([*plan.new, *plan.waiting.new, *plan.unticked], key=lambda each: each.line)
        teams = [each for each in lines if len(each.players) == 2]
        singles = [each for each in lines if len(each.players) == 1]
        return {
            "plan": plan,
            "notes": plan.notes,
            "teams": teams,
            "singles": singles,
            "offers": [(m.team.line, m.question, m.outcome(yes), yes) for m, yes in plan.near],
            "numbered": any(team.number for team in teams),
            "named": any(team.name for team in teams),
            "couples": any(team.couple for team in teams),
            "options": CheckInChoiceForm(data, initial=request.POST.dict()),
        } | _tick_boxes(ticks, [each.line for each in teams[:MOST_TICKED] + singles[:MOST_TICKED]])

    def store(listing: Listing, options: dict[str, Any]) -> team_import.Imported:
        roster = read_roster(listing)
        return team_import.import_teams(event, roster, by=who(request), ticks=ticks, **options)

    return _import(request, Kind(event, "teams", RosterColumns(), preview, store, "teams", True))


@coordinator
@for_club_nights
def import_players(request: HttpRequest, event: Event) -> HttpResponse:
    ticks = ticks_in(request.POST)

    def preview(listing: Listing, data: Any) -> dict[str, Any]:
        plan = player_import.plan_players(event, read_players(listing), ticks)
        here = "checked_in" in request.POST or "listed" not in request.POST
        return {
            "plan": plan,
            "notes": plan.notes,
            "offers": [
                (each.line, each.question, "", bool(each.member))
                for each in plan.newcomers
                if each.may_be
            ],
            "options": CheckInChoiceForm(data, initial={"checked_in": here}),
        } | _tick_boxes(ticks, [each.line for each in plan.newcomers[:MOST_TICKED]])

    def store(listing: Listing, options: dict[str, Any]) -> team_import.Imported:
        players = read_players(listing)
        return player_import.import_players(event, players, by=who(request), ticks=ticks, **options)

    kind = Kind(event, "players", PlayerColumns(), preview, store, "who-came", True)
    return _import(request, kind)


@coordinator
def import_sheets(request: HttpRequest, event: Event) -> HttpResponse:
    def preview(listing: Listing, data: Any) -> dict[str, Any]:
        plan = plan_sheets(event, listing)
        rows = [(each, score_sheet(event.rules, each.sheet)) for each in plan.sheets[:MOST_SHOWN]]
        options = (OverruleForm if plan.objections else Form)(data, initial=request.POST.dict())
        return {"plan": plan, "rows": rows, "options": options}

    def store(listing: Listing, options: dict[str, Any]) -> team_import.Imported:
        why = options.get("why")
        return sheet_import.import_sheets(event, listing, by=who(request), overrule_because=why)

    columns = SheetColumns(event.rules)
    return _import(request, Kind(event, "sheets", columns, preview, store, "today"))


def _import(request: HttpRequest, kind: Kind) -> HttpResponse:
    if "packed" in request.POST:
        choices, as_shown = choices_in(request.POST, kind.columns)
        # Only what was seen is imported: after any change of columns, the preview comes again.
        confirmed = as_shown and "import" in request.POST
        return _preview(request, kind, Source.carried_in(request.POST), choices, confirmed)
    form = SourceForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            return _preview(request, kind, form.cleaned_data["source"], Choices(), confirmed=False)
    return _page(request, kind, "choose", {"form": form})


def _preview(
    request: HttpRequest, kind: Kind, source: Source, choices: Choices, confirmed: bool
) -> HttpResponse:
    context: dict[str, Any] = {"source": source, "most": MOST_SHOWN}
    try:
        listing = read_listing(source.data, kind.columns, choices, pasted=not source.name)
    except EncodingNeeded as refusal:
        context |= {"encodings": EncodingForm(source.data), "letters": str(refusal)}
        return _page(request, kind, "preview", context)
    context["columns"] = ColumnsForm(listing, kind.columns, choices.worksheet)
    context["letters"] = how_it_was_read(listing.accented, listing.encoding)
    if context["letters"] or choices.encoding:
        context["encodings"] = EncodingForm(source.data, listing)
    try:
        notes: list[str] = []
        if kind.chooses_rows:
            choice = RowChoiceForm(listing, request.POST, same_columns=choices.roles is not None)
            context |= {"row_choice": choice, "row_count": len(listing.rows)}
            listing, notes = keep_rows(listing, choice.only)
            context["kept"] = len(listing.rows)
            confirmed = confirmed and choice.is_as_shown
        context |= kind.preview(listing, request.POST if confirmed else None)
        notes = warnings_among(notes) + context.get("notes", [])
        context["warnings"] = warnings_among(notes)
        context["settled"] = [note for note in notes if isinstance(note, Settled)]
        if context["options"].is_valid():
            _announce(request, kind.store(listing, context["options"].cleaned_data))
            return redirect(kind.next_page, kind.event.slug)
    except Refusal as refusal:
        context["faults"] = str(refusal).splitlines()
    return _page(request, kind, "preview", context)


def _page(request: HttpRequest, kind: Kind, step: str, context: dict[str, Any]) -> HttpResponse:
    context["title"] = f"Import {kind.name}"
    return render(request, f"files/{step}_{kind.name}.html", context)


def _announce(request: HttpRequest, imported: team_import.Imported) -> None:
    messages.success(request, imported.summary)
    warnings = warnings_among(imported.notes)
    notes, more = warnings[:MOST_NOTES], len(warnings) - MOST_NOTES
    if more > 0:
        notes.append(f"The preview had {counted(more, 'more note')}.")
    messages.info(
        request, shorten(" ".join(notes), 800, placeholder="…")
    )  # an empty one is dropped


def _tick_boxes(ticks: Ticks, lines: list[int]) -> dict[str, Any]:
    return {"ticks": ticks, "listed": " ".join(map(str, lines)), "most_ticked": MOST_TICKED}
