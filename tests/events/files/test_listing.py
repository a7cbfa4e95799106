"""The table reader: separators, encodings, workbooks and limits."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from events.errors import Refusal
from events.files.limits import MOST_BYTES, read_at_most, read_path
from events.files.listing import Choices
from tests.events.files.samples import edited, players, roster, xlsx, zipped

HERE = Path(__file__).parent
CLEAN = "Team,Player 1,Player 2\n1,Inés Peña,Noël O’Hara\n2,Cora Chen,Dev Dale\n"
PAIRS = [("Inés Peña", "Noël O’Hara"), ("Cora Chen", "Dev Dale")]
ROWS = [["Team", "Player 1", "Player 2"], [1, *PAIRS[0]], [2.0, *PAIRS[1]]]


@pytest.mark.parametrize(
    "file",
    [
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", ",,\n\n")),
        "sep=;\r\n" + CLEAN.replace(",", ";"),
        "Spring Open, Hall A, 9 am\n\n" + CLEAN.replace(",", ";"),
        f"```csv\n{CLEAN}```",
        CLEAN.replace("Cora Chen", '"Cora\nChen"').replace("Dev ", "\u200bDev\xa0"),
        CLEAN.replace("é", "e\u0301").replace("Dale", "Dale\0"),
    ],
)
def test_text_as_people_save_it(file):
    assert players(file) == PAIRS


def test_a_pasted_column_keeps_its_commas():
    text = "Players\nBrook, Ben & Archer, Ada"
    assert players(text, pasted=True) == [("Brook, Ben", "Archer, Ada")]


def test_a_stray_quotation_mark_does_not_swallow_rows():
    with pytest.raises(Refusal, match="Row 2 opens a quotation mark"):
        roster(CLEAN.replace("Noël", '"Noël'))


@pytest.mark.parametrize("name", ["roster.xls", "roster.ods"])
def test_workbooks_saved_by_libreoffice(name):
    assert players((HERE / name).read_bytes()) == PAIRS


def test_the_worksheet_with_the_roster_is_found():
    helpers = [["Name", "Phone"], ["Kim Gill", "555-0101"]]
    file = xlsx(Notes=[["Doors open at nine"]], Helpers=helpers, Empty=[], Teams=[[], *ROWS])
    found = roster(file).teams
    assert [(team.number, team.rows[0].number) for team in found] == [(1, 3), (2, 4)]


def test_two_rosters_in_a_workbook_need_a_choice():
    file = xlsx(Spring=ROWS, Autumn=ROWS[:2])
    with pytest.raises(Refusal, match="“Spring” and “Autumn” could each"):
        roster(file)
    assert players(file, Choices("autumn")) == PAIRS[:1]
    with pytest.raises(Refusal, match="no worksheet “Winter”"):
        roster(file, Choices("Winter"))


def sparse_in_disguise():
    """Single quotes slip past the quick measuring, so the reading process must stop it."""
    return edited(xlsx(A={"A1": "x", "B2": "y"}), b'r="B2"', b"r='XFD1048576'")


def ods_with_repeated_rows():
    row = b"<table:table-row "
    many = row + b'table:number-rows-repeated="300000" '
    return edited((HERE / "roster.ods").read_bytes(), row, many)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"P1,P2\n" + b"a,b\n" * 200_001, "more than 200,000 rows"),
        (lambda: b"a," * 600, "more than 500 columns"),
        (lambda: b'P1,P2\n"' + b"a" * 200_000, "Row 2 has a cell far too long"),
        (lambda: zipped({"xl/workbook.xml": bytes(101 * 2**20)}), "more than 100 MB"),
        (lambda: xlsx(A={"A1": "x", "A1048576": "y"}), "more than 200,000 rows"),
        (lambda: xlsx(A={"A1": "x", "XFD2": "y"}), "more than 500 columns"),
        (sparse_in_disguise, "too large"),
        (ods_with_repeated_rows, "200,000 rows"),
        (lambda: xlsx(A=ROWS)[:900], "damaged"),
        (lambda: (HERE / "roster.xls").read_bytes()[:2000], "damaged"),
        (lambda: zipped({"word/document.xml": "<w/>"}), "not a spreadsheet"),
        (lambda: b"%PDF-1.7\n", "not a table"),
        (lambda: b"<html><table>", "web page"),
        (lambda: CLEAN.encode("utf-16")[:-1], "cut short"),
    ],
)
def test_limits_and_files_that_are_not_tables(make, cause):
    with pytest.raises(Refusal, match=cause):
        roster(make())


def test_a_large_file_is_refused_unread():
    file = BytesIO(b"x")
    with pytest.raises(Refusal, match="larger than 10 MB"):
        read_at_most(file, MOST_BYTES + 1)
    assert file.tell() == 0


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(Refusal, match="No such file"):
        read_path(tmp_path / "none.csv")
    with pytest.raises(Refusal, match="is a folder"):
        read_path(tmp_path)


PIECES = ["Team", "Name", "P1", "Partner", "Last", "#", "1", "Ada Archer", "&", '"', "\0", "é"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*PIECES, *",,,;\t\n\n"]), max_size=30))
def test_any_text_gives_teams_of_two_or_a_refusal(pieces):
    with suppress(Refusal):
        assert all(len(pair) == 2 and all(pair) for pair in players("".join(pieces)))
