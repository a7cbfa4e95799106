"""How long PDFs take from the click, through a real server and its worker, and at what memory.

python -m benchmarks.documents [TABLES]
"""

import io
import json
import re
import statistics
import sys
import time

import psutil
from pypdf import PdfReader

from benchmarks.scoring_desk import Hall, seat_hall
from tests.server import Browser, Server

POLL = 0.2  # seconds, as the waiting page does
PATIENCE = 900
MB = 10**6


class Click:
    """A document that has been asked for, followed as its waiting page follows it."""

    def __init__(self, browser: Browser, hall: Hall, kind: str) -> None:
        self.browser, self.site = browser, hall.server.url
        self.address = f"{hall.run}/print/{kind}.pdf"
        self.started = time.perf_counter()
        self.percents: set[str] = set()
        self._poll = re.search(r'hx-get="([^"]*/jobs/[^"]*)"', browser.get(self.address).text)[1]

    def is_ready(self) -> bool:
        time.sleep(POLL)
        assert time.perf_counter() - self.started < PATIENCE
        page = self.browser.get(self.site + self._poll).text
        assert "could not be made" not in page, page
        self.percents.update(re.findall(r'<progress[^>]* value="(\d+)"', page))
        return "data-open" in page

    def wait(self) -> str:
        while not self.is_ready():
            pass
        return self.fetch()

    def fetch(self) -> str:
        pdf = self.browser.get(self.address).content
        seconds = time.perf_counter() - self.started
        return f"{seconds:.2f} s, {len(PdfReader(io.BytesIO(pdf)).pages)} pages"


def finished_hall(server: Server) -> Hall:
    hall = seat_hall(server, teams=24, games=2)
    second = json.loads(server.command("seat", hall.slug, "--json"))["tables"]
    games = {1: hall.tables, 2: {table["table"]: table["teams"] for table in second}}
    rows = [
        f"{game},{table},{team},{8000 + 50 * int(team)}"
        for game, tables in games.items()
        for table, teams in tables.items()
        for team in teams
    ]
    sheets = server.data_dir / "sheets.csv"
    sheets.write_text("\n".join(["game,table,team,written_total", *rows]))
    server.command("import_sheets", hall.slug, sheets)
    server.command("finalize", hall.slug)
    return hall


def main() -> None:
    tables = int(sys.argv[1]) if sys.argv[1:] else 100
    with Server() as server:
        first, second = finished_hall(server), finished_hall(server)
        large, browser = seat_hall(server, teams=2 * tables), server.sign_in()
        web = psutil.Process(server.process.pid)

        def find_worker() -> psutil.Process:
            return next(child for child in web.children() if "handfoot.worker" in child.cmdline())

        def memory() -> str:
            sizes = [each.memory_info().rss // MB for each in (web, find_worker())]
            return f"{sum(sizes)} MB (server {sizes[0]}, worker {sizes[1]})"

        print(f"Idle: {memory()}")
        report, certificates = (Click(browser, first, kind) for kind in ("medals", "certificates"))
        print(f"Medal report, 24 teams, the worker's first job: {report.wait()}")
        print(f"Certificates, clicked with it: {certificates.wait()}")

        worker = find_worker()
        cpu, peak, desk, medals = worker.cpu_times().user, 0, [], ""
        sheets = Click(browser, large, "scoresheets")
        while not sheets.is_ready():
            peak = max(peak, worker.memory_info().rss)
            desk.append(browser.get(f"{large.run}/sheets/1/1/").elapsed.total_seconds())
            if len(desk) == 3:
                medals = Click(browser, second, "medals").wait()
        print(f"Scoresheets, {tables} tables, with one medal report on the way: {sheets.fetch()}")
        print(f"  worker: {worker.cpu_times().user - cpu:.1f} s of CPU, {peak // MB} MB at most")
        print(f"  steps of progress shown: {len(sheets.percents)}")
        median, slowest = statistics.median(desk) * 1000, max(desk) * 1000
        print(f"  opening a sheet at the desk: median {median:.0f} ms, slowest {slowest:.0f} ms")
        print(f"  that medal report: {medals}")
        time.sleep(12)
        print(f"Idle again: {memory()}")


if __name__ == "__main__":
    main()
