"""The frame around every change: one transaction, one log entry and a new version."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.db import transaction

from events.errors import Refusal
from events.models import Event, LogEntry
from events.models.event import new_version
from events.services.common import form_guard
from events.services.system.storage import refusing_storage_faults

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass
class Change:
    what: str = ""
    why: str = ""
    edited: set[str] = field(default_factory=set)

    def log(self, what: str, why: str = "") -> None:
        self.what, self.why = what, why

    def edits(self, *things: str) -> None:
        """Name what this overwrites, such as f"team {team.pk} names". A post from a page that
        missed another edit of the same thing is refused. The event's own fields are noticed
        without being named.
        """
        self.edited.update(things)


_is_changing = ContextVar("is_changing", default=False)


def inside_change(step: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Marks a function that needs the lock and the transaction of its caller's `changing` block."""

    @wraps(step)
    def checked(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        if not _is_changing.get():
            raise RuntimeError(f"{step.__name__} must be called inside a `changing` block.")
        return step(*arguments, **keywords)

    return checked


@contextmanager
def changing(event: Event, *, by: str, even_when_finalised: bool = False) -> Iterator[Change]:
    """Lock and reload the event, run the block, then save the event and log what was done.

    The lock puts all changes to one event in a queue, so what the block reads stays true until it
    ends. A block that logs nothing has changed nothing, and the event keeps its version.
    """
    with refusing_storage_faults(), transaction.atomic():
        event.refresh_from_db(from_queryset=Event.with_deleted.select_for_update())
        form_guard.refuse_repeat()
        if event.finalised and not even_when_finalised:
            raise Refusal(
                f"{event.name} is finalised, so nothing in it can change. "
                "To correct something, reopen it on the Medals page."
            )
        before, change = deepcopy(_stored_values(event)), Change()
        outside = _is_changing.set(True)
        try:
            yield change
            if change.what:
                _record(event, change, before, by)
        except Refusal:
            for name, value in before.items():  # the page that shows the refusal uses this event
                setattr(event, name, value)
            raise
        finally:
            _is_changing.reset(outside)


def _stored_values(event: Event) -> dict[str, Any]:
    return {stored.attname: getattr(event, stored.attname) for stored in event._meta.fields}


def _record(event: Event, change: Change, before: dict[str, Any], by: str) -> None:
    change.edits(*(name for name, value in before.items() if getattr(event, name) != value))
    form_guard.refuse_outdated(event, change.edited)
    form_guard.issue_receipt(change.what)
    event.version = new_version()
    event.save()
    LogEntry.objects.create(
        event=event,
        who=by,
        what=change.what,
        why=change.why,
        version=event.version,
        page=form_guard.current_page(),
        edited=sorted(change.edited),
    )
