"""A sheet typed in the wrong place, in a browser as old as the oldest that we support."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from events.models import Status
from events.services.rules.house_rules import change_rules
from events.services.scoresheets.phone_entry import dispute_sheet, record_round
from rules.files import parse_rules
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.sheets import FIRST, SECOND, full_sheet, points, sheet_address

PATIENCE = 20_000
AS_ON_IOS_15 = """
    delete HTMLFormElement.prototype.requestSubmit;
    delete SubmitEvent.prototype.submitter;
    delete AbortSignal.timeout;
    for (const name of ["at", "findLast", "findLastIndex"]) delete Array.prototype[name];
"""


@pytest.fixture
def event(transactional_db):
    event = make_event(teams=6, phone_entry=True)
    seat(event, (1, 2), (3, 4), (5, 6))
    return event


@pytest.fixture
def page(open_page):
    page = open_page(signed_in=True)
    page.add_init_script(AS_ON_IOS_15)
    return page


def sees(page, words):
    expect(page.get_by_text(words).first).to_be_visible(timeout=PATIENCE)


def is_focused(page, part):
    expect(page.locator(part)).to_be_focused(timeout=PATIENCE)


def open_sheet(page, event, table=1):
    page.goto(sheet_address(event, table))
    is_focused(page, "#sheet .box:focus")


def type_totals(page, *totals):
    for side, total in enumerate(totals, 1):
        page.fill(f"#game-s{side}-written_total", str(total))


def press(page, button):
    page.get_by_role("button", name=button).click()


def move_to(page, table):
    page.get_by_label("Right table").fill(str(table))
    press(page, "Move it there")


def scored(event):
    return {team: total for team, total in points(event).items() if total}


def test_a_paper_typed_over_a_done_sheet_moves_and_leaves_it_untouched(page, event):
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    open_sheet(page, event)
    type_totals(page, 7000, 6000)
    page.get_by_label("Right table").fill("2")
    sees(page, "Then table 2: team 3 has 7,000 and team 4 has 6,000. Table 1: team 1 has 9,000")
    page.keyboard.press("Enter")
    sees(page, "Moved here from table 1, which keeps its own sheet")
    assert scored(event) == {1: 9000, 2: 8000, 3: 7000, 4: 6000}
    assert table_of(event, 1, 1).revisions.count() == 1
    open_sheet(page, event)
    assert page.input_value("#game-s1-written_total") == "9000"


def test_a_save_over_a_done_sheet_is_questioned_and_a_move_brings_it_back(page, event):
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    open_sheet(page, event)
    page.keyboard.type("7000\n6000\n")
    is_focused(page, "#doubts")
    page.keyboard.type("3\n")
    expect(page.locator("#doubts")).to_contain_text(re.compile(r"Saved now.*9,000.*7,000", re.S))
    assert (scored(event), violations(page)) == ({1: 9000, 2: 8000}, [])
    press(page, "Yes, replace the saved sheet")
    sees(page, "Table 1 is saved")
    open_sheet(page, event)
    move_to(page, 2)
    sees(page, "which has its earlier sheet back: team 1 has 9,000 and team 2 has 8,000.")
    assert scored(event) == {1: 9000, 2: 8000, 3: 7000, 4: 6000}


def test_typing_moves_after_a_colleague_has_saved_the_table(page, event):
    open_sheet(page, event)
    type_totals(page, 7000, 6000)
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    move_to(page, 2)
    sees(page, "Moved here from table 1")
    assert scored(event) == {1: 9000, 2: 8000, 3: 7000, 4: 6000}


def test_a_swap_and_its_reason_survive_two_conflicts(page, event):
    open_sheet(page, event)
    type_totals(page, 7001, 6000)
    page.get_by_label("Reason").fill("Columns crossed")
    type_totals(page, 7000, 6000)
    sees(page, "Then team 1 has 6,000 and team 2 has 7,000.")
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    press(page, "Swap teams 1 and 2")
    sees(page, "with its sides swapped")
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8500}))
    press(page, "Save mine instead")
    sees(page, "8,500")
    press(page, "Save mine instead")
    sees(page, "Saved with the sides of teams 1 and 2 swapped")
    assert scored(event) == {1: 6000, 2: 7000}
    assert table_of(event, 1, 1).revision.why.endswith("teams 1 and 2. Columns crossed")


def test_an_overrule_survives_a_conflict(page, event):
    open_sheet(page, event)
    type_totals(page, 7001, 6000)
    page.get_by_label("Reason").fill("Both teams agree")
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    press(page, "Overrule and save")
    press(page, "Save mine instead")
    sees(page, "Table 1 is saved")
    assert (scored(event)[1], table_of(event, 1, 1).revision.why) == (7001, "Both teams agree")


def test_a_copy_is_cleared_and_an_exchange_shows_both_tables(page, event):
    for table, teams in enumerate([(1, 2), (3, 4)], 1):
        save(event, 1, table, full_sheet(teams))
    save(event, 1, 3, totals_sheet({5: 700, 6: 600}))
    open_sheet(page, event)
    move_to(page, 3)
    exchange = page.locator(".holdings", has_text="Exchange the two sheets")
    shown = r"Table 1 .*will hold.*700.*600.*Table 3 .*will hold.*Iris Imani.*15,260.*4,060"
    expect(exchange).to_contain_text(re.compile(shown, re.S), timeout=PATIENCE)
    assert violations(page) == []
    move_to(page, 2)
    press(page, "Clear the copy at table 1")
    sees(page, "which has no sheet now")
    assert scored(event) == {3: FIRST, 4: SECOND, 5: 700, 6: 600}
    move_to(page, 3)
    page.set_viewport_size(PHONE)
    sees(page, "already has a sheet")
    assert not scrolls_sideways(page)
    press(page, "Exchange the two sheets")
    sees(page, "which has the sheet that was here: team 3 has 700")
    assert scored(event) == {5: FIRST, 6: SECOND, 3: 700, 4: 600}


def test_a_disputed_sheet_keeps_its_complaint_when_swapped_and_moved(page, event):
    one, two = event.teams.filter(number__in=(1, 2))
    for number in (1, 2, 3, 4):
        record_round(table_of(event, 1, 1), one, number, full_sheet(), base=number - 1)
    dispute_sheet(table_of(event, 1, 1), two, seen=4, why="Those are our points")
    open_sheet(page, event)
    press(page, "Swap teams 1 and 2")
    sees(page, "Saved with the sides")
    sees(page, "Team 2 said: “Those are our points”")
    move_to(page, 2)
    sees(page, "Moved here")
    sees(page, "Team 2 said: “Those are our points”")
    assert (table_of(event, 1, 2).status, scored(event)) == (Status.FLAGGED, {})


def test_clearing_a_sheet_drops_what_was_typed_over_it(page, event):
    save(event, 1, 1, full_sheet())
    open_sheet(page, event)
    page.keyboard.type("3")
    page.get_by_role("link", name="See its history").click()
    page.wait_for_load_state()
    press(page, "Clear the sheet")
    sees(page, "The sheet is cleared")
    is_focused(page, "#r1-s1-clean")
    assert page.locator(".box").evaluate_all("(boxes) => boxes.every((box) => !box.value)")
    type_totals(page, 7000, 6000)
    press(page, "Save sheet")
    sees(page, "Table 1 is saved")


def test_the_next_tables_number_overwrites_nothing_after_a_flagged_save(page, event):
    open_sheet(page, event)
    type_totals(page, 7001, 6000)
    page.keyboard.press("Enter")
    is_focused(page, "#next-number")
    page.keyboard.type("2\n")
    sees(page, "Game 1, table 2")
    page.wait_for_load_state()
    assert page.evaluate("localStorage.length") == 0
    open_sheet(page, event)
    page.keyboard.type("7002")
    press(page, "Save sheet")
    is_focused(page, "#next-number")
    page.keyboard.press("Enter")
    is_focused(page, "#game-s1-written_total")


def test_counts_typed_into_game_totals_are_questioned(page, event):
    open_sheet(page, event)
    page.select_option("#style", "game")
    open_sheet(page, event, 2)
    page.keyboard.type("5\n5\n")
    sees(page, "Are 5 and 5 really totals?")
    assert table_of(event, 1, 2).revision is None
    page.wait_for_load_state()
    press(page, "No, start again in full")
    is_focused(page, "#r1-s1-clean")
    assert page.input_value("#game-s1-written_total") == ""


def test_after_new_rules_the_sheet_says_so_as_it_is_typed(page, event):
    save(event, 1, 1, full_sheet())
    rules = parse_rules('name = "Club"\nextends = "senior-games"\n[lines.wild]\npoints = 1000')
    change_rules(event, rules, by=BY, confirmed=change_rules(event, rules, by=BY).fingerprint)
    open_sheet(page, event)
    is_focused(page, "#r1-s1-written_total")
    page.keyboard.type("3300\n")
    expect(page.get_by_text("The rules changed since")).to_have_count(3, timeout=PATIENCE)


def test_enter_follows_the_order_shown_on_the_phone_of_the_team_seated_second(open_page, event):
    phone = open_page(PHONE)
    phone.add_init_script(AS_ON_IOS_15)
    link = reverse("table-sheet", args=[event.slug, table_of(event, 1, 1).token])
    phone.goto(link)
    phone.get_by_label("Team 2").check()
    phone.get_by_label("Your team's code").fill(event.teams.get(number=2).code)
    press(phone, "Open the sheet")
    phone.get_by_role("link", name="Enter round 1").click()
    expect(phone.locator("#r1-s2-cards_net")).to_be_hidden(timeout=PATIENCE)
    phone.wait_for_load_state()
    phone.get_by_label("Written total, round 1, team 2").fill("900")
    phone.keyboard.press("Enter")
    is_focused(phone, "#r1-s1-clean")
    phone.get_by_label("Written total, round 1, team 1").fill("800")
    phone.keyboard.press("Enter")
    sees(phone, "Enter round 2")
    assert [seat.total for seat in table_of(event, 1, 1).seats.all()] == [800, 900]
