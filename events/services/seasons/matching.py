"""Saying which of an event's players are a season's members. Only the coordinator decides."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import transaction

from events.models import Event, Person, Season
from events.near_names import near_between
from events.services.people.appearances import people_in
from events.services.people.merging import merge_people
from events.services.people.places import events_by_person
from events.services.seasons.seasons import join_season
from events.wording import surname_key


class Unmatched(NamedTuple):
    person: Person
    may_be: list[Person]  # members with the same name or a near one, who were never in their event

    @property
    def namesake(self) -> Person | None:
        """The one member with exactly their name."""
        same = [member for member in self.may_be if member.name == self.person.name]
        return same[0] if len(same) == 1 else None


def unmatched_players(season: Season, event: Event) -> list[Unmatched]:
    """Those who are in the event and are not members, by surname."""
    members = list(season.members.all())
    players = Person.objects.filter(pk__in=people_in(event)).exclude(seasons=season)
    events = events_by_person(players) | events_by_person(season.members.all())
    may_be: dict[Person, list[Person]] = {player: [] for player in players}
    for one, other in near_between([m.name for m in members], [p.name for p in players]):
        if events[members[one].pk].isdisjoint(events[players[other].pk]):
            may_be[players[other]].append(members[one])
    return [Unmatched(p, may_be[p]) for p in sorted(may_be, key=lambda p: surname_key(p.name))]


@transaction.atomic
def match_players(
    season: Season, *, same_as: Mapping[Person, Person], joining: Sequence[Person], by: str
) -> None:
    """Each player in `same_as` is merged into that member, which the People page can undo."""
    for player, member in same_as.items():
        merge_people(member, player, by=by)
    join_season(season, joining)
