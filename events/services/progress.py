"""Where an event's day stands, and so what the coordinator does next."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from django.db.models import Count, Q

from events.models import Event, Status, Table
from events.services.reading import rows_of

Stage = Literal["teams", "check-in", "seat", "preview", "sheets", "medals", "final"]


class GameProgress(NamedTuple):
    number: int
    title: str
    seated: bool
    published: bool
    tables: int
    waiting_for: list[int]  # tables whose sheets do not count yet
    flagged: list[int]  # those of them that need the desk's attention

    @property
    def sheets_in(self) -> int:
        return self.tables - len(self.waiting_for)

    @property
    def done(self) -> bool:
        return self.published and not self.waiting_for


@dataclass(frozen=True)
class Progress:
    stage: Stage
    teams: int
    checked_in: int
    games: list[GameProgress]  # all that are planned
    current: GameProgress | None  # the game that the stage concerns

    @property
    def next_game(self) -> GameProgress | None:
        return next((game for game in self.games if not game.published), None)

    @property
    def others_waiting(self) -> list[GameProgress]:
        return [game for game in self.games if game.waiting_for and game != self.current]


def progress_of(event: Event) -> Progress:
    counts = event.teams.filter(stand_in=False, withdrawn=False).aggregate(
        teams=Count("pk"), checked_in=Count("pk", filter=Q(checked_in=True))
    )
    games = _games(event)
    stage, current = _stage(games, **counts)
    return Progress(
        "final" if event.final else stage, counts["teams"], counts["checked_in"], games, current
    )


def _stage(
    games: list[GameProgress], teams: int, checked_in: int
) -> tuple[Stage, GameProgress | None]:
    upcoming = next((game for game in games if not game.published), None)
    if upcoming and upcoming.seated:
        return "preview", upcoming
    if waiting := [game for game in games if game.waiting_for]:
        return "sheets", waiting[-1]
    if upcoming is None:
        return "medals", None
    if upcoming.number == 1 and teams < 2:
        return "teams", None
    if upcoming.number == 1 and checked_in < teams:
        return "check-in", None
    return "seat", upcoming


def _games(event: Event) -> list[GameProgress]:
    published = dict(event.games.values_list("number", "published"))
    tables: dict[int, list[tuple[int, str]]] = {}
    seated = Table.objects.filter(game__event=event, game__published=True)
    for game, table, status in sorted(rows_of(seated, "game__number", "number", "status")):
        tables.setdefault(game, []).append((table, status))
    return [
        GameProgress(
            number,
            "The final" if number > event.game_count else f"Game {number}",
            seated=number in published,
            published=published.get(number, False),
            tables=len(here := tables.get(number, [])),
            waiting_for=[table for table, status in here if status != Status.DONE],
            flagged=[table for table, status in here if status == Status.FLAGGED],
        )
        for number in range(1, event.last_game + 1)
    ]
