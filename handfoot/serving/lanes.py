"""Separate queues of requests, so that a scorer's save never waits behind the hall's phones."""

import re
from typing import Any

from waitress.task import ThreadedTaskDispatcher

# The first pattern that fits a path gives its lane, with that many threads. Python runs one thread
# at a time, so more of them for the players would only slow the desk.
LANES = {
    r"/e/[^/]+/teams/": 2,  # each is its own work, which must not hold up the shared pages
    r"/e/[^/]+/(?!run/)": 3,
    r"": 6,
}


class Lanes:
    """Takes the place of waitress's one queue."""

    def __init__(self) -> None:
        self.queues = {re.compile(pattern): ThreadedTaskDispatcher() for pattern in LANES}
        for pattern, queue in self.queues.items():
            queue.set_thread_count(LANES[pattern.pattern])

    def add_task(self, channel: Any) -> None:
        path = getattr(channel.requests[0], "path", "")  # a malformed request has none
        next(queue for fits, queue in self.queues.items() if fits.match(path)).add_task(channel)

    def shutdown(self) -> None:
        for queue in self.queues.values():
            queue.shutdown()
