"""Separate queues of requests, so that a scorer's save never waits behind the hall's phones."""

import re
import time
from collections.abc import Callable
from functools import partial
from threading import Condition
from typing import Any, NamedTuple

from waitress.task import ThreadedTaskDispatcher

DESK_THREADS, SHARED_PAGE_THREADS, TEAM_PAGE_THREADS = 6, 6, 2
# A player's request stands back while the desk saves, until it has waited this long in all.
PATIENCE_SECONDS = 0.3
_FOR_PLAYERS = re.compile(r"/e/[^/]+/(?!run/)(?P<team>teams/)?")


class Task(NamedTuple):
    """What waitress's queues hold."""

    service: Callable[[], None]
    cancel: Callable[[], None]


class Lanes:
    """Takes the place of waitress's one queue."""

    def __init__(self) -> None:
        self.desk, self.shared_pages = _queue(DESK_THREADS), _queue(SHARED_PAGE_THREADS)
        self.team_pages = _queue(TEAM_PAGE_THREADS)  # each is its own work, so they are slowest
        self.saves, self.saved = 0, Condition()

    def add_task(self, channel: Any) -> None:
        request = channel.requests[0]
        if request.error:
            self.desk.add_task(channel)
        elif page := _FOR_PLAYERS.match(request.path):
            service = partial(self._after_saves, channel, time.monotonic() + PATIENCE_SECONDS)
            lane = self.team_pages if page["team"] else self.shared_pages
            lane.add_task(Task(service, channel.cancel))
        elif request.command == "POST":
            self.desk.add_task(Task(partial(self._save, channel), channel.cancel))
        else:
            self.desk.add_task(channel)

    def shutdown(self) -> None:
        for lane in (self.desk, self.shared_pages, self.team_pages):
            lane.shutdown()

    def _save(self, channel: Any) -> None:
        with self.saved:
            self.saves += 1
        try:
            channel.service()
        finally:
            with self.saved:
                self.saves -= 1
                self.saved.notify_all()

    def _after_saves(self, channel: Any, deadline: float) -> None:
        with self.saved:
            self.saved.wait_for(lambda: not self.saves, deadline - time.monotonic())
        channel.service()


def _queue(threads: int) -> Any:
    queue = ThreadedTaskDispatcher()
    queue.set_thread_count(threads)
    return queue
