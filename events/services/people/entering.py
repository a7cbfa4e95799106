"""Deciding who is meant by the names entered in an event."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from events.errors import Refusal
from events.models import Event, Person, Season
from events.models.event import new_version
from events.models.person import NAME_LENGTH
from events.services.common.changes import inside_change
from events.services.people.appearances import people_in
from events.services.people.ownership import organiser_of
from events.wording import tidy


class SharedName(Refusal):
    """Only the coordinator can say which of several members is meant."""

    def __init__(self, name: str, members: list[Person], season: Season) -> None:
        self.name, self.members = name, members
        super().__init__(
            f"{len(members)} members of {season.name} are called {name}. Add that player by hand, "
            "choosing the right one from the list, or change one's name on the People page."
        )


@inside_change
def people_named(
    event: Event,
    names: Sequence[str],
    *,
    as_guests: bool = False,
    besides: Collection[Person] = (),
) -> list[Person]:
    """A different person for each name, none of whom is in the event yet or among `besides`.

    In a season, a name that exactly matches one member is that member, and a new name joins unless
    `as_guests`. Outside a season every name is a new person.
    """
    names = [checked_name(name) for name in names]
    members = _members_by_name(event, besides)
    organiser = organiser_of(event)
    people = []
    for name in names:
        found = members.pop(name, [])
        if event.season and len(found) > 1:
            raise SharedName(name, found, event.season)
        people += found or [Person(name=name, organiser=organiser, practice=event.practice)]
    new = Person.objects.bulk_create([person for person in people if person.pk is None])
    if event.season and new and not as_guests:
        event.season.members.add(*new)
        Season.objects.filter(pk=event.season.pk).update(version=new_version())
    return people


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("A person needs a name. Type one.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"“{name[:30]}…” is longer than {NAME_LENGTH} letters. Shorten it.")
    return name


def _members_by_name(event: Event, besides: Collection[Person]) -> dict[str, list[Person]]:
    members: dict[str, list[Person]] = defaultdict(list)
    if event.season:
        # Under the season's lock, so that two nights do not each add the same newcomer.
        season = Season.objects.select_for_update(no_key=True).get(pk=event.season.pk)
        entered = people_in(event) | {person.pk for person in besides}
        for member in season.members.all():
            if member.pk not in entered:
                members[member.name].append(member)
    return members
