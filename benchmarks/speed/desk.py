"""A scorer at the desk's form: saving sheets, and the live check while typing."""

import itertools
import secrets
import statistics
from dataclasses import replace

from bs4 import BeautifulSoup

from benchmarks.scoring_desk import RULES
from benchmarks.speed.field import GAMES, SLUG, Field
from benchmarks.speed.measuring import milliseconds, percentile_95
from scoring.sheet import Sheet
from scoring.simulator import simulate_sheet
from tests.server import Browser, Server


class Desk:
    """Keeps correcting one table's sheet of the last game, so that every save moves the points."""

    def __init__(self, server: Server, browser: Browser, field: Field, table: int) -> None:
        self.browser, self.sheet = browser, field.sheets[table]
        self.standings = f"{server.url}/e/{SLUG}/standings/"
        self.address = f"{server.url}/e/{SLUG}/run/sheets/{GAMES}/{table}/"
        others = [simulate_sheet(RULES, self.sheet.teams, field.rng) for _ in range(3)]
        self._sheets = itertools.cycle([_first_round_from(other, self.sheet) for other in others])
        page = BeautifulSoup(browser.get(self.address).text, "html.parser")
        self.base = int(page.select_one("[name=base]")["value"])

    def save(self, why: str = "Simulated correction") -> None:
        sheet = next(self._sheets)
        fields = {**boxes_of(sheet), **self._hidden_fields(), "why": why}
        fields["form_token"] = f"{secrets.token_hex(8)}."  # so that it gets a receipt
        answer = self.browser.submit(self.address, fields)
        if answer.status_code != 302:
            raise RuntimeError(f"A save was answered with {answer.status_code}")
        self.base += 1

    def clear(self) -> None:
        fields = {"revision": 0, "base": self.base}
        self.browser.submit(f"{self.address}history/", fields).raise_for_status()

    def save_until_served(self, times: int) -> float:
        """The median milliseconds from pressing Save to holding the changed standings page."""
        phone, pages = Browser(), []

        def save_and_look() -> None:
            self.save()
            pages.append(phone.get(self.standings))

        taken = [milliseconds(save_and_look) for _ in range(times + 1)]
        if any(not page.ok or page.text == old.text for old, page in itertools.pairwise(pages)):
            raise RuntimeError("The standings did not change after a save.")
        return statistics.median(taken[1:])

    def live_check(self, sheets: list[Sheet]) -> float:
        """The 95th percentile in milliseconds, checking after every box of each sheet."""
        taken = []
        for sheet in sheets:
            typed = self._hidden_fields()
            for name, value in boxes_of(sheet).items():
                typed |= {name: value, "cursor": name}
                taken.append(milliseconds(lambda fields=typed: self._check(fields)))
        return percentile_95(taken)

    def _check(self, fields: dict[str, object]) -> None:
        self.browser.get(f"{self.address}check/", params=fields).json()["verdict"]

    def _hidden_fields(self) -> dict[str, object]:
        return {"base": self.base, "teams": " ".join(self.sheet.teams)}


def _first_round_from(other: Sheet, sheet: Sheet) -> Sheet:
    """A correction of one round. The desk would question a sheet that differs everywhere."""
    first = [entry for entry in other.entries if entry.round == 1]
    return replace(sheet, entries=(*first, *(each for each in sheet.entries if each.round != 1)))


def boxes_of(sheet: Sheet) -> dict[str, int]:
    return {
        f"r{entry.round}-s{sheet.teams.index(entry.team) + 1}-{key}": value
        for entry in sheet.entries
        for key, value in entry.boxes.items()
    }
