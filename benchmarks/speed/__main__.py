"""Measure every speed target on simulated events, and print the figures with their method.

python -m benchmarks.speed [--quick] [--teams N ...] [--pages]
"""

import argparse
import shutil

from benchmarks.speed.report import pages_table, report
from benchmarks.speed.run import FULL, QUICK, measure

SMALLEST_FIELD = 12  # a table for each scorer, and two more


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="small and short, to try it out")
    parser.add_argument("--teams", type=int, nargs="+", metavar="N", help="other sizes of field")
    parser.add_argument("--pages", action="store_true", help="also list every page's cost")
    options = parser.parse_args()
    effort = QUICK if options.quick else FULL
    sizes = sorted(options.teams or effort.sizes)
    if any(teams < SMALLEST_FIELD or teams % 2 for teams in sizes):
        parser.error(f"a field is an even number of teams, from {SMALLEST_FIELD}")
    if not shutil.which("wrk"):
        parser.error("install wrk first, which sends the load")
    measured = [measure(teams, effort) for teams in sizes]
    print(report(measured, effort))
    if options.pages:
        print(f"\n{pages_table(measured)}")


if __name__ == "__main__":
    main()
