"""The standings after each game, for the chart."""

from functools import lru_cache
from typing import NamedTuple

from events.models import Event
from events.services.ranking.results import read_results
from events.services.ranking.standings import standings_of
from scoring.history import places_by_game


class Stage(NamedTuple):
    label: str  # "Game 3 so far"
    tick: str  # "3"
    places: dict[int, int]  # by team number


def place_history(event: Event) -> list[Stage]:
    return _history_at(event, event.version)


@lru_cache(maxsize=4)
def _history_at(event: Event, version: str) -> list[Stage]:
    results, missing = read_results(event)
    now = {row.team: row.place for row in standings_of(event).rows}
    unfinished = {each.game for each in missing}
    return [
        Stage("The final", "Final", places)
        if game > event.game_count
        else Stage(f"Game {game}{' so far' * (game in unfinished)}", str(game), places)
        for game, places in places_by_game(results, event.criteria, now).items()
    ]
