"""Each row is read rightly or pointed out: statuses, phrases, numbering, titles and couples."""

import pytest

from tests.events.files.samples import players, roster, waiting

PAIRS = [("Ida Ames", "Jon Bell"), ("Kay Cole", "Leo Dunn")]
LIST = "Ida Ames & Jon Bell\nKay Cole & Leo Dunn\n"


def with_status(heading, status):
    return roster(f'P1,P2,{heading}\nIda Ames,Jon Bell,\nKay Cole,Leo Dunn,"{status}"')


@pytest.mark.parametrize(
    ("heading", "status"),
    [
        *(("Status", status) for status in (
            "Cancelled", "CANCELED", "Refunded", "Waitlist", "Wait-listed", "On the waiting list",
            "Withdrew", "Withdrew 3/4", "Declined", "Not Attending", "Dropped out", "No-show",
            "Cancelled - illness", "Order cancelled", "Can’t come", "Waitlist #2", "Deleted",
        )),
        ("Registration Status", "Cancelled"), ("Attendee status:", "Not attending"),
        ("order_status", "refunded"), ("PaymentStatus", "Refunded"), ("RSVP", "No"),
        ("Attending?", "N"), ("Will you be attending?", "No, sorry"), ("Cancelled?", "Yes"),
        ("Waitlist", "x"), ("Refunded", "TRUE"),
    ],
)  # fmt: skip
def test_a_team_that_is_not_playing(heading, status):
    found = with_status(heading, status)
    assert [team.players for team in found.teams] == [list(PAIRS[0])]
    (out,) = found.not_playing
    assert out.status_said.startswith("row 3 says")
    assert status in out.status_said


@pytest.mark.parametrize(
    ("heading", "status"),
    [
        *(("Status", s) for s in ("Attending", "Paid in full", "Checked In", "OK", "-", "Yes")),
        ("Cancelled?", "No"), ("RSVP", "Yes, both of us"), ("Marital status", "Single"),
    ],
)  # fmt: skip
def test_a_team_that_is_playing_needs_no_note(heading, status):
    found = with_status(heading, status)
    assert (len(found.teams), found.notes) == (2, [])


@pytest.mark.parametrize(
    ("heading", "status"),
    [
        *(("Status", s) for s in (
            "Pending", "Partially refunded", "Not cancelled", "Cancelled, then reinstated", "?",
            "No", "Unpaid", "Transferred",
        )),
        ("Notes", "Phoned: cancelled on Monday"), ("Membership status", "Expired"),
    ],
)  # fmt: skip
def test_a_status_in_doubt_plays_and_is_pointed_out(heading, status):
    found = with_status(heading, status)
    (note,) = found.notes
    assert len(found.teams) == 2
    assert status in note
    assert "row 3" in note.lower()


def test_any_status_column_can_take_a_team_out_and_its_faults_then_do_not_matter():
    file = (
        "Team,P1,P2,Status,Payment status\n1,Ida Ames,Jon Bell,Confirmed,Paid\n"
        "1,Kay Cole 555-0101,,Confirmed,Refunded"
    )
    assert players(file) == PAIRS[:1]


def test_statuses_with_a_player_a_row():
    found = roster(
        "Team,Name,Status\n1,Max Eng,Cancelled\n,Ida Ames,\n,Jon Bell,\n"
        "2,Kay Cole,\n2,Leo Dunn,Cancelled"
    )
    assert [(team.number, team.players) for team in found.teams] == [(1, list(PAIRS[0]))]
    assert [team.players for team in found.not_playing] == [["Max Eng"], list(PAIRS[1])]


@pytest.mark.parametrize("header", ["", "Players\n"])
def test_teams_under_a_waiting_list_title_are_not_playing(header):
    found = roster(f"{header}{LIST}\nWaiting list:\nMax Eng & Ned Fox")
    assert (len(found.teams), found.not_playing[0].players) == (2, ["Max Eng", "Ned Fox"])


@pytest.mark.parametrize(
    "phrase",
    [
        "I need a partner", "Not sure", "TBD - will confirm", "Need one", "Please assign", "?",
        "I don’t have one yet", "Don't know", "To be determined", "Looking for partner", "T.B.A.",
        "No partner yet", "Anyone", "None", "n/a", "NA", "(open)", "Solo", "My wife", "Guest",
        "Will advise", "Please find me a partner", "Not sure - maybe Sue", "Same as above",
        "No one", "Need a partner please call Sue", "UNKNOWN", "partner needed", "No",
        "No preference", "Doesn't matter", "Haven't decided", "Not known", "To follow",
        "Waiting on a friend", "Organizer's choice", "Happy To Play With Anyone",
    ],
)  # fmt: skip
@pytest.mark.parametrize(
    "layout",
    [
        'P1,P2\nIda Ames,Jon Bell\nKay Cole,"{}"',
        'Name,Partner\nIda Ames,Jon Bell\nKay Cole,"{}"',
        'Players\nIda Ames & Jon Bell\n"Kay Cole & {}"',
    ],
)
def test_a_phrase_is_never_a_player(phrase, layout):
    file = layout.format(phrase)
    assert (players(file), waiting(file)) == (PAIRS[:1], ["Kay Cole"])


