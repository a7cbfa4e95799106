"""A simulated event, written as files and brought in through the commands."""

import csv
import json
import random
from pathlib import Path

from benchmarks.scoring_desk import RULES
from benchmarks.speed.measuring import milliseconds
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL, Sheet
from scoring.simulator import simulate_sheet
from tests.server import Server

SLUG = "speed"
GAMES = 6
_GIVEN = ("Margaret", "Harold", "Dolores", "Walter", "José", "Ruth", "Eugene", "Li", "Norma")
_SYLLABLES = ("ab", "ber", "cho", "dal", "en", "fitz", "gar", "hol", "ka", "lin", "mu", "ro", "son")


class Field:
    """`sheets` holds the last game's sheets, by table."""

    def __init__(self, teams: int, folder: Path) -> None:
        self.teams, self.rng = teams, random.Random(teams)
        self.roster_file, self.sheet_file = folder / "roster.csv", folder / "sheets.csv"
        self.sheets: dict[int, Sheet] = {}
        self._write_roster()
        self._write_sheets()

    def bring_in(self, server: Server) -> float:
        """The milliseconds that both imports took, with the start of each command."""
        server.command("create_event", SLUG, "--games", GAMES, "--movement", "random")
        taken = milliseconds(lambda: server.command("import_teams", SLUG, self.roster_file))
        taken += milliseconds(lambda: server.command("import_sheets", SLUG, self.sheet_file))
        rows = json.loads(server.command("standings", SLUG, "--json"))["standings"]
        if sum(row["wins"] + row["ties"] + row["losses"] for row in rows) != self.teams * GAMES:
            raise RuntimeError("Some of the imported sheets do not count.")
        return taken

    def _name(self) -> str:
        surname = "".join(self.rng.choices(_SYLLABLES, k=3)).capitalize()
        return f"{self.rng.choice(_GIVEN)} {surname}"

    def _write_roster(self) -> None:
        rows = (f"{n},{self._name()},{self._name()}" for n in range(1, self.teams + 1))
        self.roster_file.write_text("\n".join(["team,player_1,player_2", *rows]), encoding="utf-8")

    def _write_sheets(self) -> None:
        boxes = [*RULES.lines, CARDS_PLAYED, CARDS_LEFT, WRITTEN_TOTAL]
        with self.sheet_file.open("w", newline="") as file:
            writer = csv.DictWriter(file, ["game", "table", "round", "team", *boxes], restval=0)
            writer.writeheader()
            for game in range(1, GAMES + 1):
                order = [str(n) for n in self.rng.sample(range(1, self.teams + 1), self.teams)]
                for table, pair in enumerate(zip(order[::2], order[1::2], strict=True), 1):
                    sheet = self.sheets[table] = simulate_sheet(RULES, pair, self.rng)
                    where = {"game": game, "table": table}
                    writer.writerows(
                        {**where, "round": entry.round, "team": entry.team, **entry.boxes}
                        for entry in sheet.entries
                    )
