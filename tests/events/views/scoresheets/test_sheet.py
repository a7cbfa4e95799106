import pytest
from django.urls import reverse

from events.models import Status
from events.services.common.changes import changing
from events.services.medals.medals import finalise
from events.services.standings.standings import compute_standings
from tests.builders import BY, make_event, save, seat, soup, table_of, text_of, totals_sheet
from tests.sheets import FIRST, SECOND, full_sheet, points, scorer_of, sheet_address, typed

NOTHING = {1: 0, 2: 0, 3: 0, 4: 0}


@pytest.fixture
def event(db):
    event = make_event(game_count=1)
    seat(event, (1, 2), (3, 4))
    return event


@pytest.fixture
def send(coordinator, event):
    return lambda data, table=1: coordinator.post(sheet_address(event, table), data, follow=True)


def box(page, name):
    return soup(page).find("input", {"name": name})


def test_a_saved_sheet_counts_and_the_desk_asks_for_the_next(send, event):
    page = send(typed(r1_s1_clean="1,000", r1_s1_cards_left="-40", r1_s1_written_total="3 800"))
    assert "Table 1 is saved: team 1 has 15,260 and team 2 has 4,060." in text_of(page)
    assert box(page, "table").has_attr("autofocus")
    assert points(event) == NOTHING | {1: FIRST, 2: SECOND}
    assert table_of(event, 1, 1).revision.sheet.as_json() == full_sheet().as_json()


def test_a_sheet_in_part_changes_no_place(send, event):
    before = compute_standings(event).rows
    page = send(typed(full_sheet(rounds=[1, 2, 3])))
    assert "saved in part, and does not count yet. Still blank: round 4." in text_of(page)
    assert compute_standings(event).rows == before


def test_a_round_of_zeros_is_played(send, event):
    send(typed(full_sheet(rounds=[1, 2, 3]), r4_s1_clean="0", r4_s2_cards_left="200"))
    assert points(event) == NOTHING | {1: FIRST - 3830, 2: SECOND - 1030 - 200}


def test_a_stopped_game_is_scaled_up(send, event):
    send(typed(full_sheet(rounds=[1, 2], stopped=True)))
    assert points(event)[1] == 2 * (3800 + 3810)


def test_a_slip_is_pointed_at_and_the_sheet_waits_until_it_is_settled(send, event):
    slip = typed(r2_s2_cards_played="450", r2_s2_written_total="1200")  # the paper says 540
    page = send(slip)
    assert box(page, "r2-s2-cards_played")["data-level"] == "mismatch"
    assert "540" in soup(page).select_one("#notes-cards_played-s2").text
    assert (table_of(event, 1, 1).status, points(event)) == (Status.FLAGGED, NOTHING)
    send(slip | {"r2-s2-cards_played": "540", "base": 1})
    assert points(event)[2] == SECOND + 190


def test_only_the_coordinator_overrules_and_only_with_a_reason(send, event):
    wrong = typed(r1_s1_written_total="3900", overrule="1")
    by_scorer = scorer_of(event).post(sheet_address(event), wrong | {"why": "Trust me"})
    assert "Only the coordinator" in text_of(by_scorer)
    assert "Give a reason" in text_of(send(wrong | {"why": " "}))
    assert table_of(event, 1, 1).revision is None
    send(wrong | {"why": "Both teams recounted"})
    assert points(event)[1] == FIRST
    revision = table_of(event, 1, 1).revision
    assert (revision.why, len(revision.overruled)) == ("Both teams recounted", 1)


def test_a_no_show_that_then_plays_has_one_result(send, event):
    def record():
        return next(row.record for row in compute_standings(event).rows if row.team == 2)

    assert "team 2 is a no-show" in text_of(send({"no_show-s2": "on"}))
    assert (record().losses, record().points) == (1, 0)
    assert "untick “No-show”" in text_of(send(typed(base=1) | {"no_show-s2": "on"}))
    send(typed(full_sheet((1, 2)), base=1))
    assert (record().wins, record().losses, record().points) == (0, 1, SECOND)


def test_the_second_scorer_sees_both_versions_and_chooses(send, event):
    scorer_of(event).post(sheet_address(event), typed())
    mine = typed(r4_s2_cards_left="145", r4_s2_written_total="1025", base=0)
    page = send(mine)
    assert page.status_code == 409
    assert "Sam saved this sheet while you had it open." in text_of(page)
    assert "Team 2, round 4: Cards left 140 145" in text_of(page)
    assert (box(page, "r4-s2-cards_left")["value"], box(page, "base")["value"]) == ("145", "0")
    send(mine | {"discard": ""})
    assert points(event)[2] == SECOND
    send(mine | {"replace": 1})
    assert points(event)[2] == SECOND - 5


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("r1-s1-clean", "700"),
        ("r1-s1-cards_played", "9" * 5000),
        ("r1-s1-cards_left", '"><b>4o'),
        ("base", "x"),
        ("why", "y" * 501),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_saves_nothing_and_stays_in_its_box(send, event, name, text):
    page = send(typed() | {name: text})
    assert "Nothing was saved" in text_of(page)
    assert (box(page, name)["value"], box(page, "r4-s2-clean")["value"]) == (text, "1")
    assert table_of(event, 1, 1).revision is None


