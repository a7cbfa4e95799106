"""How long a picture takes from its upload to its reading, through a real server and its worker.

python -m benchmarks.picture_uploads [PICTURES]
"""

import os
import sys
import time
from dataclasses import replace
from random import Random
from statistics import median

import django
import psutil
from PIL import Image

from benchmarks.documents import MB, PATIENCE, Click
from benchmarks.scoring_desk import RULES, Hall, seat_hall
from reading import layout
from reading.finding import find_sheet
from scoring.simulator import simulate_sheet
from tests.camera import PHONE, photograph
from tests.server import Browser, Server

CAMERAS = {"3 million pixels": PHONE, "12 million pixels": replace(PHONE, size=(4032, 3024))}
POLL = 0.05  # seconds
MOST_SECONDS, MOST_MB = 1.5, 500


def filled_sheets(browser: Browser, hall: Hall) -> list:
    """Every table's sheet as the server prints it, with a simulated game written on it."""
    from tests.paper import PrintedPage, page_images, write

    click, papers = Click(browser, hall, "scoresheets"), []
    click.wait()
    for image in page_images(browser.get(click.address).content):
        code = find_sheet(Image.fromarray(image)).code
        page = PrintedPage(image, code, code.page_under(RULES).boxes, layout.ORIGINS["letter"])
        sheet = simulate_sheet(RULES, [str(team) for team in code.teams], Random(code.table))
        papers.append(write(page, sheet))
    return papers


def upload(browser: Browser, hall: Hall, worker: psutil.Process, jpeg: bytes) -> tuple[float, ...]:
    """The seconds until it is read, the worker's seconds of CPU, and its most memory in MB."""
    cpu, started, peak = sum(worker.cpu_times()[:2]), time.perf_counter(), 0
    sent = browser.submit(
        f"{hall.run}/sheets/pictures/send/",
        files={"pictures": ("sheet.jpg", jpeg)},
        headers={"Accept": "application/json"},
    )
    while not (told := browser.get(hall.server.url + sent.json()["progress"]).json())["done"]:
        assert time.perf_counter() - started < PATIENCE
        for _ in range(5):
            peak = max(peak, worker.memory_info().rss)
            time.sleep(POLL / 5)
    assert [page["tone"] for page in told["pages"]] == ["success"], told
    return time.perf_counter() - started, sum(worker.cpu_times()[:2]) - cpu, peak / MB


def main() -> int:
    count, all_met = int(sys.argv[1]) if sys.argv[1:] else 10, True
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with Server() as server:
        hall = seat_hall(server, teams=2 * count)
        papers = filled_sheets(server.sign_in(), hall)
        for name, camera in CAMERAS.items():
            jpegs = [photograph(paper, seed, camera) for seed, paper in enumerate(papers)]
            server.stop()  # so that the first picture has to load the reader
            server.start()
            browser = server.sign_in()
            browser.get(f"{hall.run}/sheets/")
            time.sleep(5)
            children = psutil.Process(server.process.pid).children()
            worker = next(child for child in children if "handfoot.worker" in child.cmdline())
            print(f"{name}, with the worker idle at {worker.memory_info().rss // MB} MB")
            measured = [upload(browser, hall, worker, jpeg) for jpeg in jpegs]
            (first, *seconds), (first_cpu, *cpu), peaks = zip(*measured, strict=True)
            print(f"  The first picture: {first:.2f} s, and {first_cpu:.2f} s of the worker's CPU")
            print(f"  The rest: median {median(seconds):.2f} s, most {max(seconds):.2f} s")
            print(f"  The worker: median {median(cpu):.2f} s of CPU, {max(peaks):.0f} MB at most")
            all_met &= median(seconds) <= MOST_SECONDS and max(peaks) <= MOST_MB
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
