"""The scoring desk and a table's phone, in a real browser."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from playwright.sync_api import expect

from events.services.access.sign_in_links import coordinator_link
from scoring.sheet import Sheet
from tests.browser.checks import PHONE, TV, ZOOMED, scrolls_sideways, violations
from tests.builders import make_event, save, seat, table_of, totals_sheet
from tests.server import Server
from tests.sheets import FIRST, SECOND, full_sheet, points, sheet_address, typed

PATIENCE = 20_000


@pytest.fixture
def event(transactional_db):
    event = make_event(teams=7, phone_entry=True)
    seat(event, (1, 2), (3, 4), (5, 6, 7))
    return event


def sees(page, words):
    expect(page.get_by_text(words).first).to_be_visible(timeout=PATIENCE)


def open_sheet(page, address):
    page.goto(address)
    expect(page.locator("#r1-s1-clean")).to_be_focused(timeout=PATIENCE)


def type_game_totals(page, *totals):
    for side, total in enumerate(totals, 1):
        page.fill(f"#game-s{side}-written_total", total)


def is_uncovered(part):
    return part.evaluate(
        """(part) => {
            const { x, top, bottom, width } = part.getBoundingClientRect();
            const at = (y) => document.elementFromPoint(x + width / 2, y);
            return [top + 3, bottom - 3].every((y) => part.contains(at(y)));
        }"""
    )


def test_a_half_typed_sheet_passes_a_no_show_by_and_is_taken_up_where_it_stopped(open_page, event):
    save(event, 1, 3, Sheet(("5", "6", "7"), forfeits=frozenset("5")))
    page = open_page(signed_in=True)
    page.goto(sheet_address(event, 3))
    expect(page.locator("#r1-s2-clean")).to_be_focused(timeout=PATIENCE)
    page.keyboard.type("2\n3\n")
    page.get_by_role("link", name="Scoresheets").click()
    expect(page.locator(".tile", has_text="Not saved yet")).to_have_id("table-3", timeout=PATIENCE)
    page.click("#table-3")
    expect(page.locator("#r1-s2-wild")).to_be_focused(timeout=PATIENCE)


def test_a_whole_sheet_by_the_number_pad_alone(open_page, event):
    page = open_page(signed_in=True)
    page.goto(reverse("scoresheets", args=[event.slug]))
    expect(page.get_by_label("Table number")).to_be_focused()
    page.keyboard.type("1\n")
    expect(page.locator("#r1-s1-clean")).to_be_focused(timeout=PATIENCE)
    paper = typed(r1_s1_clean="9\n*1000")  # a wrong key, back a box, then points for a count
    lines = [*event.rules.lines, "cards_played", "cards_left", "written_total"]
    for side in (1, 2):
        for number in (1, 2, 3, 4):
            page.keyboard.type(
                "".join(f"{paper.get(f'r{number}-s{side}-{k}', '')}\n" for k in lines)
            )
        if side == 1:
            page.keyboard.type("/")
    sees(page, "No findings. It all adds up.")
    sees(page, "2 books")
    page.keyboard.type("4060\n")
    sees(page, "Table 1 is saved")
    expect(page.get_by_label("Table number")).to_be_focused()
    assert (points(event)[1], points(event)[2]) == (FIRST, SECOND)
    assert page.evaluate("localStorage.length") == 0

    save(event, 1, 2, totals_sheet({3: 500, 4: 100}))
    sees(page, "2 of 3 sheets in")
    expect(page.get_by_label("Table number")).to_be_focused()
    assert violations(page) == []


def test_a_late_reply_changes_neither_the_typing_nor_the_totals(open_page, event):
    page, held = open_page(signed_in=True), []
    page.route(re.compile(r"r1-s1-clean=1(&|$)"), lambda route: held.append(route))
    open_sheet(page, sheet_address(event))
    with page.expect_request(re.compile(r"r1-s1-clean=1(&|$)")):
        page.keyboard.type("1")
    page.keyboard.type("500\n2")
    total = page.locator('[data-output="r1-s1-_score"]')
    expect(total).to_have_text("2,100", timeout=PATIENCE)
    with page.expect_request_finished():
        held[0].continue_()
    page.wait_for_timeout(200)
    assert (total.inner_text(), page.input_value("#r1-s1-clean")) == ("2,100", "1500")
    expect(page.locator("#r1-s1-dirty")).to_be_focused()


def test_two_scorers_in_conflict_even_across_a_reload(open_page, event):
    first, second = open_page(signed_in=True), open_page(signed_in=True)
    for page, total in ((first, "9000"), (second, "9500")):
        open_sheet(page, sheet_address(event))
        type_game_totals(page, total, "100")
    first.dblclick("#save")
    sees(first, "Table 1 is saved")
    second.reload()
    sees(second, "This is what you typed before")
    second.click("#save")
    expect(second.locator("#conflict")).to_contain_text(
        re.compile(r"9,000\s*9,500"), timeout=PATIENCE
    )
    assert (points(event)[1], violations(second)) == (9000, [])
    second.get_by_role("button", name="Save mine instead").click()
    sees(second, "Table 1 is saved")
    assert (points(event)[1], table_of(event, 1, 1).revisions.count()) == (9500, 2)


def test_a_draft_outlives_a_dropped_connection_and_an_expired_sign_in(open_page, event):
    page = open_page(signed_in=True)
    open_sheet(page, sheet_address(event))
    page.context.set_offline(True)
    type_game_totals(page, "9000", "100")
    page.keyboard.press("Enter")
    sees(page, "not answering, so this is not saved yet")
    Session.objects.all().delete()
    page.context.set_offline(False)
    sees(page, "Your sign-in has run out")
    page.context.new_page().goto(coordinator_link())
    page.click("#save")
    sees(page, "Table 1 is saved")
    assert points(event)[1] == 9000


def test_a_draft_outlives_the_server(open_page):
    with Server() as server:
        build = "from tests.builders import *; seat(make_event(teams=2), (1, 2))"
        server.command("shell", "-c", build)
        page = open_page(base_url=server.url)
        page.goto(server.coordinator_link.replace("localhost", "127.0.0.1"))
        open_sheet(page, reverse("sheet", args=["spring-open", 1, 1]))
        type_game_totals(page, "9000")
        server.kill()
        type_game_totals(page, "9000", "100")
        page.keyboard.press("Enter")
        sees(page, "not answering, so this is not saved yet")
        server.start()
        sees(page, "9,000 unchecked")
        page.keyboard.press("Enter")
        sees(page, "Table 1 is saved: team 1 has 9,000 and team 2 has 100.")


def test_a_sheet_saves_with_javascript_off(open_page, event):
    page = open_page(signed_in=True, java_script_enabled=False)
    page.goto(sheet_address(event))
    page.select_option("#style", "net")
    page.fill("#r1-s1-cards_net", "300")
    page.fill("#r1-s2-cards_net", "-120")
    page.get_by_label("Stopped by the clock").check()
    page.get_by_role("button", name="Save sheet").click()
    sees(page, "Table 1 is saved")
    assert (points(event)[1], points(event)[2]) == (1200, -480)


def test_the_sheet_fits_a_laptop_and_is_accessible_with_findings_and_when_small(open_page, event):
    page = open_page(signed_in=True)
    open_sheet(page, sheet_address(event, 3))
    for part in ("#save", ".team >> nth=0", ".team >> nth=2", "#r4-s3-written_total"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.keyboard.type("700\n")
    sees(page, "Is 700 right?")
    box, finding = (page.locator(part).bounding_box() for part in ("#r1-s1-clean", ".finding"))
    assert finding["y"] == pytest.approx(box["y"] + box["height"], abs=2)
    for part in ("#save", ".finding", "#r4-s3-written_total", "#game-s3-written_total"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert violations(page) == []

    # The same laptop at 125%, less the browser's own bars.
    page.set_viewport_size({"width": 1093, "height": 520})
    open_sheet(page, sheet_address(event))
    for _ in range(8):
        assert is_uncovered(page.locator(":focus"))
        for part in (".team >> nth=0", "#game-s1-written_total", "#save"):
            assert is_uncovered(page.locator(part))
        page.keyboard.press("Enter")
    save(event, 1, 1, full_sheet())
    save(event, 1, 1, Sheet(("1", "2"), forfeits=frozenset("2")))
    for address in (sheet_address(event, 3), sheet_address(event, route="sheet-history")):
        page.goto(address)
        for size in (ZOOMED, PHONE):
            page.set_viewport_size(size)
            assert not scrolls_sideways(page)
    assert violations(page) == []


def test_a_phone_entry_confirmed_by_the_opponent_reaches_the_tv(open_page, event):
    codes = dict(event.teams.values_list("number", "code"))
    link = reverse("table-sheet", args=[event.slug, table_of(event, 1, 1).token])
    ours, theirs, tv = open_page(PHONE), open_page(PHONE), open_page(TV)
    ours.goto(link)
    ours.get_by_label("Team 2").check()
    ours.get_by_label("Your team's code").fill(codes[2])
    ours.get_by_role("button", name="Open the sheet").click()
    ours.get_by_role("link", name="Enter round 1").click()
    ours.get_by_text("Count the cards for me").click()
    ours.fill('[name="counter-melds"]', "K K K K K K K")
    ours.get_by_role("button", name="Fill in the boxes").click()
    expect(ours.locator(".line-_score td").first).to_contain_text("570", timeout=PATIENCE)
    ours.get_by_label("Cards left, round 1, team 1").fill("200")
    ours.get_by_label("The clock stopped this game early").check()
    ours.evaluate("scrollTo(0, 0)")
    assert (violations(ours), scrolls_sideways(ours)) == ([], False)
    ours.get_by_role("button", name="Save round 1").click()
    sees(ours, "It counts once the other team confirms it")

    # The TV's clock stands still, so its three seconds do not depend on this machine's speed.
    tv.clock.install(time=0)
    tv.goto(reverse("tv", args=[event.slug]))
    tv.clock.pause_at(3600)
    tv.evaluate("window.neverReloaded = true")
    theirs.goto(link)
    assert violations(theirs) == []
    theirs.locator("#answer-code").fill(codes[1])
    expect(tv.locator("#tv")).not_to_contain_text("2,280")
    theirs.get_by_role("button", name="Confirm the sheet").click()
    sees(theirs, "This sheet is confirmed")
    tv.clock.run_for(3000)
    expect(tv.locator("#tv")).to_contain_text("2,280", timeout=PATIENCE)
    assert tv.evaluate("window.neverReloaded")
    sees(ours, "This sheet is confirmed")
