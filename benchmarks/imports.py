"""How long a large event takes to import and export: `python -m benchmarks.imports [--cpu]`.

Each field plays six games of simulated sheets, with every box filled in and checked. The commands
run in this process, on a scratch database. `--cpu` counts CPU time, for a busy machine.
"""

import argparse
import io
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import django
from django.core.management import call_command

from rules import load_rules
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED
from scoring.simulator import simulate_sheet
from scoring.totals import score_entry

FIELDS = (500, 1_000, 2_000)
GAMES = 6
SIMULATED = 400  # games; each sheet takes its rounds from different ones, so that none repeats
MOST_SECONDS = 45
RULES = load_rules("senior-games")
BOXES = [*RULES.lines, CARDS_PLAYED, CARDS_LEFT]


def write_files(folder: Path, teams: int, played: list, rng: random.Random) -> None:
    roster = (f"{n},Made-up {n}A,Made-up {n}B" for n in range(1, teams + 1))
    (folder / "teams.csv").write_text("\n".join(["team,player_1,player_2", *roster]))
    rows = [["game", "table", "round", "team", *BOXES, "written_total"]]
    for game in range(1, GAMES + 1):
        order = iter(rng.sample(range(1, teams + 1), teams))
        for table, pair in enumerate(zip(order, order, strict=True), start=1):
            for number in range(1, RULES.rounds + 1):
                sheet = rng.choice(played)
                for team, side in zip(pair, sheet.teams, strict=True):
                    entry = sheet.entry(number, side)
                    boxes = (entry.boxes.get(key, 0) for key in BOXES)
                    rows.append([game, table, number, team, *boxes, score_entry(RULES, entry)])
    (folder / "sheets.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))


def seconds(clock: Callable[[], float], *command: object) -> float:
    start = clock()
    call_command(*map(str, command), stdout=io.StringIO())
    return clock() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true")
    clock = time.process_time if parser.parse_args().cpu else time.perf_counter
    rng = random.Random(1)
    played = [simulate_sheet(RULES, ("1", "2"), rng) for _ in range(SIMULATED)]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.pop("HANDFOOT_DATABASE_URL", None)
        os.environ.update(HANDFOOT_DATA_DIR=scratch, DJANGO_SETTINGS_MODULE="handfoot.settings")
        django.setup()
        folder = Path(scratch)
        for teams in FIELDS:
            slug, event = f"field-{teams}", folder / "event.json"
            write_files(folder, teams, played, rng)
            seconds(clock, "create_event", slug, "--games", GAMES)
            times = {
                "teams": seconds(clock, "import_teams", slug, folder / "teams.csv"),
                "sheets": seconds(clock, "import_sheets", slug, folder / "sheets.csv"),
                "sheets again": seconds(clock, "import_sheets", slug, folder / "sheets.csv"),
                "event out": seconds(clock, "export_event", slug, "-o", event),
                "event in": seconds(clock, "import_event", event, "--slug", f"{slug}-copy"),
            }
            told = ", ".join(f"{name} {taken:.1f} s" for name, taken in times.items())
            print(f"{teams:,} teams, {teams * GAMES // 2:,} sheets: {told}", flush=True)
    met = times["teams"] + times["sheets"] < MOST_SECONDS
    print(f"Teams and sheets in under {MOST_SECONDS} s: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
