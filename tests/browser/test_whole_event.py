"""From an empty data folder to the medal report, on the real server with its real worker."""

import random
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from rules import load_rules
from scoring.simulator import simulate_sheet
from tests.browser.checks import LAPTOP, PHONE
from tests.pdfs import pages_of
from tests.server import Server

TEAMS = {
    1: ("Zoë O'Brien-Núñez", "Ann Lee"),
    2: ("Łukasz Wrona", "Bob Ray"),
    3: ("Cy Dunn", "Di Fox"),
    4: ("Ed Gray", "Flo Hart"),
}


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def laptop(browser, server):
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(server.coordinator_link)
        yield page


def press(page, name):
    named = {"name": name, "exact": True}
    page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first.click()
    page.wait_for_load_state()


def register(page):
    press(page, "Add teams")
    for number, (one, two) in TEAMS.items():
        expect(page.get_by_label("First player")).to_be_focused()
        page.keyboard.type(f"{one}\n{two}\n")
        page.get_by_text(f"Added team {number}:").wait_for()
        page.wait_for_load_state()


def enter_sheet(page, table, rng):
    """Types a simulated paper sheet, and gives each team's total as the players added it up."""
    page.get_by_label("Table number").fill(str(table))
    press(page, "Open its sheet")
    page.locator("#r1-s1-clean").wait_for()
    teams = list(dict.fromkeys(re.findall(r"Team (\d+)", page.inner_text("main"))))[:2]
    totals = Counter()
    for entry in simulate_sheet(load_rules("senior-games"), teams, rng).entries:
        side = teams.index(entry.team) + 1
        for key, figure in entry.boxes.items():
            if figure:
                page.fill(f"#r{entry.round}-s{side}-{key}", str(figure))
        totals[int(entry.team)] += entry.boxes["written_total"]
    press(page, "Save sheet")
    return totals


def download(page, name):
    def is_pdf(response):
        return response.headers.get("content-type") == "application/pdf"

    tab = page.context.new_page()
    tab.goto(page.url)
    with tab.expect_response(is_pdf, timeout=120_000) as arrived:
        tab.get_by_role("link", name=name).click()
    # Chromium hands a PDF to its viewer, which keeps the bytes from us.
    return pages_of(page.request.get(arrived.value.url).body())


def test_an_event_runs_from_nothing_to_the_printed_medals(browser, server, laptop):
    press(laptop, "Create an event")
    laptop.get_by_label("Name of the event").fill("Harvest Cup")
    laptop.get_by_label("Number of games").fill("1")
    press(laptop, "Create the event")
    register(laptop)
    press(laptop, "Go to check-in")
    press(laptop, "Everyone is here")
    press(laptop, "Seat game 1")
    press(laptop, "Publish game 1")
    press(laptop, "Enter scoresheets")

    with browser.new_context(viewport=PHONE) as context:
        phone = context.new_page()
        phone.goto(f"{server.url}/e/harvest-cup/standings/")
        rng, totals = random.Random(1), Counter()
        for table in (1, 2):
            totals.update(enter_sheet(laptop, table, rng))
        for points in totals.values():
            phone.get_by_text(f"{points:,}").first.wait_for()

    press(laptop, "Medals")
    press(laptop, "Finalise the event")
    report = download(laptop, "Print the medal report")
    *podium, fourth = [team for team, _ in totals.most_common()]
    places = [report[0].index(TEAMS[team][0]) for team in podium]
    assert places == sorted(places)
    assert f"{totals[fourth]:,}" in " ".join(report)
    assert "provisional" not in " ".join(report).lower()

    certificates = download(laptop, "Print the certificates")
    winners = [player for team in podium for player in TEAMS[team]]
    medals = ["gold"] * 2 + ["silver"] * 2 + ["bronze"] * 2
    for text, player, medal in zip(certificates, winners, medals, strict=True):
        assert player in text
        assert medal in text.lower()
