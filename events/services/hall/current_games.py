"""Which games concern the hall now. Not simply the latest: games can be published ahead."""

from typing import NamedTuple

from events.models import Event
from events.services.progress import GameProgress, progress_of
from events.services.versions import kept_by_version


class HallGames(NamedTuple):
    current: GameProgress | None  # the one that people are sitting down to, or playing
    to_seat: list[GameProgress]  # those whose seating someone may be looking for
    waiting: list[GameProgress]  # those up to the current one that have sheets out


@kept_by_version
def hall_games(event: Event) -> HallGames:
    games = [game for game in progress_of(event).games if game.published]
    if not games:
        return HallGames(None, [], [])
    # Once half of a game's sheets are in, people want the next game's tables.
    current = next((game for game in games if 2 * game.sheets_in < game.tables), games[-1])
    ahead = [game for game in games if game.number >= current.number and game.waiting_for]
    return HallGames(
        current,
        # Just one game ahead usually means that play has moved on and the desk is catching up.
        to_seat=ahead if len(ahead) <= 2 else ahead[:1],
        waiting=[game for game in games if game.number <= current.number and game.waiting_for],
    )