@pytest.mark.parametrize("cells", ["Not,sure", "TBD,TBD", "N/A,N/A", "Need,Partner", "-,-"])
def test_a_phrase_over_first_and_last_names(cells):
    assert waiting(f"First,Last,Partner first,Partner last\nIda,Ames,{cells}") == ["Ida Ames"]


NAMES = [
    "Kathleen Lee", "Alice Li", "Thomas Ho", "Min Na", "Na Li", "Na Na", "Lee Lee", "Tom Needs",
    "Chris Guest", "Will Friend", "Hana Solo", "An Do", "My Tran", "No Min", "Bob Hand", "Sue Foot",
    "Ann Page", "Joe Friday", "May March", "Al Waite", "Pat Single", "Don Self", "Ed Bye",
    "Ana Cancel", "Will Nono", "Do Yun", "Tia Nunn",
]  # fmt: skip


@pytest.mark.parametrize("name", NAMES)
def test_a_real_name_is_no_phrase_status_or_title(name):
    first, last = name.split()
    for file in (
        f"P1,P2\n{name},Jon Bell",
        f"Name,Surname,Partner name,Partner surname\n{first},{last},Jon,Bell",
        f"First,Last,First,Last\n{first},{last},Jon,Bell",
        f"Team,Name\n1,{name}\n,Jon Bell",
        f"{name} and Jon Bell\n\n{LIST}",
    ):
        assert players(file)[0] == (name, "Jon Bell")
    assert players(f"Name,Sport,Partner\nJon Bell,Cards,{name}") == [("Jon Bell", name)]


def test_a_full_name_beside_its_surname_is_not_doubled():
    file = "Name,Surname,Partner name,Partner surname\nIda Ames,Ames,Jon Bell,BELL"
    assert players(file) == PAIRS[:1]


@pytest.mark.parametrize(
    "cell",
    [
        "Leo Dunn (maybe)", "Leo Dunn?", "Leo Dunn - cancelled", "Leo or Max", "Leo",
        "Sue's friend", "Whoever turns up on Tuesday morning", "Leo Dunn 2", "Leo & Max",
        "Ask reception",
    ],
)  # fmt: skip
def test_a_cell_that_may_not_be_a_name_is_pointed_out(cell):
    found = roster(f"P1,P2\nIda Ames,Jon Bell\nKay Cole,{cell}")
    assert found.teams[1].players == ["Kay Cole", cell]
    assert found.notes[0].startswith(f"In row 3, “{cell}”")


FORMS = "ID,Start time,Completion time,Email,Name,"


@pytest.mark.parametrize(
    "file",
    [
        f"{FORMS}Your name,Partner name\n4,9:00,9:01,a@b.org,Idabel Ames-Eng,Ida Ames,Jon Bell",
        f"{FORMS}Partner name\n4,9:00,9:01,a@b.org,Ida Ames,Jon Bell",
        f"{FORMS}Player 1,Player 2\n4,9:00,9:01,anonymous,,Ida Ames,Jon Bell",
        "Name,Player 1,Player 2\nJon Bell,Ida Ames,Jon Bell",
        "Name,First,Last,Partner\nIda M. Ames,Ida,Ames,Jon Bell",
    ],
)
def test_the_respondent_does_not_name_or_number_the_team(file):
    (team,) = roster(file).teams
    assert (team.number, team.name, tuple(team.players)) == (None, "", PAIRS[0])


@pytest.mark.parametrize(
    "again",
    [
        "Al Fox Jr,Mary Jo O'Day",
        "MaryJo ODay,Al Fox Jr.",
        '"Al Fox, Jr.","O’Day, Mary Jo"',
    ],
)
def test_a_pair_that_differs_only_in_punctuation_is_one_team(again):
    found = roster(f"P1,P2\nMary-Jo O’Day,Al Fox Jr.\n{again}")
    assert [team.players for team in found.teams] == [["Mary-Jo O’Day", "Al Fox Jr."]]
    assert "rows 2 and 3, which count as one team" in found.notes[0]


