"""Limits on guessing. Only failures count, so people who get it right are never slowed."""

import math
from dataclasses import dataclass

from django.core.cache import cache

from events.errors import Refusal
from events.wording import counted


@dataclass(frozen=True)
class Limit:
    name: str
    attempts: int
    seconds: int

    def check(self, key: object) -> None:
        if cache.get(self._counter(key), 0) >= self.attempts:
            wait = counted(math.ceil(self.seconds / 60), "minute")
            raise Refusal(f"There have been too many wrong tries. Wait {wait}, or ask at the desk.")

    def failed(self, key: object) -> None:
        counter = self._counter(key)
        if not cache.add(counter, 1, self.seconds):
            try:
                cache.incr(counter)
            except ValueError:  # it expired in between
                cache.add(counter, 1, self.seconds)

    def _counter(self, key: object) -> str:
        return f"limit:{self.name}:{key}"
