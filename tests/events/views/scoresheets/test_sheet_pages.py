"""Sheets sent from real pages: old tabs, second presses, and what the desk says counts."""

import pytest
from django.test import Client
from django.urls import reverse

from events.models import Status
from events.services.medals.medals import finalise
from events.services.rules.house_rules import change_rules
from rules.files import parse_rules
from tests.builders import BY, make_event, save, seat, soup, table_of, text_of, totals_sheet
from tests.forms import Form
from tests.sheets import FIRST, SECOND, full_sheet, points, scorer_of, sheet_address, typed


@pytest.fixture
def event(db):
    event = make_event(phone_entry=True, game_count=1)
    seat(event, (1, 2), (3, 4))
    return event


def totals(first, second):
    return {"game-s1-written_total": first, "game-s2-written_total": second}


def round_totals(number, first, second):
    return {f"r{number}-s1-written_total": first, f"r{number}-s2-written_total": second}


def phone_of(event, team):
    phone, link = Client(), reverse("table-sheet", args=[event.slug, table_of(event, 1, 1).token])
    phone.post(link, {"team": team, "code": event.teams.get(number=team).code})
    phone.link = link
    return phone


def round_page(phone, number):
    return Form.on(phone, f"{phone.link}{number}/", "Save round")


def test_back_edit_and_save_is_no_conflict_until_someone_else_saves(coordinator, event):
    page = Form.on(coordinator, sheet_address(event), "Save sheet")
    for second in (8000, 8100, 8200):
        assert f"team 2 has {second:,}" in text_of(page.send(**totals(9000, second)))
    asked = totals(9000, 8300) | {"base": 0, "page": page.fields["form_token"][0].split(".")[0]}
    assert coordinator.get(sheet_address(event, route="sheet-check"), asked).json()["warning"] == ""
    save(event, 1, 1, totals_sheet({1: 9000, 2: 500}))
    assert "Test saved this sheet while" in text_of(page.send(**totals(9000, 8300)))
    assert points(event)[2] == 500


def test_scorers_at_different_tables_do_not_trip_over_each_other(coordinator, event):
    one = Form.on(coordinator, sheet_address(event, 1), "Save sheet")
    other = Form.on(scorer_of(event), sheet_address(event, 2), "Swap teams")
    one.send(**totals(9000, 8000))
    other.send(**totals(7000, 6000))
    assert points(event) == {1: 9000, 2: 8000, 3: 6000, 4: 7000}


@pytest.mark.parametrize(
    ("route", "button", "fields"),
    [
        ("sheet", "Swap teams", {}),
        ("sheet", "Move it there", {"table": 2}),
        ("sheet-history", "Clear the sheet", {}),
    ],
)
def test_a_second_press_undoes_nothing_done_since(coordinator, event, route, button, fields):
    save(event, 1, 1, full_sheet())
    page = Form.on(coordinator, sheet_address(event, route=route), button)
    page.send(**fields)
    save(event, 1, 1, totals_sheet({1: 700, 2: 600}))
    before = points(event)
    assert "already done" in text_of(page.send(**fields))
    assert points(event) == before


def test_clear_says_what_goes_and_spares_a_sheet_that_it_did_not_show(coordinator, event):
    save(event, 1, 1, full_sheet())
    history = coordinator.get(sheet_address(event, route="sheet-history"))
    assert "takes away revision 1: team 1 has 15,260 and team 2 has 4,060." in text_of(history)
    save(event, 1, 1, totals_sheet({1: 700, 2: 600}))
    page = Form.within(history, "Clear the sheet").send()
    assert "takes away revision 2: team 1 has 700" in text_of(page)
    assert points(event)[1] == 700


def test_a_swap_over_another_paper_is_questioned_and_stays_a_swap(coordinator, event):
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    page = Form.on(coordinator, sheet_address(event), "Swap teams").send(**totals(7000, 6000))
    assert "Is this paper really from table 1?" in text_of(page)
    assert points(event)[1] == 9000
    Form.within(page, "Yes, replace").send()
    assert (points(event)[1], points(event)[2]) == (6000, 7000)


@pytest.mark.parametrize("button", ["Confirm the sheet", "Send it to the desk"])
def test_an_answer_pressed_twice_is_given_once(event, button):
    round_page(phone_of(event, 1), 1).send(**round_totals(1, 900, 800), stopped="on")
    phone = phone_of(event, 2)
    answer, code = Form.on(phone, phone.link, button), event.teams.get(number=2).code
    first, second = (text_of(answer.send(team=2, code=code)) for _ in range(2))
    assert (first, table_of(event, 1, 1).revisions.count()) == (second, 2)


