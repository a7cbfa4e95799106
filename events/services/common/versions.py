"""Keeping what is derived from an event until its version changes, and noticing a change."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, wraps
from hashlib import blake2b
from threading import Lock
from typing import TypeVar

from events.models import Event

Derived = TypeVar("Derived")


def kept_by_version(derive: Callable[[Event], Derived]) -> Callable[[Event], Derived]:
    """The answer is shared between callers, so they must treat it as read-only."""
    # After a change many requests ask at once. One works it out, and the others wait for it.
    deriving: dict[int, Lock] = defaultdict(Lock)

    @lru_cache(maxsize=4)
    def at(event: Event, version: str) -> Derived:
        return derive(event)

    @wraps(derive)
    def kept(event: Event) -> Derived:
        with deriving[event.pk]:
            return at(event, event.version)

    return kept


def digest(*values: object) -> str:
    return blake2b(repr(values).encode(), digest_size=8).hexdigest()
