"""Where an event's day stands, and so what the coordinator does next."""

from dataclasses import dataclass
from typing import Literal

from django.db.models import Count, Q

from events.models import Event
from events.services.seating.draws import entrants
from events.services.today.current_games import GameProgress, HallGames, hall_games

Stage = Literal["teams", "check-in", "who-came", "seat", "preview", "sheets", "medals", "finalised"]


@dataclass(frozen=True)
class Progress:
    stage: Stage
    teams: int
    checked_in: int
    withdrawn: int  # not among `teams`
    hall: HallGames
    current: GameProgress | None  # the game that the stage concerns

    @property
    def others_waiting(self) -> list[GameProgress]:
        """Earlier games with sheets still out."""
        before = self.current.number if self.current else 0
        return [game for game in self.hall.waiting if game.number < before]


def progress_of(event: Event) -> Progress:
    counts = entrants(event).aggregate(
        teams=Count("pk"), checked_in=Count("pk", filter=Q(checked_in=True))
    )
    hall = hall_games(event)
    stage, current = _stage(event, hall, **counts)
    return Progress(
        stage="finalised" if event.finalised else stage,
        withdrawn=event.teams.filter(withdrawn=True).count(),
        hall=hall,
        current=current,
        **counts,
    )


def _stage(
    event: Event, hall: HallGames, teams: int, checked_in: int
) -> tuple[Stage, GameProgress | None]:
    upcoming = hall.next_game
    if upcoming and upcoming.seated:
        return "preview", upcoming
    if hall.waiting:
        return "sheets", hall.at_the_desk
    if upcoming is None:
        return "medals", None
    if event.is_club_night:
        return ("who-came", None) if upcoming.number == 1 else ("seat", upcoming)
    if upcoming.number == 1 and teams < 2:
        return "teams", None
    if upcoming.number == 1 and checked_in < teams:
        return "check-in", None
    return "seat", upcoming
