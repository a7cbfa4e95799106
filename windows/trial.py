"""Installs the download and does the coordinator's job on it, under Wine or on a spare Windows."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl
import psutil
from bs4 import BeautifulSoup
from PIL import ImageGrab

from tests.form_fields import sent_by
from tests.server import CHECKOUT, Browser, survivors
from windows import computer
from windows.build import SETUP, STICK
from windows.computer import DATA, HOME, IS_WINE, PROGRAM, SHORTCUTS, wait_for

RELEASED = CHECKOUT / "tests/released/1.0/finalised"
TEAMS = [["Γιώργος Παπάς", "Łucja Wójcik"], ["Ann Lee", "Bob Ray"]]
TEAMS += [["Cy Fox", "Di Poe"], ["Zoë Núñez", "Ed Orr"]]  # all made up


class Trial:
    def __init__(self, scratch: Path, pictures: Path | None) -> None:
        self.scratch, self.pictures, self.browser = scratch, pictures, Browser()
        self.links = scratch / "links.txt"
        self.links.touch()
        (scratch / "browser.bat").write_text('@>>"%~dp0links.txt" echo %1\n')
        os.environ["BROWSER"] = computer.on_windows(scratch / "browser.bat")

    def install_over_the_first_releases_data(self) -> None:
        DATA.mkdir(parents=True)
        shutil.copyfile(RELEASED / "backup.sqlite3", DATA / "handfoot.sqlite3")
        self.install()
        assert all(shortcut.exists() for shortcut in SHORTCUTS)
        assert {"python", "tk", "Django", "numpy"} <= set(os.listdir(PROGRAM / "licences"))  # noqa: PTH208

    def start_from_the_shortcut(self) -> None:
        self.start(SHORTCUTS[0], DATA)
        assert list(DATA.glob("backups/*before-upgrade*"))
        for slug, then in json.loads((RELEASED / "standings.json").read_text("utf-8")).items():
            now = self.standings(slug)["standings"]
            assert all(a.items() >= b.items() for a, b in zip(now, then["standings"], strict=True))

    def start_it_twice(self) -> None:
        self.start(SHORTCUTS[1], DATA)
        wait_for("the second to end", lambda: len(computer.running("handfoot.window")) == 1)

    def import_a_workbook(self) -> None:
        self.command("create_event", "cup", "--games", 1, "--name", "Coupe d’été")
        workbook = openpyxl.Workbook()
        for row in [["Player 1", "Player 2"], *TEAMS]:
            workbook.active.append(row)
        workbook.save(roster := self.scratch / "roster.xlsx")
        page = self.browser.get(f"{self.site}/e/cup/run/import/teams/", timeout=60)
        preview = self.press(page, "Show the preview", files={"file": roster.open("rb")})
        self.press(preview, "Add 4 teams")
        teams = json.loads(self.command("teams", "cup", "--json"))["teams"]
        assert [team["players"] for team in teams] == TEAMS
        assert TEAMS[0][0] in self.command("teams", "cup")

    def seat(self) -> None:
        self.press(self.browser.get(f"{self.site}/e/cup/run/check-in/", timeout=60), "Every")
        self.tables = [
            t["teams"] for t in json.loads(self.command("seat", "cup", "--json"))["tables"]
        ]

    def save_a_sheet(self) -> None:
        page = self.browser.get(f"{self.site}/e/cup/run/sheets/1/1/", timeout=60)
        totals = {"game-s1-written_total": 16000, "game-s2-written_total": 12000}
        self.press(page, "Save sheet", totals)
        assert self.points_at(1) == [16000, 12000]

    def read_a_photograph(self) -> None:
        event, jpeg = self.scratch / "cup.json", self.scratch / "sheet.jpg"
        self.command("export_event", "cup", "-o", event)
        photograph = [sys.executable, "-m", "windows.photograph", event, "2", jpeg]
        written = json.loads(subprocess.check_output(photograph, cwd=CHECKOUT))
        desk = f"{self.site}/e/cup/run/sheets/"
        board = self.browser.get(desk, timeout=60)
        self.press(board, "Send them", files={"pictures": jpeg.open("rb")})

        def reading():
            page = self.browser.get(f"{desk}pictures/next/", timeout=60)
            return "/pictures/" in page.url and page

        page = wait_for("the reading", reading)
        _, read = sent_by(BeautifulSoup(page.text, "html.parser").find(id="save"), page.url)
        boxes = {name: value for name, value in written.items() if name.endswith("written_total")}
        assert len(boxes) == 8 and all(read[name] == [boxes[name]] for name in boxes), read
        self.press(page, "Save", written)
        assert self.points_at(2) == [15260, 4060]

    def finalise(self) -> None:
        self.press(self.browser.get(f"{self.site}/e/cup/run/medals/", timeout=60), "Finalise the")
        self.final = self.standings("cup")["standings"]
        assert (self.final[0]["team"], self.final[0]["medal"]) == (self.tables[0][0], "gold")
        assert list(DATA.glob("backups/*after-finalising*"))

    def get_a_certificate(self) -> None:
        def answer():
            found = self.browser.get(f"{self.site}/e/cup/run/print/certificates.pdf", timeout=60)
            return found.status_code == 200 and found

        certificates = wait_for("the certificates", answer)
        if IS_WINE:  # it has no Edge, so the browser is given the pages to print
            assert "Print these pages" in certificates.text
            assert self.final[0]["players"][0] in certificates.text
        else:
            assert certificates.content.startswith(b"%PDF")

    def kill_and_restart(self) -> None:
        (window,), workers = computer.running("handfoot.window"), self.wait_for_worker()
        window.kill()
        assert survivors([window, *workers], seconds=60) == []
        self.start(SHORTCUTS[0], DATA)
        assert self.standings("cup")["standings"] == self.final

    def upgrade_while_it_runs(self) -> None:
        started = computer.running("handfoot.window") + self.wait_for_worker()
        self.install()
        assert survivors(started) == []
        assert len(list(DATA.glob("backups/*before-upgrade*"))) == 2
        self.start(SHORTCUTS[0], DATA)
        assert self.standings("cup")["standings"] == self.final

    def close_the_window(self) -> None:
        started = computer.running("handfoot.window") + self.wait_for_worker()
        self.command("create_event", "last-minute")
        for key in ("Close", "Tab", "Enter"):
            computer.python(CHECKOUT / "windows/press.py", key)
            self.look(f"stop-{key}")
        assert survivors(started, seconds=120) == []
        assert b"last-minute" in max(DATA.glob("backups/*.sqlite3")).read_bytes()

    def uninstall(self) -> None:
        before = {file: file.read_bytes() for file in DATA.rglob("*") if file.is_file()}
        computer.launch(PROGRAM / "uninstall.exe", "/S")
        wait_for("it to go", lambda: not any(map(Path.exists, (PROGRAM, *SHORTCUTS))))
        kept = {file: data for file, data in before.items() if file.suffix != ".lock"}
        assert all(file.read_bytes() == data for file, data in kept.items())

    def run_from_a_stick(self) -> None:
        stick = self.scratch / "clé USB/handfoot"
        shutil.unpack_archive(STICK, stick.parent)
        computer.mend_for_wine(stick)
        self.start(stick / "handfoot.exe", stick / "data")
        started = computer.running("handfoot.window")
        for command in (["create_event", "away"], ["close_window"]):
            computer.run("cmd", "/c", stick / "handfoot.cmd", *command)
        assert survivors(started, seconds=120) == []
        for folder in (stick / "data/backups", HOME / "handfoot-backups"):
            assert b"away" in max(folder.glob("*.sqlite3")).read_bytes()

    def install(self) -> None:
        computer.launch(SETUP, "/S")
        computer.mend_for_wine(PROGRAM)

    def start(self, file: Path, data: Path) -> None:
        """Waits until handfoot opens the browser, and signs in by the link that it opens."""
        before = len(self.links.read_text().split())
        computer.double_click(file)
        wait_for("the window", lambda: computer.running("handfoot.window"))

        def firewall_is_explained() -> bool:
            if (data / "server.lock").exists():
                self.look("firewall")
                computer.python(CHECKOUT / "windows/press.py", "Enter")
                time.sleep(2)
            return (data / "firewall-explained.txt").exists()

        if not (data / "firewall-explained.txt").exists():
            wait_for("the word on the firewall", firewall_is_explained)
        link, *_ = wait_for("the browser", lambda: self.links.read_text().split()[before:])
        self.browser, self.site = Browser(), link.partition("/sign-in/")[0]
        assert "Create an event" in self.browser.get(link, timeout=120).text
        self.look("running")

    def wait_for_worker(self) -> list[psutil.Process]:
        def is_well() -> bool:
            return self.browser.get(f"{self.site}/healthz", timeout=60).json()["status"] == "ok"

        wait_for("the worker", is_well)
        return wait_for("the worker's process", lambda: computer.running("handfoot.worker"))

    def command(self, *arguments: object) -> str:
        return computer.python("-m", "handfoot", *arguments)

    def standings(self, slug: str) -> dict:
        return self.browser.get(f"{self.site}/e/{slug}/standings.json", timeout=60).json()

    def points_at(self, table: int) -> list[int]:
        points = {row["team"]: row["points"] for row in self.standings("cup")["standings"]}
        return [points[team] for team in self.tables[table - 1]]

    def press(self, page, words: str, typed: dict | None = None, **options):
        buttons = BeautifulSoup(page.text, "html.parser")("button")
        button = next((each for each in buttons if words in each.get_text()), None)
        assert button, f"{page.url} has no {words!r}, but {[b.get_text() for b in buttons]}"
        address, fields = sent_by(button, page.url)
        answer = self.browser.submit(
            address, fields | (typed or {}), allow_redirects=True, **options
        )
        answer.raise_for_status()
        return answer

    def look(self, name: str) -> None:
        if self.pictures:
            time.sleep(2)
            ImageGrab.grab().save(self.pictures / f"{name}.png")


STEPS = (
    Trial.install_over_the_first_releases_data, Trial.start_from_the_shortcut, Trial.start_it_twice,
    Trial.import_a_workbook, Trial.seat, Trial.save_a_sheet, Trial.read_a_photograph,
    Trial.finalise, Trial.get_a_certificate, Trial.kill_and_restart,
    Trial.upgrade_while_it_runs, Trial.close_the_window, Trial.run_from_a_stick, Trial.uninstall,
)  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for pictures of the window")
    pictures = parser.parse_args().pictures
    if DATA.exists() or PROGRAM.exists():
        parser.error(
            "handfoot has been used on this computer. The trial needs one where it has not."
        )
    for name in [name for name in os.environ if name.startswith(("HANDFOOT_", "DJANGO_"))]:
        del os.environ[name]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        trial = Trial(Path(scratch), pictures)
        for step in STEPS:
            began = time.monotonic()
            try:
                step(trial)
            except BaseException:
                trial.look("failure")
                for log in DATA.glob("*.log"):
                    print(log.read_text("utf-8"))
                raise
            print(
                f"{time.monotonic() - began:4.0f} s  {step.__name__.replace('_', ' ')}", flush=True
            )


if __name__ == "__main__":
    main()
