from itertools import groupby, product

import numpy as np
import pytest

from reading.network import ALPHABET, GAP
from reading.spelling import TEMPERATURE, spellings


def frames(*columns):
    return np.array([[column.get(letter, 0.0) for letter in ALPHABET] for column in columns])


def test_a_gap_parts_two_of_a_digit():
    assert spellings(frames(*({letter: 1} for letter in "_110_00_"))) == {"100": 1}


def test_each_text_has_the_chance_of_all_the_paths_that_spell_it():
    columns = [{"_": 0.3, "1": 0.6, "7": 0.1}, {"_": 0.5, "1": 0.5}, {"_": 0.2, "1": 0.3, "0": 0.5}]
    exact = {}
    for path in product(*(column.items() for column in columns)):
        text = "".join(letter for letter, _ in groupby(step[0] for step in path))
        text = text.replace(GAP, "")
        exact[text] = exact.get(text, 0) + np.prod([chance for _, chance in path])
    found = spellings(frames(*columns))
    sharpened = {text: chance**TEMPERATURE for text, chance in found.items()}
    whole = sum(sharpened.values())
    assert {text: odds / whole for text, odds in sharpened.items()} == pytest.approx(exact)
