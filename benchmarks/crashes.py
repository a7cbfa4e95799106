"""Kill the server again and again while four scorers save, then look for anything lost.

python -m benchmarks.crashes [--kills 100]
"""

import argparse
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import requests

from benchmarks.scoring_desk import Scorer, audit, query, seat_hall
from tests.server import Server, survivors

SCORERS = 4
LONGEST_ROUND_SECONDS = 60


def save_until_cut_off(scorer: Scorer, saving: threading.Event) -> None:
    deadline = time.monotonic() + LONGEST_ROUND_SECONDS
    try:
        while time.monotonic() < deadline:
            scorer.save_a_sheet()
            saving.set()
    except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
        scorer.browser.close()  # its cookies stay, as a browser's would


def crash_once(server: Server, scorers: list[Scorer], rng: random.Random) -> list[str]:
    saving = threading.Event()
    with ThreadPoolExecutor(len(scorers)) as pool:
        working = [pool.submit(save_until_cut_off, scorer, saving) for scorer in scorers]
        saving.wait(LONGEST_ROUND_SECONDS)
        time.sleep(rng.uniform(0.1, 1.5))
        children = psutil.Process(server.process.pid).children(recursive=True)
        server.kill()
        for work in working:
            work.result()
    return [f"process {orphan.pid} outlived the server" for orphan in survivors(children)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--port", type=int, default=0)
    options = parser.parse_args()
    rng, faults = random.Random(1), []
    with Server(port=options.port) as server:
        hall, coordinator = seat_hall(server, teams=24), server.sign_in()
        scorers = [Scorer(hall, coordinator, number) for number in range(SCORERS)]
        for _ in range(options.kills):
            faults += crash_once(server, scorers, rng)
            server.start()  # the server, and not the audit, is first to meet the wreck
            if query(server, "PRAGMA integrity_check") != [("ok",)]:
                faults.append("the database failed its integrity check")
        saves = [save for scorer in scorers for save in scorer.saves]
        faults += audit(hall, saves)
    print(f"{options.kills} kills, each 0.1 to 1.5 s after {SCORERS} scorers began to save")
    print(f"Acknowledged saves: {sum(save.acknowledged for save in saves):,}")
    print(f"Saves cut off by a kill: {sum(save.status is None for save in saves):,}")
    print(f"Saves lost, half-written or otherwise at fault: {len(faults)}", *faults, sep="\n  ")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
