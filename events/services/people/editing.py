"""Adding, renaming and removing a stored person, and keeping or erasing their phone and email."""

from django.contrib.auth.models import User
from django.db import connection

from events.errors import Refusal
from events.models import Event, Person, Season, Team
from events.services.backups.backups import back_up_on
from events.services.backups.snapshots import scrub_live_file
from events.services.common.changes import changing
from events.services.people.changes import (
    changing_people,
    in_locking_order,
    renew_seasons,
    require_unmerged,
)
from events.services.people.entering import checked_name
from events.services.people.merging import merged_records
from events.services.people.places import PLACES, events_naming
from events.services.teams.teams import names_edit
from events.wording import tidy

CONTACT = ("phone", "email")


def add_person(name: str, organiser: User | None) -> Person:
    name = checked_name(name)
    with changing_people(f"Added {name}"):
        return Person.objects.create(name=name, organiser=organiser)


def edit_person(person: Person, *, by: str, **details: str) -> bool:
    """Stores any of `name`, `phone` and `email`. Returns whether a phone or email was dropped.

    Open events take the new name. A finalised one keeps the name that is on its certificates.
    """
    with changing_people(f"Saved {person}", person):
        require_unmerged(person)
        contact = {key: tidy(details[key]) for key in CONTACT if key in details}
        dropped = any(getattr(person, key) not in ("", typed) for key, typed in contact.items())
        for key, typed in contact.items():
            setattr(person, key, typed)
        if (name := checked_name(details.get("name", person.name))) != person.name:
            _rename(person, name, by)
        person.save()
    if dropped:
        _leave_no_trace()
    return dropped


def erase_contact(person: Person) -> None:
    """Erases the phone and email, also from records that were merged into this one."""
    with changing_people(f"Erased the phone and email of {person}", person):
        records = [record.pk for record in (person, *merged_records(person))]
        Person.objects.filter(pk__in=records).update(phone="", email="")
        person.refresh_from_db()
    _leave_no_trace()


def is_unused(person: Person) -> bool:
    return not (events_naming(person) or person.merged.exists())


def remove_person(person: Person) -> None:
    """Only for someone whom no event names, so that no result is ever lost."""
    with changing_people(f"Removed {person}", person):
        require_unmerged(person)
        if not is_unused(person):
            raise Refusal(
                f"{person} is named in an event or a merge, so cannot be removed. "
                "You can erase their phone and email, or change their name."
            )
        renew_seasons(person.seasons.values_list("pk", flat=True))
        Person.objects.filter(pk=person.pk).delete()
    if person.phone or person.email:
        _leave_no_trace()


def _rename(person: Person, name: str, by: str) -> None:
    events = in_locking_order(events_naming(person))
    for event in events:
        with changing(event, by=by, even_when_finalised=True) as change:
            if not event.finalised:
                change.edits(*(e for team in _rename_in(event, person, name) for e in team))
                change.log(f"Changed the name “{person.name}” to “{name}”")
    person.name = name
    seasons = Season.objects.filter(members=person) | Season.objects.filter(events__in=events)
    renew_seasons(set(seasons.values_list("pk", flat=True)))


def _rename_in(event: Event, person: Person, name: str) -> list[tuple[str, str]]:
    """Returns what was edited."""
    for place in PLACES:
        place.of(person).filter(**{place.event: event}).update(**{place.name: name})
    teams = Team.with_removed.filter(event=event)
    teams.filter(member_1__person_1=person).update(player_1=name)
    teams.filter(member_2__person_1=person).update(player_2=name)
    theirs = event.teams.filter(person_1=person) | event.teams.filter(person_2=person)
    return [names_edit(team) for team in theirs]


def _leave_no_trace() -> None:
    """And takes a backup, since the newest is the one most likely to be restored."""
    if not connection.in_atomic_block:
        try:
            scrub_live_file()
        except Refusal as refusal:
            raise Refusal(
                "The old phone and email are gone from every page. But the database file could not "
                "be rewritten, so it may hold traces of them until the next erasure. Check that "
                "the disk has room."
            ) from refusal
        back_up_on("after erasing a phone or email")
