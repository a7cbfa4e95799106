"""The frame around every change: one transaction, one log entry and a new version."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction

from events.errors import Refusal
from events.models import Event, LogEntry
from events.models.event import new_version
from events.services.system.storage import refusing_storage_faults


@dataclass
class Change:
    what: str = ""
    why: str = ""

    def log(self, what: str, why: str = "") -> None:
        self.what, self.why = what, why


@contextmanager
def changing(event: Event, *, by: str, even_when_final: bool = False) -> Iterator[Change]:
    """Lock and reload the event, run the block, then save the event and log what was done.

    The lock puts all changes to one event in a queue, so what the block reads stays true until it
    ends. A block that logs nothing has changed nothing, and the event keeps its version.
    """
    with refusing_storage_faults(), transaction.atomic():
        event.refresh_from_db(from_queryset=Event.with_deleted.select_for_update())
        if event.final and not even_when_final:
            raise Refusal(
                f"{event.name} is final, so nothing in it can change. "
                "To correct something, reopen it on the Medals page."
            )
        change = Change()
        yield change
        if change.what:
            event.version = new_version()
            event.save()
            LogEntry.objects.create(event=event, who=by, what=change.what, why=change.why)
