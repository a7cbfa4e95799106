import random

import pytest

from rules.files import load_rules, preset_names
from tests.scoring.checker.cases import legal_cases, share_of_rounds
from tests.scoring.checker.rows import CAUGHT, OUT, findings


@pytest.mark.parametrize(
    ("row", "box", "doubt"),
    [
        (OUT | {"cards_played": 1780}, "cards_played", "high for 2 clean, 2 dirty and 1 wild book"),
        (OUT | {"cards_played": 380}, "cards_played", "the cards inside books count too"),
        (OUT | {"cards_left": 0}, "cards_left", "the partner of a player who is out holds a card"),
        (OUT | {"cards_left": 645}, "cards_left", "far more than a team is usually caught with"),
        ({"cards_played": 60, "cards_left": 90}, "cards_left", "both partners' hands and feet"),
        (OUT | {"wild": 3, "cards_played": 1300}, "wild", "most of the wild cards"),
        (CAUGHT | {"red_threes_caught": 8}, "red_threes_caught", "a lot for one team"),
        ({"clean": 1, "cards_net": 1000}, "cards_net", "high for 1 clean book"),
    ],
)
def test_a_box_worth_a_second_look_does_not_block(row, box, doubt):
    [finding] = findings(row)

    assert (finding.level, finding.fields, finding.blocks) == ("unusual", (box,), False)
    assert doubt in finding.message


@pytest.mark.parametrize("preset", preset_names())
def test_few_legal_rounds_are_unusual(preset):
    rules = load_rules(preset)
    cases = list(legal_cases(rules, 50, random.Random(3)))

    assert share_of_rounds(rules, cases, "unusual") < 0.02
