"""Scoresheets, filled in for a game or left blank."""

from django.urls import reverse

from events.models import Odd, Table
from events.printing.content import Part, Values
from events.printing.scoresheet import grids
from events.services.printing.documents.print_request import Order, team_values


def filled(order: Order) -> list[Part]:
    """A no-show has no column, and a table that it leaves without a game has no sheet."""
    event, chart = order.event, order.seated
    tables = Table.objects.filter(game__event=event, game__number=chart.game)
    tokens = dict(tables.values_list("number", "token"))
    sheets = [
        {
            "game": chart.title,
            "table": number,
            "plays_for": plays_for,
            "teams": list(map(team_values, playing)),
            "link": order.site + reverse("table-sheet", args=[event.slug, tokens[number]]),
        }
        for number, plays_for, teams in chart.tables
        if number in tokens  # it may have been reseated this instant
        and len(playing := [team for team in teams if not team.no_show]) > 1
    ]
    return [_part(order, sheets)] if sheets else blank(order)


def blank(order: Order) -> list[Part]:
    sizes = (2, 3) if order.event.odd == Odd.THREE else (2,)
    return [blank_copies(order, teams, copies=1) for teams in sizes]


def blank_copies(order: Order, teams: int, copies: int) -> Part:
    return _part(order, [{"teams": [None] * teams}])._replace(copies=copies)


def _part(order: Order, sheets: list[Values]) -> Part:
    rules = order.event.rules
    sizes = {len(sheet["teams"]) for sheet in sheets}
    pages = {size: grids(rules, size) for size in sizes}
    return Part(
        "scoresheet",
        [sheet | grid for sheet in sheets for grid in pages[len(sheet["teams"])]],
        {"phone_entry": order.event.phone_entry},
    )
