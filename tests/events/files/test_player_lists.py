import pytest

from events.errors import Refusal
from tests.events.files.samples import player_list, xlsx

NAMES = ["Ann Lee", "José Peña", "Cy Van Dyke"]
LINES = "\n".join(NAMES)
SPLIT = "Ann,Lee\nJosé,Peña\nCy,Van Dyke"


def names(file):
    return [each.players[0] for each in player_list(file).players]


@pytest.mark.parametrize(
    "file",
    [
        LINES,
        LINES.replace("\n", "\r\n\r\n"),
        LINES.encode("cp1252"),
        LINES.encode("utf-16"),
        *(f"{top}\n{LINES}" for top in ("name", "player", "Members:", "Who came", "Attendees")),
        f"Tuesday Club\n\n{LINES}",
        f"Hand & Foot, March 6, 2026\n{LINES}\nTotal: 3 players",
        f"Tuesday Club\nName\n{LINES}",
        ", ".join(NAMES),
        LINES.replace("\n", ", Oakport\n"),
        SPLIT,
        f"First name,Last name\n{SPLIT}",
        "Surname;First\nLee;Ann\nPeña;José\nVan Dyke;Cy",
        "1. Ann Lee\n2. José Peña\n3. Cy Van Dyke",
        "1,Ann Lee,555-0101\n2,José Peña,\n3,Cy Van Dyke,cy@example.org",
        "Phone,Player,Partner\n555-0101,Ann Lee,Di Poe\n,José Peña,\n,Cy Van Dyke,",
        "Name,Status\nAnn Lee,Paid\nDi Poe,Cancelled\nJosé Peña,\nCy Van Dyke,",
        "team,name,player_1,player_2,status\n1,,Ann Lee,José Peña,\n2,,Cy Van Dyke,,",
        "Ann Lee & José Peña\nCy Van Dyke",
        xlsx(Members=[["No.", "Name"], *enumerate(NAMES, 1)]),
    ],
    ids=lambda file: ascii(file[: 24 if isinstance(file, str) else 8]),  # a workbook holds its time
)
def test_lists_as_people_save_them(file):
    assert names(file) == NAMES


@pytest.mark.parametrize(
    "lines",
    [
        ["Lee, Ann", "Van Dyke, Cy"],
        ["Ann Lee (Tue/Thu)", "Cy Poe (Bob and Di's son)", "Ed Fox"],
        ["Christian", "Ann", "Bob"],
        ["Ann Lee", "Ed Fox, Jr.", "Cy Poe", "Van Dyke, Bob"],
        ["Ann Lee", "Ann Lee"],
    ],
)
def test_typed_lines_stay_whole(lines):
    assert names("\n".join(lines)) == lines


def test_a_name_in_a_column_that_is_left_out_is_pointed_out():
    notes = player_list("Ann Lee,Bob Ray\nCy Fox\nDi Poe").notes
    assert "In row 1, “Bob Ray” is in another column, and is left out." in notes


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("Name\n", "no rows below its header"),
        ("Name\nTBD", "names no players"),
        ("555-0101\n555-0102", "No column was found for the names"),
        ("Name\nAnn Lee 555-0101", "Row 2 has a phone number"),
        ("Name\n" + "Ann Lee\n" * 5_001, "more than 5,000 names"),
    ],
    ids=range(5),
)
def test_refusals(file, cause):
    with pytest.raises(Refusal, match=cause):
        player_list(file)
