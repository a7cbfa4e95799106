"""A cell with an error or an unsaved formula is never read as blank."""

import re
import struct
from io import BytesIO
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from events.errors import Refusal
from events.files.sheets import read_sheets
from rules.files import load_rules
from tests.events.files.samples import edited, players, roster, sheet_listing, xlsx

RULES = load_rules("senior-games")
HEADER = ["game", "table", "team", "written_total"]
ODS = (Path(__file__).parent / "roster.ods").read_bytes()
DEV = (
    b'<table:table-cell office:value-type="string" calcext:value-type="string">'
    b"<text:p>Dev Dale</text:p></table:table-cell>"
)


def totals(file):
    (listed,) = read_sheets(sheet_listing(file, RULES), RULES).sheets
    return [entry.boxes["written_total"] for entry in listed.sheet.entries]


def with_formula(result):
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for n, row in enumerate([HEADER, [1, 1, 7, 500], [1, 1, 8]]):
            sheet.write_row(n, 0, row)
        sheet.write_formula("D3", "=D2-100", None, result)
    return file.getvalue()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (xlsx(A=[HEADER, [1, 1, 7, 500], [1, 1, 8, "=D2-100"]]), "result was not saved"),
        (edited(with_formula(400), b"<v>400</v>", b""), "result was not saved"),
        (with_formula(0), "result was not saved"),
        (with_formula("#DIV/0!"), "the error “#DIV/0!”"),
    ],
    ids=["empty value", "no value", "placeholder", "error"],
)
def test_a_sheet_in_xlsx(file, cause):
    with pytest.raises(Refusal, match=f"Row 3, column “written_total”, .*{cause}"):
        totals(file)


def test_saved_results_are_read():
    assert totals(with_formula(400)) == [500, 400]
    assert totals(edited(with_formula(0), b' fullCalcOnLoad="1"', b"")) == [500, 0]
    empty_text = edited(with_formula("gone"), b"<v>gone</v>", b"<v></v>")
    assert totals(empty_text) == [500]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (
            b'office:value-type="string" office:string-value="" calcext:value-type="error">'
            b"<text:p>#N/A</text:p></table:table-cell>",
            "the error “#N/A”",
        ),
        (
            b'office:value-type="float" office:value="0">'
            b"<text:p>Err:502</text:p></table:table-cell>",
            "the error “Err:502”",
        ),
        (b"/>", "result was not saved"),
    ],
)
def test_a_roster_in_ods(cell, cause):
    file = edited(ODS, DEV, b'<table:table-cell table:formula="of:=IF([.A1]>1;2)" ' + cell)
    with pytest.raises(Refusal, match=f"Row 3, column “Player 2”, .*{cause}"):
        roster(file)


@pytest.mark.parametrize(
    "records",
    [
        lambda place: (
            struct.pack("<HH6sBB", 0x205, 8, place, 0x17, 1) + struct.pack("<HH12x", 0x7777, 12)
        ),
        lambda place: struct.pack("<HH6sBxB3xH6xHBB", 6, 24, place, 2, 0x17, 0xFFFF, 2, 0x1C, 0x17),
    ],
    ids=["a value", "a formula"],
)
def test_a_roster_in_xls(records):
    """The error takes the place of the last two text cells of row 3."""
    file = (Path(__file__).parent / "roster.xls").read_bytes()
    *_, first, last = re.finditer(rb"\xfd\0\x0a\0(\x02\0.{4}).{4}", file, re.DOTALL)
    file = file[: first.start()] + records(last[1]) + file[last.end() :]
    with pytest.raises(Refusal, match="Row 3, column “Player 2”, shows the error"):
        roster(file)


def test_an_error_is_no_team_name():
    with pytest.raises(Refusal, match="Row 2, column “Team name”, shows the error “#REF!”"):
        roster("Team name,P1,P2\n#REF!,Ada Archer,Ben Brook")


def test_columns_that_are_left_out_may_hold_anything():
    file = xlsx(A=[["P1", "P2", "Fee", "Due"], ["Ada Archer", "Ben Brook", "=2*5", "#REF!"]])
    assert players(file) == [("Ada Archer", "Ben Brook")]
