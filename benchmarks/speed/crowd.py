"""A busy hall: phones polling, scorers saving and a PDF rendering, all at once."""

import gzip
import html
import http.client
import random
import re
import threading
import time
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from benchmarks.speed.desk import Desk
from benchmarks.speed.field import SLUG, Field
from benchmarks.speed.measuring import milliseconds, percentile_95
from tests.server import Browser, Server

SCORERS = 4
SECONDS_BETWEEN_SAVES = 2
_POLL = re.compile(r'hx-get="([^"]+)" hx-trigger="every (\d+)s"')


class Busy(NamedTuple):
    save_ms: float  # the 95th percentile
    saves: int
    polls: int
    refresh_seconds: float  # the 95th percentile of the time between a phone's updates
    errors: list[str]


class Crowd:
    def __init__(self, server: Server, field: Field, coordinator: Browser) -> None:
        self.server, self.field, self.coordinator = server, field, coordinator
        self.pdf = f"{server.url}/e/{SLUG}/run/print/standings.pdf"
        self.over = threading.Event()
        self.saves: list[float] = []
        self.polls: list[int] = []
        self.refreshes: list[float] = []
        self.errors: list[str] = []

    def run(self, *, phones: int, seconds: int) -> Busy:
        desks = [Desk(self.server, self._browser(), self.field, 3 + n) for n in range(SCORERS)]
        jobs = [(self._phone, number) for number in range(phones)]
        jobs += [(self._scorer, desk) for desk in desks] + [(self._printer, self._browser())]
        threads = [threading.Thread(target=self._noting_errors, args=job) for job in jobs]
        for thread in threads:
            thread.start()
        self.over.wait(seconds)
        self.over.set()
        for thread in threads:
            thread.join()
        self._let_the_pdf_finish()
        counts = len(self.saves), len(self.polls)
        return Busy(percentile_95(self.saves), *counts, percentile_95(self.refreshes), self.errors)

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
        address, pause = f"/e/{SLUG}/{page}", random.Random(number).uniform(0, 5)
        updated = time.monotonic() + pause
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=10)) as line:
            while not self.over.wait(pause):
                status, body = _fetch(line, address)
                if status == 200:
                    poll = _POLL.search(gzip.decompress(body).decode())
                    address, pause = html.unescape(poll[1]), int(poll[2])
                    self.refreshes.append(time.monotonic() - updated)
                    updated = time.monotonic()
                elif status != 204:
                    raise RuntimeError(f"{address} answered {status}")
                self.polls.append(status)
        self.refreshes.append(time.monotonic() - updated)

    def _scorer(self, desk: Desk) -> None:
        rng = random.Random(desk.address.rsplit("/", 2)[1])
        while not self.over.wait(rng.uniform(0.5, 1.5) * SECONDS_BETWEEN_SAVES):
            desk.browser.close()  # the server drops idle connections, and requests does not retry
            self.saves.append(milliseconds(desk.save))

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
