"""The desk's speed over HTTP, while one scorer types in every sheet of a game.

python -m benchmarks.desk [TEAMS ...]
"""

import random
import statistics
import sys
import time
from collections import defaultdict

from benchmarks.scoring_desk import RULES, seat_hall
from benchmarks.server import Server
from scoring.simulator import simulate_sheet

LEAST_SAVES = 100


def measure(server: Server, teams: int) -> dict[str, list[float]]:
    hall, browser, rng = seat_hall(server, teams=teams), server.sign_in(), random.Random(1)
    seconds = defaultdict(list)

    def timed(step, status, send, *arguments, **options):
        started = time.perf_counter()
        response = send(*arguments, **options)
        seconds[step].append(time.perf_counter() - started)
        assert response.status_code == status, f"{step}: {response.status_code}"

    for base in range(-(-LEAST_SAVES // len(hall.tables))):
        for table in hall.tables:
            address = f"{hall.run}/sheets/1/{table}/"
            boxes = {
                f"r{entry.round}-s{entry.team}-{key}": value
                for entry in simulate_sheet(RULES, "12", rng).entries
                for key, value in entry.boxes.items()
            }
            box = rng.choice(list(boxes))
            slip = boxes | {box: boxes[box] + 1}
            timed("open the sheet", 200, browser.get, address)
            timed("check with a slip", 200, browser.get, f"{address}check/", params=slip)
            timed("check", 200, browser.get, f"{address}check/", params=boxes)
            timed("save", 302, browser.submit, address, boxes | {"base": base})
            timed("show the board", 200, browser.get, f"{hall.run}/sheets/")
    return seconds


def main() -> None:
    print(f"{'teams':>6}  {'step':<18}{'median':>9}{'95th':>9}")
    with Server() as server:
        for teams in map(int, sys.argv[1:] or (24, 2000)):
            for step, seconds in measure(server, teams).items():
                median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
                print(f"{teams:>6}  {step:<18}{median * 1000:>6.1f} ms{slow * 1000:>6.1f} ms")


if __name__ == "__main__":
    main()
