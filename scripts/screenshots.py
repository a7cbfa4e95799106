"""Make the manual's pictures from the demo event: python -m scripts.screenshots"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.server import CHECKOUT, Server

IMAGES = CHECKOUT / "docs" / "images"
LAPTOP, PHONE, TV = (1366, 768), (390, 700), (1280, 720)
# A sheet on which 780 was typed as 870.
ROUNDS = [
    ["2", "2", "1", "3", "1", "", "780", "45", "4235"],
    ["1", "3", "", "2", "", "1", "615", "120", "1995"],
    ["3", "2", "1", "1", "1", "", "870", "30", "4550"],
]


def keep(name: str, png: bytes) -> None:
    (IMAGES / f"{name}.png").write_bytes(png)


def photograph(page: Page, name: str, path: str, size: tuple[int, int] = LAPTOP) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"/e/demo/{path}")
    page.wait_for_timeout(500)
    keep(name, page.screenshot())


def photograph_a_slip(page: Page) -> None:
    page.set_viewport_size({"width": 1366, "height": 848})  # room for the finding as well
    page.goto("/e/demo/run/sheets/3/10/")
    page.keyboard.type("".join(f"{box}\n" for boxes in ROUNDS for box in boxes))
    page.get_by_text("Does not add up").wait_for()
    keep("sheet", page.screenshot())


def photograph_a_reading(page: Page) -> None:
    page.set_viewport_size({"width": 1366, "height": 848})
    page.goto("/e/demo/run/sheets/pictures/next/")
    page.locator(".is-doubt svg").first.wait_for()
    page.wait_for_timeout(500)
    keep("reading", page.screenshot())


def photograph_a_club(page: Page) -> None:
    page.goto("/")
    page.get_by_role("button", name="See a demo club").click(timeout=120_000)
    page.get_by_role("button", name="Start this week").click(timeout=120_000)
    page.locator("#arrivals").wait_for()
    for count, person in enumerate(page.locator("#arrivals button").all()[:14], 1):
        person.click()
        page.locator("#count").get_by_text(f"{count} p").wait_for()
    keep("who-came", page.screenshot())


def photograph_paper(server: Server, name: str, kind: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "paper.pdf")
        server.command("report", "demo", kind, "-o", pdf)
        first_page = ["pdftoppm", "-png", "-singlefile", "-scale-to", "1100", pdf]
        keep(name, subprocess.run(first_page, capture_output=True, check=True).stdout)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with Server("--demo", port=8000) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        desk, hall = (browser.new_page(base_url=server.url) for _ in range(2))
        desk.goto(server.coordinator_link)
        photograph(desk, "today", "run/")
        photograph_a_reading(desk)
        photograph_a_slip(desk)
        photograph(hall, "tv", "tv/", TV)
        photograph(hall, "phone", "teams/5/", PHONE)
        photograph(hall, "standings", "standings/", PHONE)
        photograph(hall, "chart", "chart/?team=5")
        photograph(desk, "house-rules", "run/rules/")
        photograph_paper(server, "scoresheet", "scoresheets")

        desk.goto("/e/demo/run/")
        for _ in range(2):
            with desk.expect_navigation():
                desk.get_by_role("button", name="Fill in simulated sheets").click()
        server.command("finalize", "demo")
        photograph(desk, "medals", "run/medals/")
        photograph(hall, "podium", "tv/", TV)
        photograph_paper(server, "certificate", "certificates")
        photograph_a_club(desk)


if __name__ == "__main__":
    main()
