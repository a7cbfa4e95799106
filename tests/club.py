"""Builders for club nights. People are numbered from 1, and named as `builders.player` has it."""

from events.models import Person
from events.services.club_nights.players import add_players
from events.services.club_nights.sides import sides_at
from events.services.common.changes import changing
from events.services.people.ownership import organiser_of
from events.services.seating.games import store_game
from events.services.setup.events import create_event
from rules import load_rules
from tests.builders import BY, player, save, totals_sheet


def make_night(people=8, rules="senior-games", name="Tuesday Club", **settings):
    """`people` is a count, or a list of names or of stored people."""
    rules = load_rules(rules) if isinstance(rules, str) else rules
    settings = {"seed": 1, "partners": "rotating", **settings}
    event = create_event(name=name, rules=rules, by=BY, **settings)
    arrive(event, *(map(player, range(people)) if isinstance(people, int) else people))
    return event


def arrive(event, *people):
    stored = [
        each
        if isinstance(each, Person)
        else Person.objects.create(name=each, organiser=organiser_of(event))
        for each in people
    ]
    with changing(event, by=BY) as change:
        change.log("Added people")
        return add_players(event, stored)


def seat_night(event, *tables, sitting_out=()):
    """Publish the next game as given: seat_night(event, [(1, 2), (3, 4)], [(5,), (6,), (7,)])."""
    with changing(event, by=BY) as change:
        change.log("Seated a game")
        sides = sides_at(event, dict(enumerate(map(tuple, tables), 1)))
        return store_game(event, event.games.count() + 1, sides, sitting_out, published=True)


def hand_in(game, table, *totals):
    """One game total for each side, in seat order."""
    sides = game.seats.filter(table__number=table).values_list("team__number", flat=True)
    save(game.event, game.number, table, totals_sheet(dict(zip(sides, totals, strict=True))))


def play_night(event, *tables, sitting_out=()):
    """Seat a game and hand in its sheets: play_night(event, {(1, 2): 9000, (3, 4): 8000})."""
    game = seat_night(event, *tables, sitting_out=sitting_out)
    for number, totals in enumerate(tables, 1):
        hand_in(game, number, *totals.values())
    return game
