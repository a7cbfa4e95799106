"""This checkout, the first release and the ceiling, taken in turn so that drift hits all alike."""

import io
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.ceiling import ceiling_server
from benchmarks.speed.desk import Desk
from benchmarks.speed.field import SLUG, Field
from benchmarks.speed.stalled import STALLS, slowest_answer
from benchmarks.speed.throughput import requests_a_second
from tests.server import CHECKOUT, Browser, Server

RELEASE = "c69a735"
# Whether the request holds the version already, and whether it accepts gzip as a phone does.
REQUESTS = {
    "An unchanged poll": (True, False),
    "The standings page": (False, False),
    "The standings page, compressed": (False, True),
}


class Comparison(NamedTuple):
    teams: int
    rates: dict[str, list[float]]  # ours, the release's and the ceiling's
    save_ms: list[float]  # ours and the release's
    stalled_ms: dict[str, float]


def compare(
    teams: int, released: Path | None, *, runs: int, seconds: int, saves: int
) -> Comparison:
    with ExitStack() as stack:
        ceiling = stack.enter_context(ceiling_server())
        program = sys.executable, str((released or stack.enter_context(_release())) / "manage.py")
        servers, desks = [Server(), Server(program=program)], []
        for server in servers:
            stack.callback(server.close)
            field = Field(teams, server.data_dir)
            field.bring_in(server)
            server.start()
            desks.append(Desk(server, server.sign_in(), field, table=2))
        for desk in desks:
            desk.save_until_served(saves)  # meanwhile the workers finish starting
        rates = {}
        for name, (current, zipped) in REQUESTS.items():
            addresses = [_standings(server, current) for server in servers]
            addresses.append(f"{ceiling}/{_bytes_sent(addresses[0], zipped)}")
            turns = [
                [requests_a_second(a, seconds, zipped) for a in addresses] for _ in range(runs)
            ]
            rates[name] = _medians(turns)
        for desk in desks:
            desk.browser.close()  # the servers have dropped these idle connections
        save_ms = _medians([[desk.save_until_served(saves) for desk in desks] for _ in range(runs)])
        stalled = {how: slowest_answer(servers[0], desks[0], sent) for how, sent in STALLS.items()}
        return Comparison(teams, rates, save_ms, stalled)


@contextmanager
def _release() -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=CHECKOUT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder)


def _standings(server: Server, current: bool) -> str:
    phone, address = Browser(), f"{server.url}/e/{SLUG}/standings"
    query = f"?version={phone.get(f'{address}.json').json()['version']}" if current else ""
    if (status := phone.get(f"{address}/{query}").status_code) != (204 if current else 200):
        raise RuntimeError(f"{address}/{query} answered {status}")
    return f"{address}/{query}"


def _bytes_sent(address: str, zipped: bool) -> int:
    answer = Browser().get(address, headers={"Accept-Encoding": "gzip" if zipped else "identity"})
    return int(answer.headers.get("Content-Length", 0))


def _medians(turns: list[list[float]]) -> list[float]:
    return [statistics.median(column) for column in zip(*turns, strict=True)]
