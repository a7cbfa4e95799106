"""One size of field, measured from its import to its server's second start."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from benchmarks.speed.crowd import Crowd
from benchmarks.speed.desk import Desk
from benchmarks.speed.field import SLUG, Field
from benchmarks.speed.measuring import megabytes_in_use, milliseconds, peak_memory
from benchmarks.speed.pages import page_costs
from benchmarks.speed.throughput import first_load_kilobytes
from tests.server import Browser, Server

SECONDS_TO_SETTLE = 5


class Effort(NamedTuple):
    sizes: tuple[int, ...]
    runs: int
    wrk_seconds: int
    saves: int
    phones: int
    crowd_seconds: int


FULL = Effort((24, 200, 2000), runs=3, wrk_seconds=2, saves=15, phones=500, crowd_seconds=20)
QUICK = Effort((12, 24), runs=1, wrk_seconds=1, saves=3, phones=20, crowd_seconds=4)


@dataclass
class Measured:
    teams: int
    figures: dict[str, Any] = field(default_factory=dict)
    megabytes: dict[str, float] = field(default_factory=dict)

    def take(self, name: str, work: Callable[[], object]) -> None:
        print(f"{self.teams:,} teams: {name}", file=sys.stderr, flush=True)
        with peak_memory() as peak:
            self.figures[name] = work()
        self.megabytes[name] = peak.megabytes


def measure(teams: int, effort: Effort) -> Measured:
    server = Server(environment={"DJANGO_SETTINGS_MODULE": "benchmarks.speed.settings"})
    found = Measured(teams)
    try:
        event = Field(teams, server.data_dir)
        found.take("import", lambda: event.bring_in(server))
        server.start()
        browser = server.sign_in()
        time.sleep(SECONDS_TO_SETTLE)  # the worker is still starting
        found.take("weight", lambda: first_load_kilobytes(server))
        desk = Desk(server, browser, event, table=2)
        found.take("save", lambda: desk.save_until_served(effort.saves))
        found.take("check", lambda: desk.live_check(list(event.sheets.values())[: effort.runs]))
        found.take("pages", lambda: page_costs(server, browser, event, runs=effort.runs))
        crowd = Crowd(server, event, browser)
        found.take("crowd", lambda: crowd.run(phones=effort.phones, seconds=effort.crowd_seconds))
        server.stop()
        found.take("start", lambda: milliseconds(lambda: _start_to_first_page(server)))
        time.sleep(SECONDS_TO_SETTLE)
        found.take("idle", megabytes_in_use)
    finally:
        server.close()
    return found


def _start_to_first_page(server: Server) -> None:
    server.start()
    Browser().get(f"{server.url}/e/{SLUG}/standings/").raise_for_status()
