"""The figures beside their targets, as Markdown."""

import os
import platform
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from benchmarks.speed.crowd import SCORERS, SECONDS_BETWEEN_SAVES
from benchmarks.speed.field import GAMES
from benchmarks.speed.run import SECONDS_TO_SETTLE, Effort, Measured
from benchmarks.speed.throughput import CONNECTIONS
from events.wording import counted

SAVE_MS = {24: 50, 200: 100, 2000: 500}
MOST_GROWTH = 12
RATES = {"poll": "An unchanged standings poll", "page": "The standings page", "json": "Its JSON"}

# Each row's time, for comparing one size with another.
TIMES: dict[str, Callable[[Any], float]] = {
    "rates": lambda rates: 1 / min(rate.ours for rate in rates.values()),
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
    return "\n\n".join([main, *errors, _method(effort)])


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

    for key, work in RATES.items():
        yield row(
            work, "70% of the baseline at 200", "rates",
            lambda r, k=key: f"{r[k].ours / r[k].baseline:.0%} ({r[k].ours:,.0f}/s)",
            lambda r, _, k=key: r[k].ours >= 0.7 * r[k].baseline, at=[200],
        )  # fmt: skip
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
        "Meanwhile, between a phone's updates, 95th percentile", "none", "crowd",
        lambda busy: f"{busy.refresh_seconds:.0f} s", None,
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


def _method(effort: Effort) -> str:
    return f"""Method: {platform.system()}, {os.cpu_count()} cores shared by the server and its \
clients, Python {platform.python_version()}.
Each size has its own `handfoot serve` on SQLite, with {GAMES} games of simulated sheets.

- Requests a second: wrk with {CONNECTIONS} connections and no compression; the median of \
{counted(effort.runs, "run")} of {effort.wrk_seconds} s,
  taken in turn with the baseline. The baseline is a Django view in the same server, behind the same
  middleware, that returns fixed bytes of the same length and reads no database.
- Save: the median of {effort.saves} posts of the desk's form, each followed by a fetch of the \
standings page.
- Live check: one request after each box of {counted(effort.runs, "sheet")}.
- Busy hall: {effort.crowd_seconds} s. Half of the phones are on the standings and half on team \
pages, polling as those
  pages ask. Each scorer saves about every {SECONDS_BETWEEN_SAVES} s, and the standings PDF is \
asked for every 3 s.
- Pages: every route that answers GET, but for documents and downloads. Each is fetched just after a
  save, so nothing is cached; the median of {effort.runs}.
- Import: `import_teams` and `import_sheets`, with the start of each command.
- Memory: resident, in the server and its worker, or in the command; sampled four times a second.
- Second start: `handfoot serve` on the existing data, until the standings arrive. It leaves out
  the check that `./start` makes of its environment. Idle is {SECONDS_TO_SETTLE} s after that.
- First load: the page, what it links and what its stylesheets name, compressed, with headers."""