@pytest.mark.parametrize(
    "mark", ["{}. ", "{}.", "{}) ", "({}) ", "#{} ", "{} - ", "{}: ", "{} ", "Team {}: ", "{}.\t"]
)
@pytest.mark.parametrize(("header", "joiner"), [("", " & "), ("Players\n", " and "), ("", "\t")])
def test_a_numbered_list(mark, header, joiner):
    if header and "\t" in mark:
        header = "No.\t" + header
    lines = (mark.format(n) + joiner.join(pair) for n, pair in zip((3, 12), PAIRS, strict=True))
    found = roster(header + "\n".join(lines)).teams
    assert [(team.number, *team.players) for team in found] == [(3, *PAIRS[0]), (12, *PAIRS[1])]


@pytest.mark.parametrize(
    "file",
    [
        *(f"{mark}Ida Ames & Jon Bell\n{mark}Kay Cole & Leo Dunn" for mark in ("• ", "- ", "a) ")),
        "P1,P2\n1. Ida Ames,2. Jon Bell\n1. Kay Cole,2. Leo Dunn",
        "Team name,Name\nAces,1. Ida Ames\nAces,2. Jon Bell\nKings,3. Kay Cole\nKings,4. Leo Dunn",
    ],
)
def test_marks_that_do_not_number_teams(file):
    assert [(t.number, *t.players) for t in roster(file).teams] == [(None, *p) for p in PAIRS]


def test_a_team_name_before_its_players():
    (team,) = roster("1. Canasta Queens: Ida Ames & Jon Bell").teams
    assert (team.number, team.name, tuple(team.players)) == (1, "Canasta Queens", PAIRS[0])


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Hand and Foot Tournament\n\n", ""),
        ("Spring Hand & Foot\n", ""),
        ("Elm Falls Hand and Foot, Elm Hall\nFriday, March 6, 2026\n", ""),
        ("Cards and Coffee\n\n", ""),
        ("Spring Open\nElm Hall\n\n", ""),
        ("Parks and Recreation Sign-up\n", ""),
        ("Spring Open\nPlayers\n", ""),
        ("", "Total: 2 teams"),
        ("", "Questions? Call Sue Gee and Max Eng"),
        ("", "\nBring a pencil"),
        ("Players\n", "Page 1 of 1"),
    ],
)
def test_titles_and_footers_are_left_out_and_named(above, below):
    found = roster(above + LIST + below)
    assert [tuple(team.players) for team in found.teams] == PAIRS
    said = (below.strip() or above)[:11]
    assert any(said in note and "left out" in note for note in found.notes)


def test_a_lone_player_in_a_plain_list_is_no_title():
    assert waiting(f"Max Eng\n{LIST}") == ["Max Eng"]


def test_a_row_with_only_other_columns_is_named():
    found = roster("No.,P1,P2,Email\n1,Ida Ames,Jon Bell,\n2,,,k@example.org\n3,,,")
    assert found.notes == ["Row 3, “2, k@example.org”, names no players, and is left out."]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Ames, Ida & Jon", ["Ida Ames", "Jon Ames"]),
        ("Van Dyke, Mary Jo and Jon", ["Mary Jo Van Dyke", "Jon Van Dyke"]),
        ("Ida & Jon Ames", ["Ida Ames", "Jon Ames"]),
        ("Ida/Jon Ames Jr.", ["Ida Ames", "Jon Ames Jr."]),
        ("Mr. & Mrs. Ames", ["Mr. Ames", "Mrs. Ames"]),
        ("Ida Ames & Jon", ["Ida Ames", "Jon"]),
        ("Al Fox, Jr. & Jon", ["Al Fox, Jr.", "Jon"]),
        ("Mary Jo & Jon Ames", ["Mary Jo", "Jon Ames"]),
        ("Ida & Jon", ["Ida", "Jon"]),
        ("Ames, Ida & Mary Beth", ["Ames, Ida", "Mary Beth"]),
    ],
)
def test_couples_are_read_and_pointed_out(cell, expected):
    found = roster(f'Players\n"{cell}"\nKay Cole & Leo Dunn')
    assert found.teams[0].players == expected
    assert found.notes[0].startswith("In row 2")


def test_a_last_name_in_its_own_column_is_both_partners():
    found = roster("First,Last\nIda & Jon,Ames")
    assert (found.teams[0].players, found.notes) == (["Ida Ames", "Jon Ames"], [])


@pytest.mark.parametrize("row", [",,,Cancelled", "2,Cancelled,,", "2,,,Cancelled"])
def test_a_lone_status_does_not_take_out_the_rows_below(row):
    assert players(f"No.,P1,P2,Status\n1,Ida Ames,Jon Bell,\n{row}\n3,Kay Cole,Leo Dunn,") == PAIRS


def test_our_own_export_reads_back_whole_but_a_phrase_in_it_is_pointed_out():
    found = roster("team,name,player_1,player_2,status\n1,,Ida Ames,Not sure,")
    assert found.notes == ["In row 2, “Not sure” may not be just a name, and is kept as written."]
