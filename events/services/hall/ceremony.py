"""Hiding the standings, and revealing the medals one at a time."""

from typing import NamedTuple

from events.errors import Refusal
from events.models import Event
from events.services.common.changes import changing
from events.services.standings.standings import Standing, Standings, standings_of
from scoring.ranking import MEDALS, Medal

ORDER: tuple[Medal, ...] = MEDALS[::-1]


class Step(NamedTuple):
    """One step of the podium, as the hall may see it."""

    medal: Medal
    revealed: bool
    winners: list[Standing]  # empty until revealed, and for a medal that nobody won


def podium(event: Event, standings: Standings) -> list[Step]:
    """The steps, bronze first. There are none until the event is finalised."""
    if not event.finalised:
        return []
    shown = ORDER[: event.medals_revealed] if event.standings_hidden else ORDER
    return [
        Step(medal, medal in shown, winners_of(medal, standings) if medal in shown else [])
        for medal in ORDER
    ]


def winners_of(medal: Medal, standings: Standings) -> list[Standing]:
    return [row for row in standings.rows if row.medal == medal]


def next_medal(event: Event, standings: Standings) -> Medal | None:
    """The next medal to reveal, skipping any that nobody won."""
    if not (event.finalised and event.standings_hidden):
        return None
    return next((m for m in ORDER[event.medals_revealed :] if winners_of(m, standings)), None)


def hide_standings(event: Event, *, by: str) -> None:
    """Also turns back any medals already revealed, so that a ceremony can start again."""
    with changing(event, by=by, even_when_finalised=True) as change:
        if not event.standings_hidden or event.medals_revealed:
            event.standings_hidden, event.medals_revealed = True, 0
            change.log("Hid the standings and the medals")


def show_standings(event: Event, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        if event.standings_hidden:
            event.standings_hidden, event.medals_revealed = False, 0
            change.log("Showed the standings")


def reveal_medal(event: Event, medal: Medal, *, by: str) -> None:
    """The medal is named, so that a double click cannot give away the next one."""
    with changing(event, by=by, even_when_finalised=True) as change:
        if not event.finalised:
            raise Refusal("Finalise the event on the Medals page first, then reveal its medals.")
        if not event.standings_hidden:
            raise Refusal("The medals are already on show. Hide the standings to hold a ceremony.")
        if medal in ORDER[: event.medals_revealed]:
            return
        due = next_medal(event, standings_of(event))
        if medal != due:
            raise Refusal(f"Reveal {due} next." if due else f"Nobody won {medal}.")
        event.medals_revealed = ORDER.index(medal) + 1
        event.awards.filter(taken_back=False).update(revealed=True)
        change.log(f"Revealed {medal}")
