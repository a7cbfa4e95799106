"""From our own PDF, through the simulated camera and the committed weights, to a reading."""

import cv2
import numpy as np
import pytest

from reading.finding import find_sheet
from reading.network import WEIGHTS
from reading.picture_files import pictures_in
from reading.sheets import read_sheet
from rules.files import load_rules
from scoring.checker import check_sheet
from scoring.sheet import Entry, Sheet
from tests.camera import GENTLE, photograph
from tests.paper import PIXELS_PER_MM, fill, pen, write
from tests.sheets import FIRST, SECOND, full_sheet

RULES = load_rules("senior-games")


def read(paper):
    return read_sheet(RULES, [find_sheet(next(pictures_in(photograph(paper, 1, GENTLE))))])


def teams_of(page):
    return tuple(map(str, page.code.teams))


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 3_000_000


def test_a_sheet_is_read_with_the_players_slip_left_in(printed):
    page = printed()
    sound = full_sheet(page.code.teams)
    first, *others = sound.entries
    slip = Entry(1, first.team, {**first.boxes, "written_total": 3900})
    sheet = Sheet(sound.teams, (slip, *others))
    reading = read(write(page, sheet))
    assert reading.as_sheet(teams_of(page)) == sheet
    assert len(reading.doubts) <= 2
    blocking = [f for f in check_sheet(RULES, reading.as_sheet(sheet.teams)) if f.blocks]
    assert [(f.level, f.round, f.team) for f in blocking] == [("mismatch", 1, first.team)]


@pytest.mark.parametrize("entry", ["rounds", "totals"])
def test_a_short_sheet_is_read(printed, entry):
    page = printed(entry=entry)
    one, two = teams = teams_of(page)
    rounds = [e for e in full_sheet(teams).entries if entry == "rounds"]
    totals = [(e.round, e.team, e.boxes["written_total"]) for e in rounds]
    totals += [(None, one, FIRST), (None, two, SECOND)]
    sheet = Sheet(teams, tuple(Entry(n, team, {"written_total": t}) for n, team, t in totals))
    assert read(write(page, sheet)).as_sheet(teams) == sheet


def test_commas_dashes_a_crossing_out_and_a_thumb_on_a_sheet_for_three(printed):
    page, luck = printed(teams=3, paper="a4"), np.random.default_rng(1)
    texts = {
        (0, 1, "written_total"): "4,175",
        (1, 1, "written_total"): "-290",
        (2, 1, "wild"): "-",
        (0, 2, "cards_played"): "635",
    }

    def ink_for(box):
        place = (box.side, box.round, box.field)
        ink = pen(texts[place], box, luck) if place in texts else None
        if place == (0, 2, "cards_played"):
            height, width = ink.shape
            for left, right in ((0.4, 0.55), (0.6, 0.42)):
                cv2.line(ink, (10, int(left * height)), (width - 10, int(right * height)), 220, 3)
        return ink

    paper = fill(page, ink_for)
    covered = next(b.rect for b in page.boxes if (b.side, b.round, b.field) == (2, 4, "dirty"))
    middle = np.add(page.origin, (covered.x + 10, covered.y + 6)) * PIXELS_PER_MM
    cv2.ellipse(paper, (tuple(middle), (28 * PIXELS_PER_MM, 19 * PIXELS_PER_MM), 0), 150, -1)
    boxes = {(b.side, b.round, b.field): b for b in read(paper).boxes}
    assert [boxes[place].value for place in list(texts)[:3]] == [4175, -290, 0]
    assert boxes[0, 2, "cards_played"].doubt == "crossed-out"
    assert boxes[2, 4, "dirty"].doubt == "unreadable"
    untouched = [box for box in boxes.values() if box.round == 3 and box.side < 2]
    assert {(box.value, box.sure) for box in untouched} == {(None, True)}
