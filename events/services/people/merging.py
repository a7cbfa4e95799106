"""Making two records of one person into one, and undoing that.

Names in events stay as they were entered, so a merge changes only who is credited.
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any, TypedDict

from django.db.models import Q, QuerySet

from events.errors import Refusal
from events.models import Event, Person, Season, Team
from events.near_names import near_pairs
from events.services.common.bulk_rows import rows_of
from events.services.common.changes import changing
from events.services.people.changes import (
    changing_people,
    in_locking_order,
    renew_seasons,
    require_unmerged,
)
from events.services.people.places import ABSENT, PLACES, events_by_person, events_naming


class Before(TypedDict):
    """All by id. Rows are listed under the `Place.person` of their place."""

    # The two were never in one event, so in these every place of the kept record was the merged
    # one's, even after a substitution or a pairing has moved it to another row.
    events: list[int]
    moved: dict[str, list[int]]
    stayed: dict[str, list[int]]  # the kept record's own rows in those events, all removed ones
    spare: list[int]  # entries that were removed, so that no club night lists one person twice
    seasons: list[int]
    joined: list[int]  # those of the seasons that the kept record was not in


def merge_people(kept: Person, other: Person, *, by: str) -> None:
    """Everything of the other's becomes the kept record's."""
    told = f"Merged {other} into {kept}"
    with changing_people(told, kept, other):
        if obstacle := merge_obstacle(kept, other):
            raise Refusal(obstacle)
        events = list(events_by_person(Person.objects.filter(pk=other.pk))[other.pk])
        seasons = set(other.seasons.values_list("pk", flat=True))
        before = Before(
            events=events,
            moved={place.person: _ids(place.of(other)) for place in PLACES},
            stayed={
                place.person: _ids(place.of(kept).filter(**{f"{place.event}__in": events}))
                for place in PLACES
            },
            spare=_spare_entries(kept, other),
            seasons=list(seasons),
            joined=list(seasons - set(kept.seasons.values_list("pk", flat=True))),
        )
        for event in in_locking_order(events_naming(other)):
            with changing(event, by=by, even_when_finalised=True) as change:
                for place in PLACES:
                    place.of(other).filter(**{place.event: event}).update(**{place.person: kept})
                event.teams.filter(pk__in=before["spare"]).update(removed=True)
                change.log(told)
        kept.seasons.add(*seasons)
        other.seasons.clear()
        renew_seasons(seasons)
        other.merged_into, other.before_merge = kept, before
        other.save()


def merge_obstacle(one: Person, other: Person) -> str:
    """Why the two cannot be merged, or nothing."""
    require_unmerged(one, other)
    if one == other:
        return "That is one record already. Choose someone else."
    if (one.organiser_id, one.practice) != (other.organiser_id, other.practice):
        return "Those two are not in the same list of people."
    events = events_by_person(Person.objects.filter(pk__in=[one.pk, other.pk]))
    if shared := Event.with_deleted.filter(pk__in=events[one.pk] & events[other.pk]).first():
        return (
            f"{one} and {other} were both in {shared}{' (deleted)' * shared.deleted}, so they are "
            "two people. If one was entered there by mistake, take that entry out first."
        )
    return ""


def undo_merge(merged: Person, *, by: str) -> None:
    """The record has its own events and seasons again. Later events stay with the kept record."""
    if (kept := merged.merged_into) is None:
        return
    told = f"Separated {merged} from {kept}"
    with changing_people(told, kept, merged):
        if merged.merged_into != kept:
            raise Refusal("That merge has already been undone.")
        if kept.merged_into:
            raise Refusal(f"{kept} was merged into {kept.merged_into} later. Undo that first.")
        before: Before = merged.before_merge
        siblings = list(kept.merged.exclude(pk=merged.pk))
        returning = {}
        for place in PLACES:
            field = place.person
            others = [pk for each in siblings for pk in each.before_merge["moved"][field]]
            theirs = Q(**{f"{place.event}__in": before["events"]})
            theirs &= ~Q(pk__in=before["stayed"][field] + others)
            returning[field] = place.of(kept).filter(theirs | Q(pk__in=before["moved"][field]))
        events = {pk for p in PLACES for pk in returning[p.person].values_list(p.event, flat=True)}
        spare = Team.with_removed.filter(pk__in=before["spare"])
        for event in in_locking_order(events):
            with changing(event, by=by, even_when_finalised=True) as change:
                for place in PLACES:
                    rows = returning[place.person].filter(**{place.event: event})
                    rows.update(**{place.person: merged})
                spare.filter(event=event).update(removed=False)
                change.log(told)
        _give_back_seasons(kept, merged, siblings)
        merged.merged_into = merged.before_merge = None
        merged.save()


def merged_records(person: Person) -> list[Person]:
    """Those merged into this one, and into those."""
    return [each for record in person.merged.all() for each in (record, *merged_records(record))]


def likely_doubles(people: QuerySet[Person]) -> Iterator[tuple[int, int]]:
    """Ids of two with the same or near names, who were never in one event nor marked as two."""
    holders: dict[str, list[int]] = {}
    for pk, name in sorted(rows_of(people, "pk", "name"), key=lambda row: row[::-1]):
        holders.setdefault(name, []).append(pk)
    events = events_by_person(people)
    apart = set(people.exclude(known_apart=None).values_list("pk", "known_apart"))

    def pairs() -> Iterator[tuple[int, int]]:
        for namesakes in holders.values():
            yield from combinations(namesakes, 2)
        names = list(holders)
        for one, other in near_pairs(names):
            yield from product(holders[names[one]], holders[names[other]])

    for one, other in pairs():
        if (one, other) not in apart and events.get(one, set()).isdisjoint(events.get(other, ())):
            yield one, other


def keep_apart(one: Person, other: Person) -> None:
    """Stops suggesting the two. They can still be merged from either one's page."""
    with changing_people(f"Marked {one} and {other} as two people", one, other):
        require_unmerged(one, other)
        one.known_apart.add(other)


def _spare_entries(kept: Person, other: Person) -> list[int]:
    """On each night that lists both records, one that was only ticked by mistake."""
    both = Team.objects.filter(event__in=kept.teams_as_first.values("event"), person_1=other)
    absent = Team.objects.filter(ABSENT, person_1__in=[kept, other], event__in=both.values("event"))
    return list(dict(absent.values_list("event", "pk")).values())


def _give_back_seasons(kept: Person, merged: Person, siblings: list[Person]) -> None:
    seasons = Season.objects.filter(pk__in=merged.before_merge["seasons"])
    merged.seasons.add(*seasons)
    for season in merged.before_merge["joined"]:
        if heir := next((s for s in siblings if season in s.before_merge["seasons"]), None):
            heir.before_merge["joined"].append(season)  # it too made the kept record a member
            heir.save()
        else:
            kept.seasons.remove(season)
    renew_seasons(season.pk for season in seasons)


def _ids(rows: QuerySet[Any]) -> list[int]:
    return list(rows.values_list("pk", flat=True))
