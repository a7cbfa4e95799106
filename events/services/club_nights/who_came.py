"""Who is at a club night: ticking members, adding newcomers, and going home early."""

from collections.abc import Sequence
from typing import NamedTuple

from events.models import Event, Person, Team
from events.services.club_nights.players import add_players
from events.services.common.changes import changing
from events.services.people.ownership import organiser_of
from events.services.seasons.seasons import join_season
from events.services.teams.attendance import set_checked_in
from events.wording import counted, listed, surname_key


class Listed(NamedTuple):
    person: Person
    team: Team | None  # None for a member who has not been ticked tonight
    guest: bool

    @property
    def here(self) -> bool:
        return bool(self.team and self.team.checked_in)


def tick_list(event: Event) -> list[Listed]:
    """The season's members and everyone entered tonight, by surname."""
    members = set(event.season.members.all()) if event.season else set()
    entered = {t.person_1: t for t in event.teams.select_related("person_1") if t.person_1}
    people = sorted(members | entered.keys(), key=lambda p: (surname_key(p.name), p.pk))
    return [Listed(p, entered.get(p), bool(event.season) and p not in members) for p in people]


def tick(event: Event, people: Sequence[Person], *, by: str, joining: bool = False) -> None:
    """They are here, and are seated from the next game on. `joining` makes them members."""
    with changing(event, by=by) as change:
        add_players(event, people, checked_in=False)
        arrived = set_checked_in(change, event.teams.filter(person_1__in=people), True)
        if joining and event.season:
            join_season(event.season, people)
        if arrived:
            who = listed(people) if arrived == len(people) else counted(arrived, "person", "people")
            change.log(f"Ticked {who} as here")


def untick(event: Event, person: Person, *, by: str) -> None:
    """They get no more seats. Their results so far stand, and can still win a medal."""
    with changing(event, by=by) as change:
        if set_checked_in(change, event.teams.filter(person_1=person), False):
            change.log(f"Unticked {person}")


def add_newcomer(event: Event, name: str, *, by: str, joining: bool) -> Person:
    """Stores a new person, who is here."""
    with changing(event, by=by) as change:
        person = Person.objects.create(
            name=name, organiser=organiser_of(event), practice=event.practice
        )
        add_players(event, [person])
        if joining and event.season:
            join_season(event.season, [person])
        change.log(f"Added {person}" + " as a guest" * (bool(event.season) and not joining))
    return person