@pytest.mark.parametrize("ticked", [True, False])
def test_a_phone_keeps_what_another_did_to_the_clock(event, ticked):
    ours, theirs = phone_of(event, 1), phone_of(event, 2)
    round_page(ours, 1).send(**round_totals(1, 900, 800), stopped=None if ticked else "on")
    older = round_page(theirs, 2)
    round_page(ours, 1).send(stopped="on" if ticked else None)
    for second in (600, 650):  # then Back, edit and Save
        older.send(**round_totals(2, 700, second))
        sheet = table_of(event, 1, 1).revision.sheet
        assert (sheet.stopped, sheet.entry(2, "2").boxes["written_total"]) == (ticked, second)


def test_a_phone_keeps_the_clock_through_a_conflict_and_can_untick_its_own(event):
    ours, theirs = round_page(phone_of(event, 1), 1), round_page(phone_of(event, 2), 1)
    ours.send(**round_totals(1, 900, 800), stopped="on")
    ours.send(**round_totals(1, 900, 800))
    assert not table_of(event, 1, 1).revision.sheet.stopped
    ours.send(**round_totals(1, 900, 810), stopped="on")
    conflict = theirs.send(**round_totals(1, 900, 850))
    assert "Stopped by the clock" not in soup(conflict).select_one("#conflict").text
    Form.within(conflict, "Save mine instead").send()
    sheet = table_of(event, 1, 1).revision.sheet
    assert (sheet.stopped, sheet.entry(1, "2").boxes["written_total"]) == (True, 850)


def test_an_older_desk_page_does_not_untick_a_no_show_unasked(coordinator, event):
    older = Form.on(coordinator, sheet_address(event), "Save sheet")
    Form.on(scorer_of(event), sheet_address(event), "Save sheet").send(**{"no_show-s2": "on"})
    assert "Team 2: No-show ticked blank" in text_of(older.send(**totals(9000, 8000)))
    assert table_of(event, 1, 1).revision.sheet.forfeits == {"2"}


def test_a_sheet_in_part_with_an_impossible_round_is_flagged(coordinator, event):
    page = coordinator.post(sheet_address(event), round_totals(1, 901, 800), follow=True)
    assert "until its findings are settled" in text_of(page)
    assert table_of(event, 1, 1).status == Status.FLAGGED
    coordinator.post(sheet_address(event), round_totals(1, 900, 800) | {"base": 1})
    assert table_of(event, 1, 1).status == Status.IN_PART


def test_a_table_corrects_its_own_flagged_round(event):
    phone = phone_of(event, 1)
    assert "Correct round 1" in text_of(round_page(phone, 1).send(**round_totals(1, 901, 800)))
    assert table_of(event, 1, 1).status == Status.FLAGGED
    assert "Enter round 2" in text_of(round_page(phone, 1).send(**round_totals(1, 900, 800)))
    assert table_of(event, 1, 1).status == Status.IN_PART


def test_a_total_beside_a_no_show_is_said_not_to_count(coordinator, event):
    save(event, 1, 1, full_sheet())
    said = (
        "Team 3 wins by walkover and scores its average. The 12,000 written for it does not count."
    )
    data = {"game-s1-written_total": "12,000", "no_show-s2": "on"}
    pages = [
        coordinator.post(sheet_address(event, 2), data, follow=True),
        coordinator.get(sheet_address(event, 2)),
        coordinator.get(sheet_address(event, 2, route="sheet-history")),
    ]
    finalise(event, by=BY)
    pages.append(coordinator.get(sheet_address(event, 2)))
    for words in map(text_of, pages):
        assert said in words
        assert "has 12,000" not in words
        assert "Total 12,000" not in words
    assert points(event)[3] == (FIRST + SECOND) // 2


def test_a_total_written_under_earlier_rules_blames_no_box_but_a_slip_still_does(
    coordinator, event
):
    coordinator.post(
        sheet_address(event), typed(r2_s2_cards_played="450", r2_s2_written_total="1200")
    )
    for worth in (1000, 1200):
        text = f'name = "Club"\nextends = "senior-games"\n[lines.wild]\npoints = {worth}'
        preview = change_rules(event, parse_rules(text), by=BY)
        change_rules(event, parse_rules(text), by=BY, confirmed=preview.fingerprint)
    page = soup(coordinator.get(sheet_address(event)))
    marked = {box["name"] for box in page.select("input[data-level=mismatch]")}
    assert marked == {f"r{n}-s1-written_total" for n in (1, 2, 3, 4)} | {"r2-s2-cards_played"}
    assert (
        "The rules changed since this total was written: 3,800 was right then, "
        "and the same boxes now make 3,500."
    ) in page.select_one("#notes-written_total-s1").text
