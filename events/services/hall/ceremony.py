"""Hiding the standings, and revealing the prizes and then the medals one at a time."""

from typing import NamedTuple

from events.errors import Refusal
from events.models import Event
from events.services.common.changes import changing
from events.services.medals.prizes import NamedPrize, named_prizes
from events.services.standings.standings import Standing, Standings, standings_of
from scoring.ranking import MEDALS, Medal

ORDER: tuple[Medal, ...] = MEDALS[::-1]


class Step(NamedTuple):
    """One step of the podium, as the hall may see it."""

    medal: Medal
    revealed: bool
    winners: list[Standing]  # empty until revealed, and for a medal that nobody won

    @property
    def nobody_won(self) -> bool:
        return self.revealed and not self.winners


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


def prizes_won(event: Event) -> list[NamedPrize]:
    """The prizes of the ceremony, in order. There are none until the event is finalised."""
    return [prize for prize in named_prizes(event) if prize.winners] if event.finalised else []


def prizes_on_show(event: Event) -> list[NamedPrize]:
    """The prizes that the hall may see."""
    before_medals = event.standings_hidden and not event.medals_revealed
    return prizes_won(event)[: event.prizes_revealed if before_medals else None]


def next_prize(event: Event) -> NamedPrize | None:
    return next(iter(prizes_won(event)[len(prizes_on_show(event)) :]), None)


def next_medal(event: Event, standings: Standings) -> Medal | None:
    """The next medal to reveal, skipping any that nobody won. The prizes come first."""
    if not (event.finalised and event.standings_hidden) or next_prize(event):
        return None
    return next((m for m in ORDER[event.medals_revealed :] if winners_of(m, standings)), None)


def hide_standings(event: Event, *, by: str) -> None:
    """Also turns back whatever was revealed, so that a ceremony can start again."""
    with changing(event, by=by, even_when_finalised=True) as change:
        if not event.standings_hidden or event.medals_revealed or event.prizes_revealed:
            event.standings_hidden, event.medals_revealed, event.prizes_revealed = True, 0, 0
            change.log("Hid the standings and the medals")


def show_standings(event: Event, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        if event.standings_hidden:
            event.standings_hidden, event.medals_revealed, event.prizes_revealed = False, 0, 0
            change.log("Showed the standings")


def reveal_prize(event: Event, number: int, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        _require_ceremony(event)
        if number in (prize.number for prize in prizes_on_show(event)):
            return
        due = next_prize(event)
        if due is None or due.number != number:
            raise Refusal(f"Reveal “{due.name}” next." if due else "Nobody won that prize.")
        event.prizes_revealed += 1
        change.log(f"Revealed the prize “{due.name}”")


def reveal_medal(event: Event, medal: Medal, *, by: str) -> None:
    """The medal is named, so that a double click cannot give away the next one."""
    with changing(event, by=by, even_when_finalised=True) as change:
        _require_ceremony(event)
        if medal in ORDER[: event.medals_revealed]:
            return
        if prize := next_prize(event):
            raise Refusal(f"The prizes come before the medals. Reveal “{prize.name}” next.")
        due = next_medal(event, standings_of(event))
        if medal != due:
            raise Refusal(f"Reveal {due} next." if due else f"Nobody won {medal}.")
        event.medals_revealed = ORDER.index(medal) + 1
        event.awards.filter(taken_back=False).update(revealed=True)
        change.log(f"Revealed {medal}")


def _require_ceremony(event: Event) -> None:
    if not event.finalised:
        raise Refusal("Finalise the event on the Medals page first, then reveal its medals.")
    if not event.standings_hidden:
        raise Refusal("The medals are already on show. Hide the standings to hold a ceremony.")
