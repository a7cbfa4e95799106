"""Where people have played, which is also how namesakes are told apart."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Q
from django.utils.formats import date_format

from events.models import Event, Person, Substitution, Team, WaitingPlayer
from events.services.people.places import ABSENT


class Appearance(NamedTuple):
    event: int
    slug: str
    title: str
    date: date
    part: str  # such as "with Bob Ray"; blank on a club night


class Described(NamedTuple):
    person: Person
    about: str


def people_in(event: Event) -> set[int]:
    """The ids of those who are on a team, were replaced on one, or wait for a partner."""
    pairs = event.teams.values_list("person_1", "person_2")
    replaced = Substitution.objects.filter(team__event=event, team__removed=False)
    return {
        *(person for pair in pairs for person in pair),
        *replaced.values_list("replaced_person", flat=True),
        *event.waiting_players.values_list("person", flat=True),
    } - {None}


def appearances(people: Collection[Person]) -> dict[int, list[Appearance]]:
    """Each person's events by their id, the latest first. Practice counts for made-up people."""
    ids = [person.pk for person in people]
    made_up = {person.pk for person in people if person.practice}
    found: dict[int, dict[int, Appearance]] = defaultdict(dict)
    for rows, person, event, part in (
        (WaitingPlayer.objects.all(), "person", "event", "waiting for a partner"),
        (Substitution.objects.filter(team__removed=False), "replaced_person", "team__event", ""),
        (Team.objects.exclude(ABSENT), "person_1", "event", "player_2"),
        (Team.objects.all(), "person_2", "event", "player_1"),
    ):
        columns = [f"{event}__{field}" for field in ("practice", "pk", "slug", "name", "date")]
        partner = [part] if rows.model is Team else []
        kept = Q(**{f"{person}__in": ids, f"{event}__deleted": False})
        for who, practice, *at in rows.filter(kept).values_list(person, *columns, *partner):
            if partner:
                told = f"with {name}" if (name := at.pop()) else ""
            else:
                told = part or "until a substitute came in"
            if who in made_up or not practice:
                found[who][at[0]] = Appearance._make([*at, told])
    return {
        pk: sorted(found[pk].values(), key=lambda at: (at.date, at.event), reverse=True)
        for pk in ids
    }


def descriptions(people: Collection[Person]) -> dict[int, str]:
    """A line to show under each name, by id: "Spring Open, May 3, 2026, with Bob Ray"."""
    return {pk: _latest(events) for pk, events in appearances(people).items()}


def described(people: Iterable[Person]) -> list[Described]:
    about = descriptions(people := list(people))
    return [Described(person, about[person.pk]) for person in people]


def _latest(events: list[Appearance]) -> str:
    if not events:
        return "No events yet"
    last, earlier = events[0], len(events) - 1
    line = ", ".join(filter(None, (last.title, date_format(last.date, "M j, Y"), last.part)))
    return f"{line}, and {earlier} before" if earlier else line
