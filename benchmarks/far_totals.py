"""How often a total alone is questioned, rightly and wrongly: `python -m benchmarks.far_totals`.

Each simulated sheet is tried as game totals, against a field drawn from the other sheets.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from rules.files import load_rules, preset_names
from scoring.far_totals import far_totals
from scoring.sheet import WRITTEN_TOTAL, Entry, Sheet
from scoring.simulator import simulate_sheet
from scoring.totals import score_sheet

SHEETS_IN = (0, 1, 3, 10, 40)


def typings(total: int) -> Iterator[tuple[str, int]]:
    yield "right", total
    yield "a digit too many", total * 10
    yield "a digit too few", total // 10
    first, second, *rest = f"{abs(total):02}"
    if abs(int(first) - int(second)) > 1:
        yield "first two changed over", int("".join([second, first, *rest]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=200, help="to simulate for each preset")
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    for name in preset_names():
        rules, luck = load_rules(name), random.Random(options.seed)
        games = [
            list(score_sheet(rules, simulate_sheet(rules, ("1", "2"), luck)).values())
            for _ in range(options.sheets)
        ]
        asked = defaultdict(list)
        for index, (total, opponent) in enumerate(games):
            for sheets_in in SHEETS_IN:
                others = luck.sample(games[:index] + games[index + 1 :], sheets_in)
                field = [each for game in others for each in game]
                for kind, typed in typings(total):
                    pairs = (("1", typed), ("2", opponent))
                    entries = tuple(Entry(None, team, {WRITTEN_TOTAL: n}) for team, n in pairs)
                    asked[kind].append(any(far_totals(rules, Sheet(("1", "2"), entries), field)))
        print(f"{name}:", ", ".join(f"{kind} {fmean(each):.1%}" for kind, each in asked.items()))


if __name__ == "__main__":
    main()
