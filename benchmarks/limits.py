"""The largest files, charts and lists: seconds of CPU and peak memory, each in a new process.

python -m benchmarks.limits [lists] [refusals] [largest] [--data FOLDER]
"""

import argparse
import io
import json
import os
import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from uuid import UUID

import django

LISTS, LARGEST = (2000, 6), (5000, 30)  # teams and games
GIVEN = ("Margaret", "Harold", "Dolores", "Walter", "José", "Ruth", "Eugene", "Li", "Norma")
SYLLABLES = ("ab", "ber", "cho", "dal", "en", "fitz", "gar", "hol", "ka", "lin", "mu", "ro", "son")
Timed = Callable[[], object]


def write_field(folder: Path, teams: int, games: int) -> None:
    """An event file with a full sheet at every table. Every third team has a name."""
    from events.files.event_file import write_event
    from events.services.files.event_export import export_event
    from scoring.simulator import simulate_sheet
    from tests.builders import make_event, play

    seed, rng = make_event(2, game_count=games), random.Random(teams)
    play(seed, {1: 9000, 2: 8000})
    event = json.loads(export_event(seed))["event"]
    table = event["games"][0]["tables"][0]
    sheets = [simulate_sheet(seed.rules, ("0", "1"), rng) for _ in range(1000)]

    def name() -> str:
        return f"{rng.choice(GIVEN)} {''.join(rng.choices(SYLLABLES, k=3)).capitalize()}"

    def team(number: int) -> dict:
        names = {"name": "" if number % 3 else name(), "player_1": name(), "player_2": name()}
        keys = {f"person_{n}": str(UUID(int=2 * number + n)) for n in (1, 2)}
        return event["teams"][0] | names | keys | {"number": number}

    def played(number: int, pair: list[int]) -> dict:
        (revision,) = table["revisions"]
        entries = [
            {"round": entry.round, "team": str(pair[int(entry.team)]), "boxes": dict(entry.boxes)}
            for entry in rng.choice(sheets).entries
        ]
        written = revision["written"] | {"teams": list(map(str, pair)), "entries": entries}
        revisions = [revision | {"written": written}]
        return table | {"number": number, "teams": pair, "revisions": revisions}

    def game(number: int) -> dict:
        order = rng.sample(range(1, teams + 1), teams)
        tables = [played(n + 1, order[2 * n : 2 * n + 2]) for n in range(teams // 2)]
        return event["games"][0] | {"number": number, "tables": tables}

    event |= {
        "slug": f"field-{teams}",
        "teams": [team(number) for number in range(1, teams + 1)],
        "games": [game(number) for number in range(1, games + 1)],
    }
    event["people"] = [
        {"key": each[f"person_{n}"], "name": each[f"player_{n}"]}
        for each in event["teams"]
        for n in (1, 2)
    ]
    (folder / f"field-{teams}.json").write_bytes(write_event(event))


def importing(folder: Path, name: str) -> Timed:
    from django.core.management import call_command

    def run() -> str:
        said = io.StringIO()
        try:
            call_command("import_event", folder / name, stdout=said)
        except Exception as refusal:
            said.write(str(refusal))
        return f"{(folder / name).stat().st_size / 1e6:.0f} MB. {said.getvalue().strip()[:60]}"

    return run


def exporting(folder: Path, teams: int) -> Timed:
    from events.services.files.event_export import export_event

    return lambda: f"{len(export_event(field(teams))) / 1e6:.0f} MB"


def write_junk(folder: Path) -> None:
    from PIL import Image

    (folder / "junk.json").write_bytes(b"[" + b"{}," * 31_333_333 + b"{}]")
    Image.new("1", (1, 20_000_000)).save(folder / "thread.png")


def thin_logo(folder: Path) -> Timed:
    from events.errors import Refusal
    from events.printing.logo import as_logo

    def run() -> str:
        with suppress(Refusal):
            as_logo((folder / "thread.png").read_bytes())
            return "accepted"
        return "refused"

    return run


def chart(folder: Path, teams: int, after_standings: bool) -> Timed:
    from django.test import Client

    def get(page: str) -> str:
        response = Client(SERVER_NAME="localhost").get(f"/e/field-{teams}/{page}/")
        assert response.status_code == 200, response
        return f"{len(response.content) // 1000} kB"

    get("standings" if after_standings else "rules")
    return lambda: get("chart")


def printing(folder: Path, teams: int, kind: str) -> Timed:
    from events.printing.engine import make_pdf
    from events.printing.weasyprint_engine import warm_up
    from events.services.printing.printing import compose

    warm_up()

    def run() -> str:
        pdf = make_pdf(compose(field(teams), kind)).pdf
        (folder / f"{kind}.pdf").write_bytes(pdf)
        return f"{len(pdf) // 1000} kB"

    return run


def field(teams: int):
    from events.models import Event

    return Event.objects.get(slug=f"field-{teams}")


def in_child(label: str, prepare: Callable[..., Timed | None], *arguments: object) -> None:
    django.setup()
    from events.services.system.database import prepare_database

    prepare_database()
    if timed := prepare(*arguments):
        started = time.process_time()
        outcome = timed()
        seconds = time.process_time() - started
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak * (1 if sys.platform == "darwin" else 1024) // 10**6
        print(f"| {label} | {seconds:.2f} s | {megabytes:,} MB | {outcome} |", flush=True)


def measure(folder: Path, groups: list[str]) -> None:
    def step(label: str, prepare: Callable[..., Timed | None], *arguments: object) -> None:
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as child:
            child.submit(in_child, label, prepare, folder, *arguments).result()

    def bring_in(teams: int, games: int) -> None:
        if not (folder / f"field-{teams}.json").exists():
            step("", write_field, teams, games)
            step(f"Import {teams:,} teams, {games} games", importing, f"field-{teams}.json")
            step("Export it", exporting, teams)

    print("| Trial | CPU | Peak memory | Outcome |\n|---|---|---|---|", flush=True)
    if "lists" in groups:
        bring_in(*LISTS)
        for kind in ("standings", "medals", "check-in", "seating", "tally"):
            step(f"PDF at {LISTS[0]:,} teams: {kind}", printing, LISTS[0], kind)
    if "refusals" in groups:
        step("", write_junk)
        step("An event file of `{},`", importing, "junk.json")
        step("A logo of 1 by 20,000,000", thin_logo)
    if "largest" in groups:
        bring_in(*LARGEST)
        step("Its chart, first page after a save", chart, LARGEST[0], False)
        step("Its chart, opened from the standings", chart, LARGEST[0], True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=["lists", "refusals", "largest"])
    parser.add_argument("--data", type=Path, help="keep the events and PDFs here, and reuse them")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.data or Path(scratch)
        os.environ["HANDFOOT_DATA_DIR"] = str(folder)
        os.environ["DJANGO_SETTINGS_MODULE"] = "handfoot.settings"
        measure(folder, options.groups)


if __name__ == "__main__":
    main()
