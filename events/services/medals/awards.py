"""The dated history of an event's medals. Every notice of a change is derived from it."""

from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from events.models import Award, Event
from scoring.ranking import Medal

Medals = dict[int, Medal]  # by team number, best first


class MedalChange(NamedTuple):
    team: int
    was: Medal | None
    now: Medal | None


class Amendment(NamedTuple):
    at: datetime
    changes: list[MedalChange]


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
    def amendments(self) -> list[Amendment]:
        """Each finalisation that moved a medal."""
        return [
            Amendment(after.at, changes)
            for before, after in pairwise(self.awards)
            if (changes := medals_moved(dict(before.medals), dict(after.medals)))
        ]

    @property
    def net_changes(self) -> list[MedalChange]:
        return medals_moved(self.first_medals, self.medals)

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
