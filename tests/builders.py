"""Tiny builders, so that a test reads like the case it describes. All names are made up."""

from bs4 import BeautifulSoup

from events.models import Table
from events.services.common.changes import changing
from events.services.scoresheets.recording import record_sheet
from events.services.seating.games import store_game
from events.services.setup.events import create_event
from events.services.teams.teams import NewTeam, add_teams
from rules import load_rules
from scoring.sheet import Entry, Sheet

BY = "Test"
FIRST_NAMES = ["Ada", "Ben", "Cora", "Dev", "Elsa", "Finn", "Gwen", "Hugo", "Iris", "Joel", "Kim"]
SURNAMES = ["Archer", "Brook", "Chen", "Dale", "Evans", "Frost", "Gill", "Hale", "Imani", "Jost"]


def player(index):
    return f"{FIRST_NAMES[index % 11]} {SURNAMES[index % 10]}"


def make_event(teams=4, rules="senior-games", name="Spring Open", checked_in=True, **settings):
    event = create_event(name=name, rules=load_rules(rules), by=BY, **{"seed": 1, **settings})
    with changing(event, by=BY) as change:
        new = [NewTeam(player(2 * n), player(2 * n + 1)) for n in range(teams)]
        add_teams(event, new, checked_in=checked_in)
        change.log("Added teams")
    return event


def seat(event, *tables, byes=()):
    """Publish the next game exactly as given: seat(event, (1, 2), (3, 4), byes=[5])."""
    with changing(event, by=BY) as change:
        change.log("Seated a game")
        number = event.games.count() + 1
        return store_game(event, number, dict(enumerate(tables, 1)), byes, published=True)


def table_of(event, game, number):
    return Table.objects.get(game__event=event, game__number=game, number=number)


def totals_sheet(totals, **details):
    """A sheet with one total for each team: totals_sheet({1: 9000, 2: 8000})."""
    entries = (Entry(None, str(team), {"written_total": total}) for team, total in totals.items())
    return Sheet(tuple(map(str, totals)), tuple(entries), **details)


def save(event, game, number, sheet, **options):
    table = table_of(event, game, number)
    base = table.revision.number if table.revision else 0
    revision = record_sheet(table, sheet, **{"base": base, "by": BY, **options})
    event.refresh_from_db()
    return revision


def play(event, *tables, byes=()):
    """Seat the next game and hand in its sheets: play(event, {1: 9000, 2: 8000}, byes=[3])."""
    game = seat(event, *map(tuple, tables), byes=byes)
    for number, totals in enumerate(tables, 1):
        save(event, game.number, number, totals_sheet(totals))
    return game


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def text_of(response):
    """A page's words, as a reader meets them."""
    return " ".join(soup(response).get_text(" ").split())
