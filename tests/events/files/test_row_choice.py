import pytest

from events.errors import Refusal
from events.files.listing import read_listing
from events.files.roster import read_roster
from events.files.roster_columns import RosterColumns
from events.files.row_choice import Only, choosable_columns, keep_rows, likely_choice, value_counts

FILE = """Name,Phone,Town,Sport,Partner
Ann,555-0101,Oakport,Hand & Foot,
Bob,555-0102,Elm Falls,"Bocce, HAND AND FOOT",
Cy,555-0103,Oakport,Table Tennis,
Di,555-0104,Oakport,Tennis;Bocce,
Ed,555-0105,Elm Falls,Hand & Foot (over 80s),
Flo,555-0106,Oakport,,
"""


def listing(file=FILE):
    return read_listing(file.encode(), RosterColumns())


def kept(*only):
    return keep_rows(listing(), map(Only.parse, only))


@pytest.mark.parametrize(
    ("only", "names"),
    [
        (["sport=hand & foot"], "Ann Bob"),
        ([" SPORT = Hand and Foot "], "Ann Bob"),
        (["Sport=Tennis"], "Di"),
        (["Sport=Tennis;Bocce"], "Di"),
        (["Sport="], "Flo"),
        (["Sport=Tennis", "Sport=Table tennis"], "Cy Di"),
        (["Sport=Bocce", "Town=Oakport"], "Di"),
    ],
)
def test_which_rows_are_kept(only, names):
    assert " ".join(row.cells[0] for row in kept(*only).listing.rows) == names


def test_our_game_in_other_words_is_pointed_out():
    assert kept("Sport=Hand & Foot").notes == [
        "Kept 2 of 6 rows, with “Hand & Foot” under “Sport”.",
        "“Hand & Foot (over 80s)”, in row 6, was not chosen, and is left out.",
    ]


@pytest.mark.parametrize(
    ("only", "cause"),
    [
        (["Game=Bocce"], "no column headed “Game”. Choose from “Name”, “Phone”, “Town”, “Sport”"),
        (["Sport=Golf"], r"No row has “Golf” under “Sport”. Choose from “Hand & Foot” \(2 rows\)"),
        (["Sport=Tennis", "Town=Elm Falls"], "No one row has “Tennis” under “Sport” and"),
        (["Bocce"], "is not COLUMN=VALUE"),
    ],
)
def test_a_refusal_says_what_there_is(only, cause):
    with pytest.raises(Refusal, match=cause):
        kept(*only)


def test_the_suggestion_and_its_counts():
    assert choosable_columns(listing()) == [2, 3]
    assert likely_choice(listing()) == (3, ["Hand & Foot", "Hand & Foot (over 80s)"])
    assert value_counts(listing(), 3)[:3] == [("Hand & Foot", 2), ("Bocce", 2), ("Table Tennis", 1)]


@pytest.mark.parametrize(
    ("file", "choice"),
    [
        ("Name,Bocce,Hand & Foot\nAnn,X,\nBob,,X\nCy,X,No", (2, ["X"])),
        ("Name,Event\nAnn,Hand & Foot\nBob,Hand & Foot", (None, [])),
        ("P1,P2,Notes\nAnn,Bob,Loves Hand & Foot\nCy,Di,", (None, [])),
    ],
)
def test_rows_are_suggested_only_when_some_are_for_another_sport(file, choice):
    assert likely_choice(listing(file)) == choice


def test_a_waiting_list_title_still_speaks_for_the_rows_below():
    file = "Name,Sport,Partner\nAnn Lee,Cards,\nWaiting list,,\nBob Ray,Cards,"
    found = read_roster(keep_rows(listing(file), [Only("Sport", "Cards")]).listing)
    assert (found.waiting[0].players, found.not_playing[0].players) == (["Ann Lee"], ["Bob Ray"])
