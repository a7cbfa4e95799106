"""Between a seating of people and the sides that are stored in its seats."""

from collections.abc import Mapping

from events.models import Event, Game, Team
from events.pairing.field import Group, Seating
from events.pairing.partners import NightSeating, Side
from events.services.club_nights.players import unused_numbers
from events.services.common.changes import inside_change
from events.services.seating.games import seating_of
from events.services.standings.results import members_of_sides


def people_seated(seating: Seating, members: Mapping[int, Side]) -> NightSeating:
    tables = {
        table: tuple(members.get(side, (side,)) for side in group)
        for table, group in seating.tables.items()
    }
    return NightSeating(tables, seating.byes)


def night_seating_of(game: Game) -> NightSeating:
    return people_seated(seating_of(game), members_of_sides(game.event))


def table_by_person(seating: NightSeating) -> dict[int, int]:
    return {
        person: table
        for table, sides in seating.tables.items()
        for side in sides
        for person in side
    }


@inside_change
def sides_at(event: Event, tables: Mapping[int, tuple[Side, ...]]) -> dict[int, Group]:
    """The team numbers to seat at each table. A pair that is new tonight is stored first."""
    people = {team.number: team for team in event.teams.all()}
    numbers = {frozenset(pair): side for side, pair in members_of_sides(event).items()}
    numbers |= {frozenset([person]): person for person in people}
    new = [side for sides in tables.values() for side in sides if frozenset(side) not in numbers]
    numbers.update(zip(map(frozenset, new), unused_numbers(event), strict=False))
    Team.objects.bulk_create(
        Team.side_of(people[one], people[other], numbers[frozenset((one, other))])
        for one, other in new
    )
    return {
        table: tuple(numbers[frozenset(side)] for side in sides) for table, sides in tables.items()
    }
