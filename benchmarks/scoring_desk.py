"""Scorers who save sheets through the real form, and an audit of what the database then holds."""

import json
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace

import psycopg
from bs4 import BeautifulSoup, SoupStrainer

from rules import load_rules
from scoring.sheet import Sheet
from scoring.simulator import simulate_sheet
from scoring.totals import score_sheet
from tests.server import Browser, Server

RULES = load_rules("senior-games")
_SHEETS_EACH = 6


@dataclass
class Save:
    """One press of Save. Its `mark` goes in the reason box, to find the revision by."""

    mark: str
    table: int
    base: int
    sheet: Sheet
    status: int | None = None  # None: no answer came
    seconds: float = 0.0

    @property
    def acknowledged(self) -> bool:
        return self.status == 302


@dataclass(frozen=True)
class Hall:
    """An event with its first game seated."""

    server: Server
    slug: str
    tables: dict[int, tuple[str, ...]]

    @property
    def run(self) -> str:
        return f"{self.server.url}/e/{self.slug}/run"


def seat_hall(server: Server, *, teams: int, games: int = 3) -> Hall:
    slug = f"load-{time.time_ns()}"  # a PostgreSQL database may hold earlier runs
    roster = server.data_dir / "roster.csv"
    rows = (f"North{n} Player,South{n} Player" for n in range(teams))
    roster.write_text("\n".join(["player_1,player_2", *rows]))
    server.command("create_event", slug, "--games", games, "--movement", "random", "--seed", 1)
    server.command("import_teams", slug, roster)
    seating = json.loads(server.command("seat", slug, "--json"))["tables"]
    return Hall(server, slug, {t["table"]: tuple(map(str, t["teams"])) for t in seating})


class Scorer:
    """Brought in by link. No two scorers ever send the same sheet."""

    def __init__(self, hall: Hall, coordinator: Browser, number: int) -> None:
        self.hall, self.name, self.rng = hall, f"Scorer {number}", random.Random(number)
        self.saves: list[Save] = []
        self._sheets = [simulate_sheet(RULES, "12", self.rng) for _ in range(_SHEETS_EACH)]
        self._visits: Counter[int] = Counter()
        page = coordinator.submit(f"{hall.run}/scorers/", {"name": self.name, "role": "scorer"})
        token = page.text.split(f"{hall.server.url}/sign-in/")[1].partition("/")[0]
        self.browser = Browser()
        self.browser.get(f"{hall.server.url}/sign-in/{token}/", timeout=60).raise_for_status()

    def save_a_sheet(self) -> Save:
        """Open any table's sheet, and save another in its place."""
        table = self.rng.choice(list(self.hall.tables))
        address = f"{self.hall.run}/sheets/1/{table}/"
        page = self.browser.get(address, timeout=60)
        page.raise_for_status()
        only_base = SoupStrainer("input", attrs={"name": "base"})
        base = int(BeautifulSoup(page.text, "html.parser", parse_only=only_base).input["value"])
        self._visits[table] += 1
        sheet = self._sheets[self._visits[table] % _SHEETS_EACH]
        teams = self.hall.tables[table]
        boxes = {
            f"r{entry.round}-s{entry.team}-{key}": value
            for entry in sheet.entries
            for key, value in entry.boxes.items()
        }
        entries = tuple(replace(e, team=teams[int(e.team) - 1]) for e in sheet.entries)
        save = Save(f"{self.name} save {len(self.saves)}", table, base, Sheet(teams, entries))
        self.saves.append(save)
        started = time.perf_counter()
        fields = {**boxes, "teams": " ".join(teams), "base": base, "why": save.mark}
        fields["sure"] = 1  # or the desk asks before another paper replaces the sheet
        save.status = self.browser.submit(address, fields).status_code
        save.seconds = time.perf_counter() - started
        return save


def audit(hall: Hall, saves: list[Save]) -> list[str]:
    """Everything in the database that disagrees with what was sent and answered."""
    ours = f"""events_table t JOIN events_game g ON g.id = t.game_id AND g.number = 1
        JOIN events_event e ON e.id = g.event_id AND e.slug = '{hall.slug}'"""
    rows = query(
        hall.server,
        f"""SELECT r.why, t.number, r.number, CAST(r.written AS TEXT), r.id = t.revision_id
        FROM {ours} JOIN events_revision r ON r.table_id = t.id ORDER BY r.number""",
    )
    sent, stored = {save.mark: save for save in saves}, {row[0] for row in rows}
    faults = [f"{s.mark} was lost" for s in saves if s.acknowledged and s.mark not in stored]
    faults += [f"{s.mark} got {s.status}" for s in saves if s.status not in (None, 302, 409)]
    latest = {}
    for mark, table, number, written, is_current in rows:
        save = sent[mark]
        if save.status == 409:
            faults.append(f"{mark} was refused, yet stored")
        if (table, number) != (save.table, save.base + 1):
            faults.append(f"{mark} replaced a revision that its scorer had not seen")
        if json.loads(written) != save.sheet.as_json():
            faults.append(f"{mark} is not stored as it was sent")
        latest[table] = save if is_current else None
    seats = f"""SELECT t.number, m.number, s.total FROM {ours}
        JOIN events_seat s ON s.table_id = t.id JOIN events_team m ON m.id = s.team_id"""
    for table, team, total in query(hall.server, seats):
        if table in latest:
            save = latest[table]
            if not save or total != score_sheet(RULES, save.sheet)[str(team)]:
                faults.append(f"table {table} does not count its latest revision")
    log = f"""SELECT l.why FROM events_logentry l JOIN events_event e ON e.id = l.event_id
        WHERE e.slug = '{hall.slug}'"""
    if {why for (why,) in query(hall.server, log)} & sent.keys() != stored:
        faults.append("the log and the revisions disagree")
    return faults


def query(server: Server, sql: str) -> list[tuple]:
    """Straight from the database, so that the audit does not rest on the code that it audits."""
    if url := server.environment.get("HANDFOOT_DATABASE_URL"):
        database = psycopg.connect(url)
    else:
        file = (server.data_dir / "handfoot.sqlite3").as_uri()
        database = sqlite3.connect(f"{file}?mode=ro", uri=True, timeout=20)
    with closing(database):
        return database.execute(sql).fetchall()
