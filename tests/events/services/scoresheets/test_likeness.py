from itertools import combinations
from random import Random

import pytest

from events.services.scoresheets.likeness import is_same_paper
from rules import load_rules
from scoring.sheet import Entry, Sheet
from tests.builders import totals_sheet
from tests.sheets import FIRST, SECOND, full_sheet

RULES = load_rules("senior-games")


@pytest.mark.parametrize(
    "other",
    [
        full_sheet((2, 1)),
        full_sheet(rounds=[1]),
        totals_sheet({1: FIRST, 2: SECOND}),
        totals_sheet({1: FIRST, 2: 100}),
    ],
    ids=["swapped", "begun", "as totals", "one total corrected"],
)
def test_one_paper_is_known_however_it_was_typed(other):
    assert is_same_paper(RULES, full_sheet(), other)
    assert is_same_paper(RULES, other, full_sheet())


def test_papers_with_the_same_books_and_other_cards_differ():
    def paper(random):
        def boxes():
            cards = {"cards_played": 5 * random.randrange(60, 300)}
            return cards | {"clean": 2, "dirty": 2, "cards_left": 5 * random.randrange(20)}

        return Sheet(("1", "2"), tuple(Entry(n, t, boxes()) for n in (1, 2, 3, 4) for t in "12"))

    papers = [paper(Random(seed)) for seed in range(30)]
    assert not any(is_same_paper(RULES, *pair) for pair in combinations(papers, 2))
