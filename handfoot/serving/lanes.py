"""Separate threads for each kind of request, so that a scorer never queues behind the phones.

Each thread has one database connection, so these numbers also cap a process's connections.
"""

import asyncio
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any, TypeVar
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.db import Error, close_old_connections

from events.views.common.page_cache import Answer, has_session_cookie, version_of

# With one thread, a page that many phones ask for at once is made for the first and kept.
THREADS = {"desk": 6, "shared": 1, "team": 1, "visitor": 2, "password": 1, "lookup": 1}
HEAD_START_SECONDS = 0.2  # the longest that players' pages wait for a save in progress
STALE_POLL_SECONDS = 8  # htmx gives up after 10, so the answer would reach nobody
_FOR_PLAYERS = re.compile(
    r"/e/[^/]+/(?:(?P<team>teams/)|(?P<shared>$|standings|seating/|rules/$)|(?!run/))"
)
_ASK_AGAIN = Answer(204, [(b"cache-control", b"no-store")], b"")

Result = TypeVar("Result")


class Lanes:
    def __init__(self, django: WSGIApplication) -> None:
        self.django = django
        self.pools = {lane: ThreadPoolExecutor(count, lane) for lane, count in THREADS.items()}
        self.saves: dict[int, float] = {}  # when each save under way loses its head start
        self.next_reads: dict[str, asyncio.Task[str | None]] = {}
        self.reading = asyncio.Lock()

    async def answer(self, environ: WSGIEnvironment) -> Answer:
        lane, arrived = lane_for(environ), time.monotonic()
        if lane == "desk" and environ["REQUEST_METHOD"] == "POST":
            self.saves[id(environ)] = arrived + HEAD_START_SECONDS
        try:
            work = self.pools[lane].submit(self._run_django, environ, lane, arrived)
            return await asyncio.wrap_future(work)
        finally:
            self.saves.pop(id(environ), None)

    async def ask(self, question: Callable[[Any], Result], about: object) -> Result:
        """Run one quick query away from the event loop."""
        return await asyncio.wrap_future(self.pools["lookup"].submit(_ask, question, about))

    async def version_of(self, slug: str) -> str | None:
        """Requests share a read that begins after they all arrived, so none misses a change."""
        if slug not in self.next_reads:
            self.next_reads[slug] = asyncio.create_task(self._read_version(slug))
        return await self.next_reads[slug]

    def finish(self) -> None:
        """Wait for the requests that have begun."""
        for pool in self.pools.values():
            pool.shutdown(cancel_futures=True)

    async def _read_version(self, slug: str) -> str | None:
        async with self.reading:
            del self.next_reads[slug]
            with suppress(Error):  # Django will meet the same fault, and explain it
                return await self.ask(version_of, slug)
            return None

    def _run_django(self, environ: WSGIEnvironment, lane: str, arrived: float) -> Answer:
        if lane != "desk":
            poll = "HTTP_HX_REQUEST" in environ and "version=" in environ["QUERY_STRING"]
            if poll and time.monotonic() > arrived + STALE_POLL_SECONDS:
                return _ASK_AGAIN
            # Python runs one thread at a time, so a page made now would slow the save.
            for save, until in self.saves.copy().items():
                while save in self.saves and time.monotonic() < until:
                    time.sleep(0.002)
        started: list[Any] = []
        chunks: Any = self.django(environ, lambda *start: started.extend(start))  # type: ignore[arg-type]
        with closing(chunks):
            headers = [(name.encode(), text.strip().encode("latin-1")) for name, text in started[1]]
            return Answer(int(started[0][:3]), headers, b"".join(chunks))


def lane_for(environ: WSGIEnvironment) -> str:
    if page := _FOR_PLAYERS.match(environ["PATH_INFO"]):
        return page.lastgroup or "visitor"
    if (environ["REQUEST_METHOD"], environ["PATH_INFO"]) == ("POST", "/sign-in/"):
        return "password"  # checking one takes a third of a second
    return "desk" if has_session_cookie(environ) else "visitor"


def _ask(question: Callable[[Any], Result], about: object) -> Result:
    try:
        return question(about)
    except Error:
        close_old_connections()  # so that the next query connects afresh
        raise
