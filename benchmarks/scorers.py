"""Sixteen scorers save the same few sheets at once, and two coordinators race to seat each game.

python -m benchmarks.scorers [--saves 50] [--postgres URL_OF_A_SCRATCH_DATABASE]
"""

import argparse
import statistics
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from benchmarks.scoring_desk import Hall, Scorer, audit, query, seat_hall
from tests.server import Browser, Server

SCORERS = 16
TEAMS = 24


def together(work: Callable, workers: Sequence) -> list:
    """Every worker starts at the same instant."""
    gate = threading.Barrier(len(workers))

    def released(worker: object) -> object:
        gate.wait()
        return work(worker)

    with ThreadPoolExecutor(len(workers)) as pool:
        return list(pool.map(released, workers))


def race_to_seat(hall: Hall, coordinators: list[Browser], game: int) -> list[str]:
    """Both press "Seat game N", then both press "Publish"."""
    fields = {"game": game, "answer": "go", "anyway": "1"}
    answers = together(lambda c: c.submit(f"{hall.run}/games/next/", fields), coordinators)
    answers += together(lambda c: c.submit(f"{hall.run}/games/{game}/publish/"), coordinators)
    faults = [f"seating game {game} got {a.status_code}" for a in answers if a.status_code != 302]
    seats = query(
        hall.server,
        f"""SELECT g.number, s.team_id FROM events_seat s JOIN events_game g ON g.id = s.game_id
        JOIN events_event e ON e.id = g.event_id
        WHERE e.slug = '{hall.slug}' AND g.number >= {game} AND g.published""",
    )
    draws = query(
        hall.server,
        f"""SELECT l.id FROM events_logentry l JOIN events_event e ON e.id = l.event_id
        WHERE e.slug = '{hall.slug}' AND l.what LIKE 'Drew %game {game}'""",
    )
    if len(seats) != TEAMS or len({team for _, team in seats}) != TEAMS or len(draws) != 1:
        faults.append(f"game {game} has {len(seats)} seats from {len(draws)} draws")
    return faults


def measure(name: str, server: Server, saves_each: int, races: int) -> list[str]:
    hall = seat_hall(server, teams=TEAMS, games=races + 1)
    coordinators = [server.sign_in(), server.sign_in()]
    scorers = [Scorer(hall, coordinators[0], number) for number in range(SCORERS)]
    together(lambda scorer: [scorer.save_a_sheet() for _ in range(saves_each)], scorers)
    saves = [save for scorer in scorers for save in scorer.saves]
    faults = audit(hall, saves)
    for game in range(2, races + 2):
        faults += race_to_seat(hall, coordinators, game)
    stored = sum(save.acknowledged for save in saves)
    conflicts = sum(save.status == 409 for save in saves)
    slow = statistics.quantiles((save.seconds for save in saves), n=20)[-1]
    print(f"| {name} | {stored} | {conflicts} | {1000 * slow:.0f} ms | {races} | {len(faults)} |")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--saves", type=int, default=50, help="for each scorer")
    parser.add_argument("--races", type=int, default=20, choices=range(1, 30), metavar="1..29")
    parser.add_argument("--postgres", metavar="URL", help="run on this database too")
    parser.add_argument("--port", type=int, default=0)
    options = parser.parse_args()
    databases = {"SQLite": {}}
    if options.postgres:
        databases["PostgreSQL"] = {"HANDFOOT_DATABASE_URL": options.postgres}
    print(f"{SCORERS} scorers each open and save {options.saves} sheets, at {TEAMS // 2} tables.\n")
    print("| Database | Saved | Told of a conflict | A save, 95th percentile | Races | Faults |")
    print("|---|---|---|---|---|---|")
    faults = []
    for name, environment in databases.items():
        with Server(port=options.port, environment=environment) as server:
            faults += measure(name, server, options.saves, options.races)
    print(*faults, sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
