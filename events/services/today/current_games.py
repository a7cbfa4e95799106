"""Which game is on. Games can be published far ahead, so it is not simply the latest.

Every page asks here. Only sheets of games that were played move the hall on: a walkover can be
recorded at any time, so it says nothing about where the day stands.
"""

from typing import NamedTuple

from events.models import Event, Status, Table
from events.services.common.bulk_rows import rows_of
from events.services.common.versions import kept_by_version

HANDED_IN = (Status.DONE, Status.FLAGGED, Status.WAITING)


class GameProgress(NamedTuple):
    number: int
    title: str
    seated: bool
    published: bool
    called: bool
    tables: int
    walkovers: int  # tables that no-shows have left without a game
    handed_in: int  # complete sheets of games that were played, whether or not they count yet
    waiting_for: list[int]  # tables whose sheets do not count yet
    flagged: list[int]  # those of them that need the desk's attention

    @property
    def sheets(self) -> int:
        """How many sheets the game will have. A walkover has none."""
        return self.tables - self.walkovers

    @property
    def sheets_in(self) -> int:
        return self.sheets - len(self.waiting_for)

    @property
    def half_in(self) -> bool:
        return 2 * self.handed_in >= self.sheets

    @property
    def done(self) -> bool:
        return self.published and not self.waiting_for


class HallGames(NamedTuple):
    """`playing` and `to_find` are None only until a game is published."""

    games: list[GameProgress]  # all that are planned
    playing: GameProgress | None  # being played; when every sheet is in, the last one published
    to_find: GameProgress | None  # whose tables players need now: `playing`, or a later one

    @property
    def next_game(self) -> GameProgress | None:
        """The first game that is not published."""
        return next((game for game in self.games if not game.published), None)

    @property
    def waiting(self) -> list[GameProgress]:
        """The games up to `to_find` that have sheets out. Nobody waits yet for later ones."""
        last = self.to_find.number if self.to_find else 0
        return [game for game in self.games[:last] if game.waiting_for]

    @property
    def at_the_desk(self) -> GameProgress | None:
        """`playing`, unless all of its sheets are in and an earlier game still has some out."""
        waiting = self.waiting
        return waiting[-1] if waiting and self.playing not in waiting else self.playing

    @property
    def not_over(self) -> list[GameProgress]:
        """The published games from `playing` on, without one that has been played to its end."""
        first = self.playing.number if self.playing else 1
        ahead = (game for game in self.games[first - 1 :] if game.published)
        return [game for game in ahead if game.waiting_for or not game.handed_in]


@kept_by_version
def hall_games(event: Event) -> HallGames:
    """Cached by the event's version. Inside a change, call `read_hall_games` instead."""
    return read_hall_games(event)


def read_hall_games(event: Event) -> HallGames:
    games = _read_games(event)
    published = [game for game in games if game.published]
    if not published:
        return HallGames(games, None, None)
    ahead = [
        game
        for index, game in enumerate(published)
        if game.waiting_for and not _is_left_behind(game, published[index + 1 :])
    ]
    if not ahead:
        return HallGames(games, published[-1], published[-1])
    playing = ahead[0]
    # Once half of a game's sheets are in, people want the next game's tables.
    to_find = ahead[1] if playing.half_in and ahead[1:] else playing
    called = [game for game in ahead if game.called and game.number > to_find.number]
    return HallGames(games, playing, called[-1] if called else to_find)


def _is_left_behind(game: GameProgress, later: list[GameProgress]) -> bool:
    """Whether play has moved on although some of the game's sheets are out.

    One sheet in a later game is not enough by itself, since it may be typed in the wrong game.
    """
    begun = [each for each in later if each.handed_in]
    if any(each.half_in for each in begun):
        return True
    following = next((each for each in later if each.sheets), None)
    return game.half_in and following in begun


def _read_games(event: Event) -> list[GameProgress]:
    stored = {game.number: game for game in event.games.all()}
    tables: dict[int, list[tuple[int, str, int | None]]] = {}
    seated = Table.objects.filter(game__event=event, game__published=True)
    for game, table, status, rounds in rows_of(
        seated, "game__number", "number", "status", "rounds_played"
    ):
        tables.setdefault(game, []).append((table, status, rounds))
    return [
        GameProgress(
            number,
            "The final" if number > event.game_count else f"Game {number}",
            seated=number in stored,
            published=number in stored and stored[number].published,
            called=number in stored and stored[number].called,
            tables=len(here := sorted(tables.get(number, []))),
            walkovers=sum(status == Status.DONE and not rounds for _, status, rounds in here),
            handed_in=sum(status in HANDED_IN and bool(rounds) for _, status, rounds in here),
            waiting_for=[table for table, status, _ in here if status != Status.DONE],
            flagged=[table for table, status, _ in here if status == Status.FLAGGED],
        )
        for number in range(1, event.last_game + 1)
    ]
