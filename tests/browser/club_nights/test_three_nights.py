"""A club's first three nights, run as its organiser would, with the season added up by hand."""

import random
import re
from collections import defaultdict

from playwright.sync_api import expect

from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.browser.desk import sees

MEMBERS = ["Ann Lee", "Robert Ray", "Cy Fox", "Di Poe", "Eve Orr", "Flo Hart", "Gus Imani"]


def press(page, name):
    named = {"name": name, "exact": True}
    with page.expect_navigation():
        page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first.click()


def add(page, name, button):
    page.get_by_label("Someone who is not listed").fill(name)
    press(page, button)


def tick(page, names):
    for name in names:
        button = page.locator("#arrivals").get_by_role("button", name=name)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")


class Club:
    def __init__(self, page):
        self.page, self.luck = page, random.Random(3)
        self.games = defaultdict(list)  # by name: (points, whether they won)

    def start_this_week(self):
        self.page.goto("/s/tuesday-club/run/")
        press(self.page, "Start this week")
        self.night = self.page.url.removesuffix("who-came/")

    def play(self, game):
        """Seats it from Who came, and hands in a total for each side that the seating names."""
        page = self.page
        page.goto(f"{self.night}who-came/")
        press(page, f"Seat game {game}")
        press(page, f"Publish game {game}")
        tables = page.locator(".card-tables > li:not(.bye)").all()
        seating = [table.locator(".seated").all_inner_texts() for table in tables]
        for number, sides in enumerate(seating, 1):
            page.goto(f"{self.night}sheets/{game}/{number}/")
            totals = [100 * each for each in self.luck.sample(range(120, 160), len(sides))]
            for position, (side, total) in enumerate(zip(sides, totals, strict=True), 1):
                page.fill(f"#game-s{position}-written_total", str(total))
                for name in side.split(" & "):
                    self.games[name.strip()].append((total, total == max(totals)))
            page.click("#save")
            sees(page, f"Table {number} is saved")

    def finalise(self):
        self.page.goto(f"{self.night}medals/")
        with self.page.expect_navigation():
            self.page.get_by_role("button", name="Finalise").click()
        sees(self.page, "Ready to print")

    def hand_sum(self):
        """By name: the average, the points, and games won, tied and lost."""
        rows = {}
        for name, games in self.games.items():
            points, wins = sum(total for total, _ in games), sum(won for _, won in games)
            average = int(points / len(games) + 0.5)
            rows[name] = [f"{average:,}", f"{points:,}", f"{wins}–0–{len(games) - wins}"]
        return rows


def season_table(page):
    rows = [row.locator("> *").all_text_contents() for row in page.locator("tbody tr").all()]
    averages = [row[2] for row in rows]
    assert averages == sorted(averages, reverse=True)
    return {name: figures[:3] for _, name, *figures in rows}


def test_three_nights_with_a_guest_a_late_arrival_and_a_merged_name(open_page):
    club = Club(page := open_page(signed_in=True))
    press(page, "New season")
    page.get_by_label("Name of the season").fill("Tuesday Club")
    press(page, "Create the season")

    club.start_this_week()
    for name in MEMBERS:
        add(page, name, "Add a member")
    sees(page, "1 table of four and a table of three singles")
    assert violations(page) == []
    page.goto(f"{club.night}settings/")
    page.get_by_label("Number of games").fill("2")
    page.get_by_label("Game totals").check()
    press(page, "Save the settings")
    club.play(1)
    club.play(2)
    club.finalise()

    club.start_this_week()
    tick(page, ["Ann Lee", "Cy Fox", "Di Poe"])
    add(page, "Zoe Young", "Add a guest")
    add(page, "Bob Ray", "Add a member")  # Robert Ray is offered, and is not recognised
    sees(page, "Is “Bob Ray” this person?")
    assert violations(page) == []
    press(page, "No, add someone new")
    club.play(1)  # five people, so one sits out
    page.goto(f"{club.night}who-came/")
    tick(page, ["Eve Orr"])  # late
    club.play(2)
    club.finalise()

    page.goto("/people/twice/")
    press(page, "One person, called Robert Ray")
    club.games["Robert Ray"] += club.games.pop("Bob Ray")

    club.start_this_week()
    expect(page.locator("#arrivals button")).to_have_count(len(MEMBERS))
    press(page, "Everyone is here")
    add(page, "Zoe Young", "Add a guest")
    press(page, "Yes, Zoe Young")
    club.play(1)
    club.play(2)
    club.finalise()

    phone = open_page(PHONE)
    phone.goto("/s/tuesday-club/")
    assert season_table(phone) == {name: club.hand_sum()[name] for name in MEMBERS}
    assert not scrolls_sideways(phone)

    page.goto("/s/tuesday-club/run/members/")
    press(page, re.compile("Join.*Zoe Young"))
    phone.reload()
    assert season_table(phone) == club.hand_sum()
    assert len(club.games["Eve Orr"]) == 5
