"""Importing teams or sheets: choose a file, look at the preview, then import."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.errors import Refusal
from events.files.encoding_choices import EncodingNeeded, how_it_was_read
from events.files.listing import Choices, Columns, Listing, read_listing
from events.files.roster import read_roster
from events.files.roster_columns import RosterColumns
from events.files.roster_notes import Settled, warnings_among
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
from events.models import Event
from events.services.files import sheet_import, team_import
from events.services.files.sheet_plan import plan_sheets
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who
from scoring.totals import score_sheet

MOST_SHOWN = 100
MOST_NOTES = 5


class Kind(NamedTuple):
    """What differs between importing teams and importing sheets."""

    event: Event
    name: str
    columns: Columns
    # Returns the preview's context, with an `options` form that is bound only on Import.
    preview: Callable[[Listing, Any], dict[str, Any]]
    store: Callable[[Listing, dict[str, Any]], team_import.Imported]
    next_page: str


@coordinator
def import_teams(request: HttpRequest, event: Event) -> HttpResponse:
    def preview(listing: Listing, data: Any) -> dict[str, Any]:
        plan = team_import.plan_roster(event, read_roster(listing))
        rows = [(team, plan.namesakes & set(team.players)) for team in plan.new[:MOST_SHOWN]]
        numbered = any(team.number for team in plan.new)
        options = CheckInChoiceForm(data, initial=request.POST.dict())
        return {
            "plan": plan,
            "rows": rows,
            "numbered": numbered,
            "named": any(team.name for team in plan.new),
            "couples": any(team.couple for team in plan.new),
            "warnings": warnings_among(plan.notes),
            "settled": [note for note in plan.notes if isinstance(note, Settled)],
            "options": options,
        }

    def store(listing: Listing, options: dict[str, Any]) -> team_import.Imported:
        return team_import.import_teams(event, read_roster(listing), by=who(request), **options)

    return _import(request, Kind(event, "teams", RosterColumns(), preview, store, "teams"))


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
        context |= kind.preview(listing, request.POST if confirmed else None)
        if context["options"].is_valid():
            _announce(request, kind.store(listing, context["options"].cleaned_data))
            return redirect(kind.next_page, kind.event.slug)
    except Refusal as refusal:
        context["faults"] = str(refusal).splitlines()
    return _page(request, kind, "preview", context)


def _page(request: HttpRequest, kind: Kind, step: str, context: dict[str, Any]) -> HttpResponse:
    context |= {"event": kind.event, "title": f"Import {kind.name}"}
    return render(request, f"files/{step}_{kind.name}.html", context)


def _announce(request: HttpRequest, imported: team_import.Imported) -> None:
    messages.success(request, imported.summary)
    warnings = warnings_among(imported.notes)
    notes, more = warnings[:MOST_NOTES], len(warnings) - MOST_NOTES
    if notes:
        messages.info(request, " ".join(notes) + f" There are {more:,} more notes." * (more > 0))
