"""The standings after each game, for the chart."""

from typing import NamedTuple

from events.models import Event
from events.services.ranking.standings import standings_of
from events.services.versions import kept_by_version
from scoring.history import places_by_game


class Stage(NamedTuple):
    label: str  # "Game 3 so far"
    tick: str  # "3"
    places: dict[int, int]  # by team number


@kept_by_version
def place_history(event: Event) -> list[Stage]:
    standings = standings_of(event)
    now = {row.team: row.place for row in standings.rows}
    unfinished = {each.game for each in standings.missing}
    return [
        Stage("The final", "Final", places)
        if game > event.game_count
        else Stage(f"Game {game}{' so far' * (game in unfinished)}", str(game), places)
        for game, places in places_by_game(standings.results, event.criteria, now).items()
    ]
