"""Choosing, from texts as the network might give them."""

import random

import pytest

from reading import layout
from reading.choosing import choose
from reading.readings import SheetReading
from rules.files import load_rules, preset_names
from scoring.checker import check_sheet
from scoring.simulator import simulate_sheet
from scoring.totals import score_sheet
from tests.house import variant
from tests.sheets import FIRST, full_sheet

RULES = load_rules("senior-games")
TEAMS = ("1", "2")
# The first side's first round: 2 clean, 2 dirty, 1 wild, out, 640 played, 40 left, 3,800.
CLEAN, OUT, PLAYED, LEFT, TOTAL = (
    (0, 1, field) for field in ("clean", "went_out", "cards_played", "cards_left", "written_total")
)
GAME = (0, None, "written_total")


def texts_of(rules, sheet, pages):
    totals, texts = score_sheet(rules, sheet), {}
    for box in (box for page in pages for box in page.boxes):
        team = sheet.teams[box.side]
        entry = sheet.entry(box.round, team)
        value = totals[team] if box.round is None else entry and entry.boxes.get(box.field)
        texts[box] = {"" if not value else "v" if box.kind == "tick" else str(value): 1.0}
    return texts


def read(changes=(), rules=RULES, sheet=None, form="boxes", page=None):
    """A change is what a box says instead: one text, or several with their chances."""
    sheet = sheet or full_sheet()
    pages = layout.pages(rules, len(sheet.teams), form)
    texts = texts_of(rules, sheet, pages if page is None else [pages[page]])
    for box in texts:
        said = dict(changes).get((box.side, box.round, box.field), texts[box])
        texts[box] = {said: 1.0} if isinstance(said, str) else said
    return choose(rules, len(sheet.teams), texts, is_short=form != "boxes")


def at(reading, place):
    return next(box for box in reading.boxes if (box.side, box.round, box.field) == place)


def asked(reading):
    return {(box.side, box.round, box.field): (box.value, box.doubt) for box in reading.doubts}


def blocking(reading):
    findings = check_sheet(RULES, reading.as_sheet(TEAMS))
    return [(finding.level, finding.round, finding.team) for finding in findings if finding.blocks]


HOUSES = [
    *map(load_rules, preset_names()),
    variant("rounds = 9"),
    variant('lines.clean.only_if = "went-out"', "lines.red_threes.bonus = {at = 3, points = 33}"),
    variant(*(f'lines.extra{n} = {{label = "Extra {n}", points = 5}}' for n in range(8))),
]


@pytest.mark.parametrize("rules", HOUSES, ids=range(len(HOUSES)))
def test_clear_ink_is_read_as_written_under_any_rules(rules):
    teams = ("1", "2", "3") if rules.decks.three_teams else TEAMS
    sheet = simulate_sheet(rules, teams, random.Random(1))
    reading = read(rules=rules, sheet=sheet)
    assert asked(reading) == {}
    for entry in sheet.entries:
        written = {field: value for field, value in entry.boxes.items() if value}
        assert reading.as_sheet(teams).entry(entry.round, entry.team).boxes == written
    for page in range(len(layout.pages(rules, len(teams)))):
        alone = read(rules=rules, sheet=sheet, page=page)
        assert set(alone.boxes) <= set(reading.boxes)


def test_the_sum_settles_a_close_call():
    assert asked(read({PLAYED: {"640": 0.6, "690": 0.4}})) == {}


def test_a_reading_that_overrides_the_ink_is_never_sure():
    reading = read({PLAYED: {"690": 0.6, "640": 0.4}})
    assert asked(reading) == {PLAYED: (640, "by-sum")}
    assert at(reading, PLAYED).alternatives == (690,)


@pytest.mark.parametrize("written", [3900, 3790, 8300, 3880, 5145])
def test_the_players_slip_is_shown_as_a_mismatch(written):
    reading = read({TOTAL: str(written), GAME: str(FIRST - 3800 + written)})
    assert (at(reading, TOTAL).value, asked(reading)) == (written, {})
    assert blocking(reading) == [("mismatch", 1, "1")]


def test_clear_ink_is_not_changed_to_make_a_sum_come_out():
    reading = read({PLAYED: {"640": 0.95, "740": 0.05}, TOTAL: "3900", GAME: str(FIRST + 100)})
    assert asked(reading) == {PLAYED: (640, "mismatch")}
    assert at(reading, PLAYED).alternatives == (740,)
    assert blocking(reading) == [("mismatch", 1, "1")]


@pytest.mark.parametrize("poor", [{"0640": 0.6, "#": 0.2, "640": 0.2}, {"642": 0.6, "640": 0.2}])
def test_poor_ink_is_not_given_a_figure_just_to_hide_a_slip(poor):
    reading = read({PLAYED: poor, TOTAL: "3700", GAME: str(FIRST - 100)})
    assert (asked(reading)[PLAYED][0], blocking(reading)) == (640, [("mismatch", 1, "1")])


def test_a_slip_in_the_game_total_is_shown():
    assert blocking(read({GAME: str(FIRST + 1000)})) == [("mismatch", None, "1")]


