from itertools import combinations

import pytest

from reading import layout
from rules import load_rules
from rules.files import parse_rules


def house(lines, rounds):
    added = "".join(f'[lines.extra_{n}]\nlabel = "Extra {n}"\npoints = 5\n' for n in range(lines))
    return parse_rules(f'name = "Club"\nextends = "senior-games"\nrounds = {rounds}\n{added}')


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 1e-6 and min(one.bottom, other.bottom) - max(one.y, other.y) > 1e-6


def test_the_usual_sheet_is_one_page_of_74_boxes():
    (page,) = layout.pages(load_rules("senior-games"), teams=2)
    assert len(page.boxes) == 74
    assert page.boxes[0] == layout.Box(0, 1, "clean", "count", layout.Rect(63, 50, 24, 12))
    assert {box.kind for box in page.boxes if box.field == "went_out"} == {"tick"}
    assert [(box.side, box.round) for box in page.boxes[-2:]] == [(0, None), (1, None)]


@pytest.mark.parametrize("teams", [2, 3])
@pytest.mark.parametrize("form", ["boxes", "rounds", "totals"])
@pytest.mark.parametrize("lines, rounds", [(0, 4), (2, 5), (4, 6), (5, 7), (24, 12)])
def test_every_box_is_there_once_and_clear_of_the_others(teams, form, lines, rounds):
    pages = layout.pages(house(lines, rounds), teams, form)
    named = [(box.side, box.round, box.field) for page in pages for box in page.boxes]
    in_a_round = {"boxes": 9 + lines, "rounds": 1, "totals": 0}[form]
    assert len(set(named)) == len(named) == teams * (rounds * in_a_round + 1)
    for page in pages:
        assert page.grid.row_edges[-1] <= layout.GRID_LIMIT + 1e-6
        rects = [*(box.rect for box in page.boxes), *layout.MARKS, layout.CODE]
        assert not any(overlap(*pair) for pair in combinations(rects, 2))