def test_control_characters_in_a_reason_are_dropped(send, event):
    send(typed(why="Late\0sheet"))
    assert table_of(event, 1, 1).revision.why == "Late sheet"


def test_a_blank_sheet_and_one_for_other_teams_are_not_saved(send, event):
    assert "every box is blank" in text_of(send({}))
    assert "The seating changed" in text_of(send(typed(full_sheet((1, 3)))))
    assert table_of(event, 1, 1).revision is None


def test_a_sheet_identical_to_another_is_saved_with_a_warning(send, coordinator, event):
    send(typed())
    again = typed(full_sheet((3, 4)))
    reply = coordinator.get(sheet_address(event, 2, route="sheet-check"), again).json()
    assert "identical to that of table 1 of game 1" in reply["warning"]
    assert "identical to that of table 1 of game 1" in text_of(send(again, table=2))
    assert points(event)[3] == FIRST


def test_the_live_check_saves_nothing_and_tells_of_another_save(coordinator, event):
    address = sheet_address(event, route="sheet-check")
    reply = coordinator.get(address, typed(r1_s1_dirty="<i>")).json()
    assert reply["outputs"]["game-s2-_score"] == "4,060"
    assert "“&lt;i&gt;” is not a whole number" in reply["notes"]["notes-dirty-s1"]
    assert table_of(event, 1, 1).revision is None
    save(event, 1, 1, totals_sheet({1: 500, 2: 100}))
    assert "saved this sheet while" in coordinator.get(address, typed()).json()["warning"]


def test_three_teams_share_one_sheet(coordinator):
    event = make_event(teams=3, name="Trio")
    seat(event, (3, 1, 2))
    totals = {f"game-s{side}-written_total": side * 1000 for side in (1, 2, 3)}
    coordinator.post(sheet_address(event), totals)
    assert points(event) == {3: 1000, 1: 2000, 2: 3000}
    assert "3,000 unchecked" in text_of(coordinator.get(sheet_address(event)))


def test_a_sheet_opens_after_the_rules_have_lost_a_round(coordinator, event):
    save(event, 1, 1, full_sheet())
    with changing(event, by=BY) as change:
        event.rule_file = 'name = "Short"\nextends = "six-deck"\nrounds = 3'
        change.log("Changed the rules")
    assert "do not fit" in text_of(coordinator.get(sheet_address(event)))
    history = coordinator.get(sheet_address(event, route="sheet-history"))
    assert "Team 1, round 4: wild" in text_of(history)


def test_a_final_events_sheet_is_read_only(send, coordinator, event):
    save(event, 1, 1, full_sheet())
    save(event, 1, 2, totals_sheet({3: 500, 4: 100}))
    finalise(event, by=BY)
    page = coordinator.get(sheet_address(event))
    assert "Round 1 3,800 1,000" in text_of(page)
    assert soup(page).select("main input") == []
    assert soup(page).find("a", string="the Medals page")["href"].endswith("/medals/")
    assert "Nothing was saved" in text_of(send(typed(full_sheet(rounds=[1]), base=1)))
    assert points(event)[1] == FIRST


@pytest.mark.parametrize("route", ["seat-next", "seating-options", "event-settings", "medals"])
def test_a_scorer_does_sheets_and_nothing_else(event, route):
    scorer, address = scorer_of(event), reverse(route, args=[event.slug])
    assert scorer.get(address).status_code in (403, 405)
    assert scorer.post(address).status_code == 403
    scorer.post(sheet_address(event), typed())
    assert table_of(event, 1, 1).revision.who == "Sam"


def test_there_is_no_sheet_for_a_preview_or_a_table_that_does_not_exist(coordinator, event):
    assert coordinator.get(sheet_address(event, 10**30, 10**30)).status_code == 404
    assert coordinator.get(sheet_address(event, game=99_999)).status_code == 404
    event.games.update(published=False)
    assert coordinator.post(sheet_address(event), typed()).status_code == 404


def test_a_short_game_is_led_to_the_clock_and_told_of_its_scaling(send, event):
    three_rounds = typed(full_sheet(rounds=[1, 2, 3]))
    assert "If time was called" in text_of(send(three_rounds))
    page = send(three_rounds | {"stopped": "on", "base": 1})
    assert "The standings scale that up from 3 rounds to 4." in text_of(page)
    assert "scale" not in text_of(send(typed() | {"base": 2}))
