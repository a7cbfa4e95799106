"""Who is meant by the people in an imported file."""

from collections.abc import Mapping
from uuid import UUID, uuid4

from django.contrib.auth.models import User

from events.models import Event, Person


def people_by_key(
    names: Mapping[UUID, str],
    organiser: User | None,
    *,
    practice: bool = False,
    event: Event | None = None,
) -> dict[UUID, Person]:
    """The organiser's own person for each key, or a new one. No stored person is renamed.

    The key of a merged record means the record that was kept. But the people of one `event` are
    all different, so if two of their keys were merged, the second becomes a new person.
    """
    stored = {person.pk: person for person in Person.objects.filter(organiser=organiser)}
    keyed = {person.key: person for person in stored.values()}
    people: dict[UUID, Person] = {}
    taken = {keyed[key].pk for key in names if key in keyed and not keyed[key].merged_into_id}
    for key, name in names.items():
        if key not in keyed:
            people[key] = Person(key=key, name=name, organiser=organiser, practice=practice)
            continue
        records = [keyed[key]]
        while kept := records[-1].merged_into_id:
            records.append(stored[kept])
        *merged, people[key] = records
        if event and merged:
            if people[key].pk in taken:
                people[key] = Person(key=uuid4(), name=name, organiser=organiser, practice=practice)
                continue
            taken.add(people[key].pk)
            for record in merged:
                _give_back_on_undo(record, event)
    Person.objects.bulk_create([person for person in people.values() if person.pk is None])
    return people


def _give_back_on_undo(merged: Person, event: Event) -> None:
    if merged.before_merge:
        merged.before_merge["events"].append(event.pk)
        merged.save(update_fields=["before_merge"])
