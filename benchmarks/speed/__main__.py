"""Measure every speed target on simulated events, and print the figures.

python -m benchmarks.speed [--quick] [--teams N ...] [--pages] [--released CHECKOUT]
"""

import argparse
import shutil
from pathlib import Path

from benchmarks.speed.comparison import RELEASE, compare
from benchmarks.speed.report import comparison_table, machine, pages_table, report
from benchmarks.speed.run import FULL, QUICK, measure

SMALLEST_FIELD = 12  # a table for each scorer, and two more


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="small and short, to try it out")
    parser.add_argument("--teams", type=int, nargs="+", metavar="N", help="other sizes of field")
    parser.add_argument("--pages", action="store_true", help="also list every page's cost")
    parser.add_argument("--released", type=Path, help=f"a checkout of {RELEASE}; default: from git")
    options = parser.parse_args()
    effort = QUICK if options.quick else FULL
    sizes = sorted(options.teams or effort.sizes)
    if any(teams < SMALLEST_FIELD or teams % 2 for teams in sizes):
        parser.error(f"a field is an even number of teams, from {SMALLEST_FIELD}")
    if not shutil.which("wrk"):
        parser.error("install wrk first, which sends the load")
    turns = {"runs": effort.runs, "seconds": effort.wrk_seconds, "saves": effort.saves}
    compared = compare(200 if 200 in sizes else sizes[-1], options.released, **turns)
    print(machine(), comparison_table(compared), "", sep="\n\n", end="", flush=True)
    measured = [measure(teams, effort) for teams in sizes]
    print(report(measured, effort))
    if options.pages:
        print(f"\n{pages_table(measured)}")


if __name__ == "__main__":
    main()
