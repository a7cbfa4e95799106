"""Every stored row that names a person."""

from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from events.models import Person, Ruling, Seat, Substitution, Team, WaitingPlayer


class Place(NamedTuple):
    rows: QuerySet[Any]
    person: str  # the field that says who it is
    name: str  # the field with their name as the event shows it
    event: str
    current: Q  # leaves out those who did not come, and rows kept only for undoing a step

    def of(self, person: Person) -> QuerySet[Any]:
        return self.rows.filter(**{self.person: person})


_ANY_SEAT = Seat.objects.filter(game__event=OuterRef("event")).filter(
    Q(team=OuterRef("pk")) | Q(team__member_1=OuterRef("pk")) | Q(team__member_2=OuterRef("pk"))
)
_ANY_RULING = Ruling.objects.filter(team=OuterRef("pk"))
# An entry in a club night that was unticked again before it came to anything.
ABSENT = Q(player_2="", checked_in=False) & ~Exists(_ANY_SEAT) & ~Exists(_ANY_RULING)

PLACES = (
    Place(Team.with_removed.all(), "person_1", "player_1", "event", Q(removed=False) & ~ABSENT),
    Place(Team.with_removed.all(), "person_2", "player_2", "event", Q(removed=False)),
    Place(
        Substitution.objects.all(),
        "replaced_person",
        "replaced",
        "team__event",
        Q(team__removed=False),
    ),
    Place(WaitingPlayer.with_former.all(), "person", "name", "event", Q(removed=False, team=None)),
)


def events_naming(person: Person) -> set[int]:
    """By id, deleted events included, and those from which the person was removed."""
    return {pk for place in PLACES for pk in place.of(person).values_list(place.event, flat=True)}


def events_by_person(people: QuerySet[Person]) -> dict[int, set[int]]:
    """The events that each is in, by id. A deleted event counts, as it can be brought back."""
    events: dict[int, set[int]] = {pk: set() for pk in people.values_list("pk", flat=True)}
    for place in PLACES:
        rows = place.rows.filter(place.current, **{f"{place.person}__in": people})
        for person, event in rows.values_list(place.person, place.event):
            events.setdefault(person, set()).add(event)
    return events