def test_the_game_total_may_put_a_round_s_slip_right():
    assert asked(read({TOTAL: "3900"})) == {}


def test_clear_ink_that_is_impossible_stands():
    reading = read({(1, 1, "went_out"): "v", (1, 1, "written_total"): "1100"})
    assert at(reading, (1, 1, "went_out")).value == 1
    assert "impossible" in {level for level, _, _ in blocking(reading)}


def test_a_figure_that_the_box_cannot_hold_is_asked_about():
    assert asked(read({PLAYED: "643"})) == {PLAYED: (643, "unclear")}


def test_the_checker_chooses_where_there_is_no_sum():
    changes = {(0, 1, "wild"): {"7": 0.6, "1": 0.4}, TOTAL: "", GAME: ""}
    assert asked(read(changes)) == {(0, 1, "wild"): (1, "by-sum")}


@pytest.mark.parametrize(
    ("place", "text", "value"),
    [
        (CLEAN, "1000", 2),
        (OUT, "100", 1),
        (OUT, "1", 1),
        (OUT, "x", 1),
        ((1, 1, "went_out"), "x", None),
        (LEFT, "-40", 40),
        ((0, 1, "red_threes"), "-", 0),
        ((0, 1, "red_threes"), "0", 0),
        ((0, 1, "red_threes"), "", None),
    ],
)
def test_ways_of_writing_a_box(place, text, value):
    reading = read({place: text})
    assert (at(reading, place).value or None, asked(reading)) == (value or None, {})
    assert (at(reading, place).value is None) == (text == "")


def test_unclear_points_in_place_of_a_count_are_asked_about_as_such():
    unclear = {CLEAN: {"1500": 0.8, "2500": 0.2}, TOTAL: "", GAME: ""}
    assert asked(read(unclear)) == {CLEAN: (3, "points")}


def test_penalty_points_and_a_total_below_zero():
    row = {(1, 1, field): "" for field in ("clean", "dirty", "cards_played")}
    row |= {(1, 1, "red_threes_caught"): "-200", (1, 1, "written_total"): "-340"}
    reading = read(row | {(1, None, "written_total"): "2720"})
    boxes = {"red_threes_caught": 2, "cards_left": 140, "written_total": -340}
    assert (reading.as_sheet(TEAMS).entry(1, "2").boxes, asked(reading)) == (boxes, {})


@pytest.mark.parametrize(
    ("place", "text", "expected"),
    [
        (PLAYED, "#640", (640, "crossed-out")),
        (PLAYED, "#", (640, "crossed-out")),
        (CLEAN, "#", (2, "crossed-out")),
        (TOTAL, "3800#", (3800, "crossed-out")),
        (LEFT, "4v-x", (40, "unreadable")),
        (GAME, "1-5", (FIRST, "unreadable")),
    ],
)
def test_what_is_crossed_out_or_unreadable_is_always_asked_about(place, text, expected):
    assert asked(read({place: text})) == {place: expected}


def test_an_unreadable_box_with_nothing_to_go_by_is_left_empty():
    assert asked(read({GAME: "#"}, form="totals")) == {GAME: (None, "crossed-out")}


def test_blank_rounds_stay_blank():
    reading = read(sheet=full_sheet(rounds=(1, 2)))
    assert (reading.as_sheet(TEAMS).rounds, asked(reading)) == ([1, 2], {})
    assert read(sheet=full_sheet(rounds=())).as_sheet(TEAMS).entries == ()


def test_a_box_with_no_sum_behind_it_must_be_clearer():
    unclear = {PLAYED: {"640": 0.9, "690": 0.1}, TOTAL: ""}
    assert asked(read(unclear)) == {}  # the game total still vouches for it
    assert asked(read(unclear | {GAME: ""})) == {PLAYED: (640, "unclear")}


def test_a_full_sheet_with_only_totals_written():
    fields = [field for field, _ in layout.fields(RULES)][:-1]
    blanks = {(side, n, field): "" for side in (0, 1) for n in range(1, 5) for field in fields}
    reading = read(blanks)
    assert asked(reading) == {}
    assert score_sheet(RULES, reading.as_sheet(TEAMS))["1"] == FIRST


def test_short_sheets():
    unclear = {TOTAL: {"3300": 0.6, "3800": 0.4}}
    assert asked(read(unclear, form="rounds")) == {TOTAL: (3800, "by-sum")}
    unclear = {GAME: {"15260": 0.9, "15760": 0.1}}
    assert asked(read(unclear, form="totals")) == {GAME: (FIRST, "unclear")}


def test_a_sheet_of_nothing_but_scribbles_is_all_asked_about():
    boxes = layout.pages(RULES, 3)[0].boxes
    reading = choose(RULES, 3, {box: {"#": 0.7, "8#": 0.2, "11": 0.1} for box in boxes})
    assert len(reading.doubts) == len(boxes)


def test_a_reading_is_stored_and_comes_back():
    reading = read({PLAYED: {"690": 0.6, "640": 0.4}})
    assert SheetReading.from_json(reading.as_json()) == reading
