from dataclasses import replace

import pytest
import segno

from reading import layout
from reading.sheet_code import OtherLayoutError, SheetCode, names_digest
from rules import load_rules

RULES = load_rules("senior-games")


def code_of(*teams, table=1, form="boxes"):
    spare = SheetCode.of_spare("A1B2C3", RULES, layout.pages(RULES, len(teams) or 2, form)[0])
    names = names_digest([("Ada", "Ben")])
    return replace(spare, game=31, table=table, teams=teams, names=names) if teams else spare


@pytest.mark.parametrize(
    "code",
    [code_of(), code_of(7, 12), code_of(199_998, 1, 99_999, table=199_998), code_of(form="totals")],
)
def test_a_code_says_what_was_put_in_it(code):
    assert SheetCode.parse(str(code)) == code
    assert code.page_under(RULES).grid == code.grid


def test_the_code_stays_coarse_at_a_large_event():
    text = str(code_of(1000, 1100, 1200, table=600))
    assert segno.make_qr(text, error="m").version == 2
    assert ":" not in text and "." not in text and "/" not in text


def test_paper_that_is_already_printed_keeps_its_meaning():
    assert str(code_of(7, 12)) == "HF1 A1B2C35VX20Q011249ZY4V 1 7 C"


@pytest.mark.parametrize(
    "text", ["", "http://example.org/", "HF1 ", str(code_of(7, 12)) + " 5", str(code_of())[:-1]]
)
def test_other_text_is_no_code(text):
    assert SheetCode.parse(text) is None


def test_a_later_layout_is_told_from_other_text():
    with pytest.raises(OtherLayoutError):
        SheetCode.parse("HF2 ANYTHING")
