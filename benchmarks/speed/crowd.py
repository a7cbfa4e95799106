"""A busy hall: phones polling, scorers saving and a PDF rendering, all at once."""

import bisect
import gzip
import html
import http.client
import math
import random
import re
import threading
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from benchmarks.scoring_desk import query
from benchmarks.speed.desk import Desk
from benchmarks.speed.field import SLUG, Field
from benchmarks.speed.measuring import milliseconds, percentile_95
from tests.server import Browser, Server

SCORERS = 4
SECONDS_BETWEEN_SAVES = 2
SECONDS_TO_SHOW = 10  # the load goes on this long after the last save that is timed
_VERSION = re.compile(r"version=(\w+)")
_POLL = re.compile(r'hx-get="([^"]+)" hx-trigger="every (\d+)s"')


class Busy(NamedTuple):
    save_ms: float  # the 95th percentile
    saves: int
    polls: int
    show_seconds: float  # the 95th percentile, over every save and phone, until the phone has it
    errors: list[str]


class Crowd:
    def __init__(self, server: Server, field: Field, coordinator: Browser) -> None:
        self.server, self.field, self.coordinator = server, field, coordinator
        self.pdf = f"{server.url}/e/{SLUG}/run/print/standings.pdf"
        self.over = threading.Event()
        self.saves: list[float] = []
        self.polls: list[int] = []
        self.pressed: dict[str, float] = {}  # when each save began, by its reason
        self.shown: dict[int, list[tuple[str, float]]] = {}  # each phone's versions, and when
        self.opened = threading.Semaphore(0)
        self.errors: list[str] = []

    def run(self, *, phones: int, seconds: int) -> Busy:
        desks = [Desk(self.server, self._browser(), self.field, 3 + n) for n in range(SCORERS)]
        threads = [self._start(self._phone, number) for number in range(phones)]
        for _ in range(phones):
            self.opened.acquire(timeout=0.1 if self.errors else 20)
        threads += [self._start(self._scorer, desk) for desk in desks]
        threads.append(self._start(self._printer, self._browser()))
        last_timed = time.monotonic() + seconds
        self.over.wait(seconds + SECONDS_TO_SHOW)
        self.over.set()
        for thread in threads:
            thread.join()
        self._let_the_pdf_finish()
        show = percentile_95(self._waits(last_timed))
        return Busy(percentile_95(self.saves), len(self.saves), len(self.polls), show, self.errors)

    def _start(self, job: Callable, argument: object) -> threading.Thread:
        thread = threading.Thread(target=self._noting_errors, args=(job, argument))
        thread.start()
        return thread

    def _waits(self, last_timed: float) -> list[float]:
        """From each Save until each phone holds that version or a later one, by the event's log."""
        log = query(self.server, "SELECT id, version, why FROM events_logentry")
        order = {version: entry for entry, version, _ in log}
        timed = [
            (entry, self.pressed[why])
            for entry, _, why in log
            if self.pressed.get(why, math.inf) <= last_timed
        ]
        waits = []
        for shown in self.shown.values():
            entries = [order.get(version, 0) for version, _ in shown]
            times = [*(when for _, when in shown), math.inf]
            waits += [times[bisect.bisect_left(entries, entry)] - at for entry, at in timed]
        return waits

    def _let_the_pdf_finish(self) -> None:
        """Otherwise the worker would still be at it when the idle memory is measured."""
        browser = self._browser()
        while browser.get(self.pdf, timeout=60).status_code == 202:
            time.sleep(1)

    def _browser(self) -> Browser:
        browser = Browser()
        browser.cookies.update(self.coordinator.cookies)
        return browser

    def _noting_errors(self, job: Callable, argument: object) -> None:
        try:
            job(argument)
        except Exception as error:
            self.errors.append(f"{job.__name__.strip('_')}: {error!r}")

    def _phone(self, number: int) -> None:
        """Opens the standings or a team's page, then polls as that page tells it to."""
        page = "standings/" if number % 2 else f"teams/{number // 2 % self.field.teams + 1}/"
        address, pause = f"/e/{SLUG}/{page}", random.Random(number).uniform(0, 10)
        shown = self.shown[number] = []
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=10)) as line:
            while not self.over.wait(pause):
                status, body = _fetch(line, address)
                if status == 200:
                    poll = _POLL.search(gzip.decompress(body).decode())
                    address, pause = html.unescape(poll[1]), int(poll[2])
                    if not shown:
                        self.opened.release()
                    shown.append((_VERSION.search(address)[1], time.monotonic()))
                elif status != 204:
                    raise RuntimeError(f"{address} answered {status}")
                self.polls.append(status)

    def _scorer(self, desk: Desk) -> None:
        rng = random.Random(desk.address.rsplit("/", 2)[1])
        while not self.over.wait(rng.uniform(0.5, 1.5) * SECONDS_BETWEEN_SAVES):
            desk.browser.close()  # the server drops idle connections, and requests does not retry
            why = f"Simulated correction {rng.random()}"
            self.pressed[why] = time.monotonic()
            self.saves.append(milliseconds(partial(desk.save, why)))

    def _printer(self, browser: Browser) -> None:
        """The standings keep changing, so each request gives the worker a new PDF to make."""
        while not self.over.is_set():
            browser.get(self.pdf, timeout=60).raise_for_status()
            browser.close()
            self.over.wait(3)


def _fetch(line: http.client.HTTPConnection, address: str) -> tuple[int, bytes]:
    """As a browser does, this tries again if a connection kept open has since been closed."""
    kept_open = line.sock is not None
    try:
        line.request("GET", address, headers={"Accept-Encoding": "gzip", "HX-Request": "true"})
        answer = line.getresponse()
        return answer.status, answer.read()
    except ConnectionError:
        line.close()
        if not kept_open:
            raise
        return _fetch(line, address)
