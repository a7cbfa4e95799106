"""The standings after each game, for the chart."""

from collections.abc import Set
from typing import NamedTuple

from events.models import Event
from events.services.standings.standings import standings_of
from scoring.history import places_by_game


class Stage(NamedTuple):
    label: str  # "Game 3 so far"
    tick: str  # "3"
    places: dict[int, int]  # by team number


def place_history(event: Event, teams: Set[int] = frozenset()) -> list[Stage]:
    """The places of `teams` after each game. By default every team's: slow in a large field."""
    standings = standings_of(event)
    now = {row.team: row.place for row in standings.rows}
    history = places_by_game(standings.results, event.criteria, now, teams or now.keys())
    unfinished = {each.game for each in standings.missing}
    return [
        Stage("The final", "Final", places)
        if game > event.game_count
        else Stage(f"Game {game}{' so far' * (game in unfinished)}", str(game), places)
        for game, places in history.items()
    ]
