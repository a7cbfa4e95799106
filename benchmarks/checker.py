"""How quick and how right the checker is: `python -m benchmarks.checker [FOLDER]`.

With no folder it simulates its own sheets under every preset. A folder holds sheet files named
legal-PRESET.csv, impossible-PRESET.csv and slips-PRESET.csv; the last has a `wrong_box` column.
Times are this thread's CPU time for one sheet. A cold time has the checker's caches emptied first.
"""

import argparse
import random
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from rules.files import load_rules, preset_names
from rules.schema import RuleSet
from scoring.checker import check_sheet
from tests.scoring.checker.cases import (
    KINDS,
    Case,
    legal_cases,
    made_impossible,
    read_cases,
    share_named,
    share_of_rounds,
    with_every_row_wrong,
    with_slip,
)

MEDIAN_MS, WORST_MS = 5, 50
MOST_UNUSUAL, NAMED_FIRST, NAMED_IN_THREE = 0.02, 0.80, 0.97

Result = tuple[str, bool]  # a figure in words, and whether it meets its target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--sheets", type=int, default=100, help="to simulate for each preset")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    met = []
    for name in preset_names():
        rules = load_rules(name)
        if options.folder:
            paths = {kind: options.folder / f"{kind}-{name}.csv" for kind in KINDS}
            sets = {kind: list(read_cases(rules, p)) for kind, p in paths.items() if p.exists()}
        else:
            sets = simulated(rules, options.sheets, random.Random(options.seed))
        for kind, cases in sets.items():
            print(f"{name}, {kind}, {len(cases)} sheets")
            for figure, is_met in (*accuracy(rules, kind, cases), *speed(rules, kind, cases)):
                print(f"  {figure}{'' if is_met else '  MISSED'}")
                met.append(is_met)
    if not met:
        parser.error(f"{options.folder} holds no legal-, impossible- or slips- file of a preset.")
    return 0 if all(met) else 1


def simulated(rules: RuleSet, count: int, rng: random.Random) -> dict[str, list[Case]]:
    legal = list(legal_cases(rules, count, rng))
    return {
        "legal": legal,
        "impossible": [made_impossible(rules, case, rng) for case in legal],
        "slips": [with_slip(rules, case, n, rng) for case in legal for n in case.sheet.rounds],
        "every row wrong": [with_every_row_wrong(rules, case, rng) for case in legal],
    }


def accuracy(rules: RuleSet, kind: str, cases: Sequence[Case]) -> Iterator[Result]:
    if kind == "legal":
        wolves, unusual = (share_of_rounds(rules, cases, lv) for lv in ("impossible", "unusual"))
        yield f"rounds called impossible: {wolves:.2%}", wolves == 0
        yield f"rounds called unusual: {unusual:.2%}", unusual < MOST_UNUSUAL
    elif kind == "impossible":
        caught = share_of_rounds(rules, cases, "impossible")
        yield f"rounds called impossible: {caught:.2%}", caught == 1
    elif kind == "slips":
        first, in_three = (share_named(rules, cases, among) for among in (1, 3))
        yield f"wrong box named first: {first:.2%}", first >= NAMED_FIRST
        yield f"wrong box among the first three: {in_three:.2%}", in_three >= NAMED_IN_THREE


def speed(rules: RuleSet, kind: str, cases: Sequence[Case]) -> Iterator[Result]:
    caches = {
        value
        for name, module in sys.modules.items()
        if name.startswith("scoring.")
        for value in vars(module).values()
        if hasattr(value, "cache_clear")
    }
    for state, emptied in (("warm", set()), ("cold", caches)):
        times = []
        for case in cases:
            for cache in emptied:
                cache.cache_clear()
            start = time.thread_time()
            check_sheet(rules, case.sheet)
            times.append(1000 * (time.thread_time() - start))
        middle, worst = median(times), max(times)
        figure = f"{state}: median {middle:.2f} ms, worst {worst:.1f} ms"
        # Sheets built to be the worst case answer only to the limit for the worst.
        yield figure, worst < WORST_MS and (middle < MEDIAN_MS or kind not in KINDS)


if __name__ == "__main__":
    sys.exit(main())
