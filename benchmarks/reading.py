"""How well photographed sheets are read: `python -m benchmarks.reading --data DIR --postal FILE`.

Each sheet is printed by our own PDF, filled in with digits that the network was not trained on,
and photographed in simulation. A round is one team's boxes in one round.
"""

import argparse
import os
import pickle
import resource
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import django
from django.core.management import call_command

from reading.errors import Unreadable
from reading.finding import FoundPage, find_sheet
from reading.picture_files import pictures_in
from reading.readings import SheetReading
from reading.sheets import read_sheet
from rules.files import load_rules
from rules.schema import RuleSet
from scoring.checker import check_sheet
from tests.camera import PHONE, WEBCAM, photograph
from training.sources import Samples, mnist

CAMERAS = {"phone": PHONE, "webcam": WEBCAM}
# For MNIST's test set and for the postal digits. A figure below a half is a ceiling.
TARGETS = {
    "Sheets found": (0.99, 0.99),
    "Boxes right": (0.995, 0.95),
    "Boxes asked about": (0.04, 0.15),
    "Rounds wrong with nothing asked": (0.005, 0.01),
    "Players' slips shown": (0.97, 0.97),
    "Sound rounds given a finding, with every box sure": (0.01, 0.03),
}


class Case(NamedTuple):
    truth: dict[tuple[int, int | None, str], int]  # by side, round and field
    slips: set[tuple[int, int]]
    found: FoundPage | None
    seconds: float  # from the file's bytes to the straightened page


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="where npm's packages are kept")
    parser.add_argument("--postal", type=Path, help="usps.test.gz, or usps.train.gz for tuning")
    parser.add_argument("--sheets", type=int, default=200, help="for each source and camera")
    parser.add_argument("--cameras", nargs="+", choices=CAMERAS, default=list(CAMERAS))
    parser.add_argument("--rules", default="senior-games")
    parser.add_argument("--teams", type=int, choices=(2, 3), default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder in which to reuse straightened pages")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from benchmarks.filled_sheets import postal_digits

    sources = {"MNIST's test set": mnist(options.data, "t10k")}
    if options.postal:
        sources[options.postal.name] = postal_digits(options.postal)
    rules, all_met = load_rules(options.rules), True
    for camera in options.cameras:
        for column, (source, samples) in enumerate(sources.items()):
            print(f"{source}, {camera}, {options.sheets} sheets", flush=True)
            tally = Tally(rules)
            for case in cases(options, source, samples, camera):
                started = time.perf_counter()
                reading = case.found and read_sheet(rules, [case.found])
                tally.add(case, reading, time.perf_counter() - started)
            # The targets are a phone's, and a webcam's figures are only reported.
            all_met &= tally.report(column if camera == "phone" else None)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
    print(f"Peak memory, with Django and the simulated printing and camera: {peak} MB")
    return 0 if all_met else 1


def cases(
    options: argparse.Namespace, source: str, samples: Samples, camera: str
) -> Iterator[Case]:
    for number in range(options.sheets):
        name = (
            f"{source} {camera} {Path(options.rules).stem} {options.teams} {options.seed} {number}"
        )
        file = options.keep and options.keep / name
        if file and file.exists():
            yield Case(*pickle.loads(file.read_bytes()))
            continue
        case = photographed(options.rules, options.teams, samples, camera, Random(name))
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(tuple(case)))
        yield case


def photographed(preset: str, teams: int, samples: Samples, camera: str, chance: Random) -> Case:
    from benchmarks.filled_sheets import Hand, play
    from tests.paper import fill

    rules = load_rules(preset)
    truth, slips = play(rules, teams, chance)
    page = chance.choice(blank_pages(preset, teams))
    paper = fill(page, Hand(rules, truth, samples, chance).ink_for)
    jpeg = photograph(paper, chance.getrandbits(32), CAMERAS[camera])
    started = time.perf_counter()
    try:
        found = find_sheet(next(pictures_in(jpeg)))
    except Unreadable:
        found = None
    assert found is None or found.code == page.code
    return Case(truth, slips, found, time.perf_counter() - started)


@cache
def blank_pages(preset: str, teams: int) -> Sequence:
    """Three tables' sheets on each size of paper."""
    from tests.builders import make_event, seat
    from tests.paper import printed_pages

    call_command("migrate", verbosity=0)
    pages = []
    for paper in ("letter", "a4"):
        event = make_event(3 * teams, preset, name=paper, paper=paper)
        seat(event, *(tuple(range(n * teams + 1, (n + 1) * teams + 1)) for n in range(3)))
        pages += printed_pages(event, game=1)
    return pages


class Tally:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.hits: Counter[str] = Counter()
        self.tries: Counter[str] = Counter()
        self.keys: list[int] = []
        self.seconds: list[float] = []

    def count(self, name: str, is_hit: bool) -> None:
        self.hits[name] += is_hit
        self.tries[name] += 1

    def add(self, case: Case, reading: SheetReading | None, seconds: float) -> None:
        self.count("Sheets found", reading is not None)
        if reading is None:
            return
        self.seconds.append(case.seconds + seconds)
        keys, wrong, asked = 1, set(), set()
        for box in reading.boxes:
            true = case.truth.get((box.side, box.round, box.field), 0)
            is_right = (box.value or 0) == true
            self.count("Boxes right", is_right)
            self.count("Boxes asked about", not box.sure)
            self.count("Boxes wrong and sure", box.sure and not is_right)
            if not is_right:
                wrong.add((box.side, box.round))
            if not box.sure:
                asked.add((box.side, box.round))
                keys += 1 if is_right else 1 + len(str(true))
        self.keys.append(keys)
        findings = check_sheet(self.rules, reading.as_sheet("012"[: case.found.code.grid.teams]))
        for side, number in {(box.side, box.round) for box in reading.boxes if box.round}:
            row = (side, number)
            levels = {
                f.level for f in findings if f.round == number and f.team in (None, str(side))
            }
            self.count("Rounds wrong with nothing asked", row in wrong and row not in asked)
            if row in case.slips:
                self.count("Players' slips shown", "mismatch" in levels)
                self.count("Slips shown or asked about", "mismatch" in levels or row in asked)
            else:
                name = "Sound rounds given a finding, with every box sure"
                self.count(name, bool(levels) and row not in asked)

    def report(self, column: int | None) -> bool:
        """Prints the figures, and says whether they meet the targets in that column."""
        all_met = True
        for name in (*TARGETS, "Slips shown or asked about", "Boxes wrong and sure"):
            share, is_met = self.hits[name] / max(self.tries[name], 1), True
            if column is not None and name in TARGETS:
                target = TARGETS[name][column]
                is_met = share <= target if target < 0.5 else share >= target
            counts = f"{self.hits[name]} of {self.tries[name]}"
            print(f"  {name}: {share:.2%} ({counts}){'' if is_met else '  MISSED'}")
            all_met &= is_met
        if self.keys:
            print(f"  Keys a sheet: median {median(self.keys):g}, most {max(self.keys)}")
            seconds = f"median {median(self.seconds):.2f}, most {max(self.seconds):.2f}"
            print(f"  Seconds from the file to its reading: {seconds}", flush=True)
        return all_met


if __name__ == "__main__":
    sys.exit(main())
