"""The frame around a change to stored people, who belong to no one event."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction

from events.errors import Refusal
from events.models import Event, Person, Season
from events.models.event import new_version
from events.services.common import form_guard
from events.services.system.storage import refusing_storage_faults


@contextmanager
def changing_people(what: str, *people: Person) -> Iterator[None]:
    """Locks and reloads them. `what` goes on a receipt, so it never holds a phone or an email."""
    with refusing_storage_faults(), transaction.atomic():
        for person in sorted(people, key=lambda person: person.pk):
            try:
                person.refresh_from_db(from_queryset=Person.objects.select_for_update(no_key=True))
            except Person.DoesNotExist:
                form_guard.refuse_repeat()
                raise Refusal(f"{person} has been removed, so nothing was changed.") from None
        form_guard.refuse_repeat()
        form_guard.issue_receipt(what)
        yield


def require_unmerged(*people: Person) -> None:
    for person in people:
        if person.merged_into:
            raise Refusal(
                f"{person} has been merged into {person.merged_into}, so nothing was changed. "
                f"Go to the page of {person.merged_into}."
            )


def in_locking_order(events: Iterable[int]) -> list[Event]:
    return list(Event.with_deleted.filter(pk__in=list(events)).order_by("pk"))


def renew_seasons(seasons: Iterable[int]) -> None:
    """Their kept pages show names and members."""
    for pk in sorted(seasons):
        Season.objects.filter(pk=pk).update(version=new_version())
