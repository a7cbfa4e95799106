"""The figures beside their targets, as Markdown."""

import os
import platform
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from benchmarks.speed.comparison import RELEASE, Comparison
from benchmarks.speed.crowd import SCORERS, SECONDS_TO_SHOW
from benchmarks.speed.run import Effort, Measured
from benchmarks.speed.stalled import CLIENTS

SAVE_MS = {24: 50, 200: 100, 2000: 500}
MOST_GROWTH = 12
TIMES_THE_RELEASE = 5

# Each row's time, for comparing one size with another.
TIMES: dict[str, Callable[[Any], float]] = {
    "save": float,
    "check": float,
    "crowd": lambda busy: busy.save_ms,
    "pages": lambda costs: max(cost.ms for cost in costs.values()),
    "import": float,
}


def report(sizes: list[Measured], effort: Effort) -> str:
    heads = [f"{size.teams:,} teams" for size in sizes]
    main = _table(["Work", "Target", *heads, "Holds"], _rows(sizes, effort))
    errors = [
        f"Error at {size.teams:,} teams: {error}"
        for size in sizes
        for error in sorted(set(size.figures["crowd"].errors))[:5]
    ]
    return "\n\n".join([main, *errors])


def comparison_table(found: Comparison) -> str:
    rows = [
        [
            work, f"{TIMES_THE_RELEASE} times {RELEASE}", f"{ours:,.0f}/s ({ours / old:.1f} times)",
            f"{old:,.0f}/s", f"{ceiling:,.0f}/s", _verdict([ours >= TIMES_THE_RELEASE * old]),
        ]
        for work, (ours, old, ceiling) in found.rates.items()
    ]  # fmt: skip
    ours, old = found.save_ms
    work = "Save a sheet, until the new standings are served"
    rows.append([work, "no slower", f"{ours:.0f} ms", f"{old:.0f} ms", "", _verdict([ours <= old])])
    for how, ms in found.stalled_ms.items():
        work = f"The slowest save or page beside {CLIENTS} clients that {how}"
        rows.append([work, "1 s", f"{ms:,.0f} ms", "", "", _verdict([ms <= 1000])])
    heads = [f"At {found.teams} teams", "Target", "Result", RELEASE, "Ceiling", "Holds"]
    return _table(heads, iter(rows))


def pages_table(sizes: list[Measured]) -> str:
    costs = [size.figures["pages"] for size in sizes]
    slowest_first = sorted(costs[-1], key=lambda name: -costs[-1][name].ms)
    return _table(
        ["Page", *(f"{size.teams:,} teams" for size in sizes)],
        (
            [name, *(f"{each[name].ms:,.0f} ms, {each[name].queries} queries" for each in costs)]
            for name in slowest_first
        ),
    )


def _rows(sizes: list[Measured], effort: Effort) -> Iterator[list[str]]:
    def row(work: str, target: str, name: str, show: Callable, holds: Callable, at=None) -> list:
        """`holds` is asked at the sizes in `at`, or at every size."""
        asked = [size for size in sizes if at is None or size.teams in at]
        verdict = _verdict([holds(s.figures[name], s.teams) for s in asked]) if holds else ""
        return [work, target, *(show(size.figures[name]) for size in sizes), verdict]

    def in_ms(figure: float) -> str:
        return f"{figure:,.0f} ms"

    def in_seconds(figure: float) -> str:
        return f"{figure / 1000:.1f} s"

    yield row(
        "Save a sheet, until the new standings are served", "50, 100 and 500 ms", "save",
        in_ms, lambda ms, teams: ms <= SAVE_MS[teams], at=SAVE_MS,
    )  # fmt: skip
    yield row("Live check, 95th percentile", "30 ms", "check", in_ms, lambda ms, _: ms <= 30)
    yield row(
        f"{effort.phones} phones, {SCORERS} scorers and a PDF: saves, 95th percentile",
        "no error; 300 ms", "crowd",
        lambda b: f"{b.save_ms:,.0f} ms; {len(b.errors)} errors in {b.polls + b.saves:,}",
        lambda busy, _: busy.save_ms < 300 and not busy.errors,
    )  # fmt: skip
    yield row(
        "Meanwhile, from a save until a phone shows it, 95th percentile", "5 s at 200", "crowd",
        lambda busy: f"{busy.show_seconds:.1f} s".replace("inf", f"over {SECONDS_TO_SHOW}"),
        lambda busy, _: busy.show_seconds <= 5, at=[200],
    )  # fmt: skip
    yield row(
        f"The slowest of {len(sizes[-1].figures['pages'])} pages", "500 ms at 2,000", "pages",
        lambda costs: "{1.ms:,.0f} ms ({0})".format(*max(costs.items(), key=lambda c: c[1].ms)),
        lambda costs, _: TIMES["pages"](costs) < 500, at=[2000],
    )  # fmt: skip

    def more_queries(costs: dict) -> list[str]:
        smallest = sizes[0].figures["pages"]
        return [name for name, cost in costs.items() if cost.queries != smallest[name].queries]

    yield row(
        f"Pages whose number of queries differs from {sizes[0].teams} teams", "none", "pages",
        lambda costs: ", ".join(more_queries(costs)) or "none",
        lambda costs, _: not more_queries(costs),
    )  # fmt: skip
    yield row(
        "Import the teams and their sheets, checked", "45 s at 2,000", "import",
        in_seconds, lambda ms, _: ms <= 45_000, at=[2000],
    )  # fmt: skip
    yield from _growth(sizes)
    yield row("Second start, to the first page", "3 s", "start", in_seconds, lambda t, _: t <= 3000)
    yield row(
        "Server and worker, idle", "250 MB", "idle", "{:.0f} MB".format, lambda m, _: m <= 250
    )
    yield row(
        "First load of the standings", "150 kB", "weight",
        "{:.0f} kB".format, lambda kilobytes, _: kilobytes <= 150,
    )  # fmt: skip


def _growth(sizes: list[Measured]) -> Iterator[list[str]]:
    """Each size against the one before it, for the row that grew most."""
    measures = {
        "time": lambda size, name: TIMES[name](size.figures[name]),
        "memory": lambda size, name: size.megabytes[name],
    }
    for what, of in measures.items():
        steps = list(pairwise(sizes))
        worst = [max((of(big, n) / of(small, n), n) for n in TIMES) for small, big in steps]
        judged = [
            growth <= MOST_GROWTH
            for (growth, _), (small, big) in zip(worst, steps, strict=True)
            if big.teams == 10 * small.teams
        ]
        cells = [f"{growth:.1f} times ({name})" for growth, name in worst]
        work = f"Most growth in {what} from the size before, of the rows above"
        yield [work, f"{MOST_GROWTH} times for ten times the teams", "", *cells, _verdict(judged)]


def _verdict(judged: list[bool]) -> str:
    return ("yes" if all(judged) else "NO") if judged else "not run at that size"


def _table(heads: list[str], rows: Iterator[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heads, ["---"] * len(heads), *rows))


def machine() -> str:
    return (
        f"{platform.system()}, {os.cpu_count()} cores shared by the server and its clients, "
        f"Python {platform.python_version()}. The methods are in docs/performance.md."
    )
