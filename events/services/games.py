"""Storing a game's seating, whoever chose it."""

from collections.abc import Mapping, Sequence

from events.models import Event, Game, Seat, Table


def store_game(
    event: Event,
    number: int,
    tables: Mapping[int, Sequence[int]],
    byes: Sequence[int] = (),
    *,
    published: bool,
) -> Game:
    """A step inside a change. `tables` gives each table number its team numbers, in seat order."""
    team_ids = dict(event.teams.values_list("number", "pk"))
    game = Game.objects.create(
        event=event, number=number, published=published, is_final=number > event.game_count
    )
    stored = Table.objects.bulk_create(Table(game=game, number=table) for table in tables)
    seats = [
        Seat(game=game, table=table, team_id=team_ids[team], position=position)
        for table in stored
        for position, team in enumerate(tables[table.number])
    ]
    Seat.objects.bulk_create([*seats, *(Seat(game=game, team_id=team_ids[team]) for team in byes)])
    return game
