"""The dated history of an event's medals and prizes. Every notice of a change comes from it."""

from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from events.models import Award, Event
from scoring.prizes import PrizeResult, Winner
from scoring.ranking import Medal

Medals = dict[int, Medal]  # by team number, best first


class MedalChange(NamedTuple):
    team: int
    was: Medal | None
    now: Medal | None


class PrizeChange(NamedTuple):
    name: str
    was: tuple[Winner, ...]
    now: tuple[Winner, ...]


class Amendment(NamedTuple):
    at: datetime
    changes: list[MedalChange]
    prize_changes: list[PrizeChange]


class AwardHistory(NamedTuple):
    awards: list[Award]  # oldest first, without those taken back

    @property
    def latest(self) -> Award | None:
        return self.awards[-1] if self.awards else None

    @property
    def medals(self) -> Medals:
        """The medals in force."""
        return dict(self.awards[-1].medals) if self.awards else {}

    @property
    def first_medals(self) -> Medals:
        return dict(self.awards[0].medals) if self.awards else {}

    @property
    def prizes(self) -> list[PrizeResult]:
        """The prizes in force."""
        return _prizes_of(self.awards[-1]) if self.awards else []

    @property
    def first_prizes(self) -> list[PrizeResult]:
        return _prizes_of(self.awards[0]) if self.awards else []

    @property
    def amendments(self) -> list[Amendment]:
        """Each finalisation that moved a medal or a prize."""
        steps = (
            Amendment(
                after.at,
                medals_moved(dict(before.medals), dict(after.medals)),
                prizes_moved(_prizes_of(before), _prizes_of(after)),
            )
            for before, after in pairwise(self.awards)
        )
        return [step for step in steps if step.changes or step.prize_changes]

    @property
    def net_changes(self) -> list[MedalChange]:
        return medals_moved(self.first_medals, self.medals)

    @property
    def net_prize_changes(self) -> list[PrizeChange]:
        return prizes_moved(self.first_prizes, self.prizes)

    @property
    def withdrawn_prizes(self) -> list[tuple[Winner, str]]:
        """Each winner that was once awarded a prize and does not hold it now, with its name."""
        held = {(prize.number, *holder) for prize in self.prizes for holder in prize.holders}
        ever = {
            (prize.number, winner.team, winner.player): (winner, prize.name)
            for award in self.awards
            for prize in _prizes_of(award)
            for winner in prize.winners
        }
        return [won for key, won in ever.items() if key not in held]

    @property
    def withdrawn(self) -> list[tuple[int, Medal]]:
        """Each medal that a team was once awarded and does not hold now."""
        ever = dict.fromkeys((team, medal) for award in self.awards for team, medal in award.medals)
        held = self.medals
        return [(team, medal) for team, medal in ever if held.get(team) != medal]


def award_history(event: Event) -> AwardHistory:
    """An award's standings are large, so they are read only when asked for."""
    return AwardHistory(list(event.awards.filter(taken_back=False).defer("standings")))


def medals_moved(before: Medals, after: Medals) -> list[MedalChange]:
    return [
        MedalChange(team, before.get(team), after.get(team))
        for team in after | before
        if before.get(team) != after.get(team)
    ]


def prizes_moved(before: list[PrizeResult], after: list[PrizeResult]) -> list[PrizeChange]:
    was, now = ({prize.number: prize for prize in prizes} for prizes in (before, after))
    changes = []
    for number, prize in (was | now).items():
        old, new = (each.get(number, prize._replace(winners=())) for each in (was, now))
        if old.holders != new.holders:
            changes.append(PrizeChange(prize.name, old.winners, new.winners))
    return changes


def _prizes_of(award: Award) -> list[PrizeResult]:
    return [PrizeResult.from_json(stored) for stored in award.prizes]
