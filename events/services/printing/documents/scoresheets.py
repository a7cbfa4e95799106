"""Scoresheets, filled in for a game or left blank."""

from django.urls import reverse

from events.models import OddTeamRule, Table
from events.printing.content import Part, Values
from events.printing.scoresheet import grids
from events.services.printing.documents.print_request import PrintRequest, team_values


def filled(request: PrintRequest) -> list[Part]:
    """A no-show has no column, and a table that it leaves without a game has no sheet."""
    event, seating_list = request.event, request.seated
    tables = Table.objects.filter(game__event=event, game__number=seating_list.game)
    tokens = dict(tables.values_list("number", "token"))
    sheets = [
        {
            "game": seating_list.title,
            "table": number,
            "plays_for": plays_for,
            "teams": list(map(team_values, playing)),
            "link": request.site + reverse("table-sheet", args=[event.slug, tokens[number]]),
        }
        for number, plays_for, teams in seating_list.tables
        if number in tokens  # it may have been reseated this instant
        and len(playing := [team for team in teams if not team.no_show]) > 1
    ]
    return [_part(request, sheets)] if sheets else blank(request)


def blank(request: PrintRequest) -> list[Part]:
    sizes = (2, 3) if request.event.odd == OddTeamRule.THREE else (2,)
    return [blank_copies(request, teams, copies=1) for teams in sizes]


def blank_copies(request: PrintRequest, teams: int, copies: int) -> Part:
    return _part(request, [{"teams": [None] * teams}])._replace(copies=copies)


def _part(request: PrintRequest, sheets: list[Values]) -> Part:
    rules = request.event.rules
    sizes = {len(sheet["teams"]) for sheet in sheets}
    pages = {size: grids(rules, size) for size in sizes}
    return Part(
        "scoresheet",
        [sheet | grid for sheet in sheets for grid in pages[len(sheet["teams"])]],
        {"phone_entry": request.event.phone_entry},
    )
