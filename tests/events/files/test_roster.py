import pytest

from events.errors import Refusal
from events.files.listing import Choices
from tests.events.files.samples import players, roster, waiting, xlsx

PAIRS = [("Ada Archer", "Ben Brook"), ("Cora Chen", "Dev Dale")]
WHOLE = "\nAda Archer,Ben Brook\nCora Chen,Dev Dale"
SPLIT = "\nAda,Archer,Ben,Brook\nCora,Chen,Dev,Dale"


@pytest.mark.parametrize(
    "header",
    [
        "player_1,player_2", "PLAYER ONE,PLAYER TWO", "Player #1,Player #2", "P1,P2",
        "Player A,Player B", "First player,Second player", "1st Player,2nd Player",
        "Player1Name,Player2Name", "Name,Partner", "Name:,Partner's Name:", "Player,Partner",
        "Partner 1,Partner 2", "Partner,Partner", "Name,Name", "Name 1,Name 2", "Player,Player",
        "Captain,Teammate", "Team captain,Team mate", "Team member 1,Team member 2",
        "Name of player 1,Name of player 2", "Player No. 1,Player No. 2", "Name,Player 2",
        "What is your full name?,Who will you be playing with? (partner)", "Full name,Spouse",
        "Your name (first and last),Partner’s name (first and last) *", "Player 1,Partner",
        "Player 1 (North),Player 2 (South)", "Participant,Doubles partner", "Players,",
        "Your name (as on the certificate),Name of your partner", "Name,Playing with",
    ],
)  # fmt: skip
def test_headings_for_two_whole_names(header):
    assert players(header + WHOLE) == PAIRS


@pytest.mark.parametrize(
    "header",
    [
        "First 1,Last 1,First 2,Last 2",
        "First name,Last name,First name,Last name",
        "First Name,Last Name,Partner First Name,Partner Last Name",
        "firstname1,lastname1,firstname2,lastname2",
        "Name,Surname,Partner's name,Partner's surname",
        "Player 1,Last name,Player 2,Last name",
        "Name (First),Name (Last),Partner (First),Partner (Last)",
        "P1 Given name,P1 Family name,P2 Given name,P2 Family name",
        "Player 1,,Player 2,\nFirst,Last,First,Last",
        "Player 1,,Player 2,\nFirst name,Last name,First name,Last name",
    ],
)
def test_headings_for_first_and_last_names(header):
    assert players(header + SPLIT) == PAIRS


@pytest.mark.parametrize(
    "file",
    [
        "Last,First,Last,First\nArcher,Ada,Brook,Ben\nChen,Cora,Dale,Dev",
        "Player 2,Player 1\nBen Brook,Ada Archer\nDev Dale,Cora Chen",
        "Partner,Name\nBen Brook,Ada Archer\nDev Dale,Cora Chen",
        "Names\nAda Archer / Ben Brook\nCora Chen+Dev Dale",
        "Name\nAda Archer AND Ben Brook\nCora Chen & Dev Dale",
        "Team\nAda Archer & Ben Brook\nCora Chen & Dev Dale",
        "Player 1,Player 2\nAda Archer & Ben Brook,\nCora Chen,Dev Dale",
        "First,Last\nAda & Ben,Archer & Brook\nCora & Dev,Chen & Dale",
        "Team,Name\n1,Ada Archer\n,Ben Brook\n2,Cora Chen\n,Dev Dale",
        "Team,Name\n1,Ada Archer\n2,Cora Chen\n1,Ben Brook\n2,Dev Dale",
        "#,Name,Team\n1,Ada Archer,Aces\n2,Ben Brook,aces\n3,Cora Chen,Kings\n4,Dev Dale,Kings",
        "Pair,Player,Name\n1,1,Ada Archer\n1,2,Ben Brook\n2,1,Cora Chen\n2,2,Dev Dale",
        "Name,Partner\nAda Archer,Ben Brook\nBen Brook,Ada Archer\nCora Chen,Dev Dale",
        "Name,Emergency contact name,Partner?,Partner,Partner's phone\n"
        "Ada Archer,Kim Gill,yes,Ben Brook,555-0101\nCora Chen,Joel Jost,yes,Dev Dale,",
        "No.,Player 1,Player 2,Player 3\n1,Ada Archer,Ben Brook,\n2,Cora Chen,Dev Dale,\n3,,,",
        "Player 1,Player 2\nAda Archer,Ben Brook\nPlayer 1,Player 2\nCora Chen,Dev Dale",
        f"Players\nPlayer 1,Player 2{WHOLE}\nTotal: 2 teams,",
        f"Team name:,Spring Open\n\nPlayer 1,Player 2{WHOLE}",
        "Players\nTeam,Name\nAces,Ada Archer\nAces,Ben Brook\nKings,Cora Chen\nKings,Dev Dale",
        WHOLE,
        "1,Ada Archer,Ben Brook,a@example.org\n2,Cora Chen,Dev Dale,c@example.org",
        "Ada Archer & Ben Brook\nCora Chen and Dev Dale",
    ],
)
def test_layouts(file):
    assert players(file) == PAIRS


@pytest.mark.parametrize(
    ("file", "number", "name"),
    [
        ("team,name,player_1,player_2\n7,Aces,Ada Archer,Ben Brook", 7, "Aces"),
        ("Team,Player 1,Player 2\nAces,Ada Archer,Ben Brook", None, "Aces"),
        ("Team,Player 1,Player 2\nTeam 7,Ada Archer,Ben Brook", 7, ""),
        ("#,Team,Players\n7.,Aces,Ada Archer & Ben Brook", 7, "Aces"),
        ("Name,Players\nSalt & Pepper,Ada Archer & Ben Brook", None, "Salt & Pepper"),
        ("Team,Name\nAces,Ada Archer & Ben Brook", None, "Aces"),
        ("Team no,Your team's name,Name\n7,Aces,Ada Archer\n,,Ben Brook", 7, "Aces"),
        ("TeamID,Name,First,Last\n7,Ada Archer,Ada,Archer\n7,Ben Brook,Ben,Brook", 7, ""),
        ("Table,Phone number,P1,P2\n3,5550101,Ada Archer,Ben Brook", None, ""),
        ("Team name,P1,P2\n1954,Ada Archer,Ben Brook", None, "1954"),
        ("Team,Team name,P1,P2\n7E+00,Aces,Ada Archer,Ben Brook", 7, "Aces"),
    ],
)
def test_a_teams_number_and_name(file, number, name):
    (team,) = roster(file).teams
    assert (team.number, team.name, tuple(team.players)) == (number, name, PAIRS[0])


def test_players_whose_names_look_like_headings():
    assert players("P1,P2\nPlayer 1A,Player 1B") == [("Player 1A", "Player 1B")]


def test_a_list_without_headings_says_so():
    assert roster(WHOLE).notes == ["No headings were found, so row 2 is read as a team."]


def test_names_stay_whole():
    file = 'Players\nSandy Anderson and Rand Holland\n"Brook, Ben & Archer, Ada"'
    assert players(file) == [("Sandy Anderson", "Rand Holland"), ("Brook, Ben", "Archer, Ada")]


def test_columns_can_be_assigned_by_hand():
    file = "Skipper,Crew,Boat\nAda Archer,Ben Brook,Aces"
    (team,) = roster(file, Choices(header_row=1, roles=["player_2", "player_1", "name"])).teams
    assert (team.name, team.players) == ("Aces", ["Ben Brook", "Ada Archer"])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("Team name,P1,P2\nAces,,", "Row 2 has no players"),
        ("P1,P2,P3\nAda Archer,Ben Brook,Kim Gill", "Row 2 has three players"),
        ("P1,P2\nAda Archer & Kim Gill,Ben Brook", "Row 2 has three players"),
        ("Team,Player\n4,Ada Archer\n4,Ben Brook\n,Kim Gill", "Team 4 has three.*rows 2, 3 and 4"),
        ("Team,P1,P2\n2,Ada Archer,Ben Brook\n2,Kim Gill,Dev Dale", "Rows 2 and 3 are both team 2"),
        ("P1,P2\nAda Archer,Ben Brook\nada archer,Ben Brook", "Rows 2 and 3 are both ada"),
        ("Team #,P1,P2\n2b,Ada Archer,Ben Brook", "Row 2 has “2b” for the team's number"),
        ("Team #,P1,P2\n0,Ada Archer,Ben Brook", "from 1 to 99,999"),
        ("Team,Team name,Name\n1,Aces,Ada Archer\n1,Kings,Ben Brook", "“Kings” in row 3"),
        ("P1,P2\nAda Archer 555-0101,Ben Brook", "Row 2 has a phone number"),
        ("P1,P2\nAda Archer,ben@example.org", "or an e-mail address"),
        (f"P1,P2\n{'A' * 81},Ben Brook", "over 80 letters"),
        ("Team name,P1,P2\nJokers, Inc.,Ada Archer,Ben Brook", "Row 2 has more cells"),
        ("P1,P2,P1,P2\nAda Archer,Ben Brook,Kim Gill,Dev Dale", "Columns 1 .* and 3"),
        ("Skipper,Crew\nAda Archer,Ben Brook", "No column was found for the players"),
        ("Wild Cards,Ada Archer,Ben Brook", "No column was found for the players"),
        ("Player 1,Player 2\n", "no rows below its header"),
        (" \n,,\n", "The file is empty"),
    ],
)
def test_refusals_name_the_row_and_the_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        roster(file)


@pytest.mark.parametrize(
    "file",
    [
        f"P1,P2{WHOLE}\n\nKim Gill,",
        f"P1,P2{WHOLE}\nTBD,Kim Gill",
        f"Name,Partner{WHOLE}\nKim Gill,TBD",
        "Players\nAda Archer & Ben Brook\nKim Gill\nCora Chen & Dev Dale",
        "Team,Name\n1,Ada Archer\n,Ben Brook\n2,Kim Gill\n3,Cora Chen\n3,Dev Dale",
        "Team,P1,P2\n1,Ada Archer,\n1,Ben Brook,\n2,Kim Gill,\n3,Cora Chen,Dev Dale",
    ],
)
def test_a_row_with_one_player_waits(file):
    assert (players(file), waiting(file)) == (PAIRS, ["Kim Gill"])


@pytest.mark.parametrize("header", ["Name\n", ""])
def test_a_list_with_nothing_to_pair_by_all_waits_and_says_so(header):
    file = f"{header}Ada Archer\nBen Brook"
    assert waiting(file) == ["Ada Archer", "Ben Brook"]
    assert "everyone waits for a partner" in roster(file).notes[0]


def test_a_worksheet_of_teams_is_preferred_to_one_of_single_names():
    file = xlsx(Helpers=[["Name"], ["Kim Gill"]], Teams=[["P1", "P2"], *map(list, PAIRS)])
    assert (players(file), waiting(file)) == (PAIRS, [])


def test_several_faults_are_told_at_once_but_not_hundreds():
    with pytest.raises(Refusal) as refusal:
        roster("Team name,P1,P2\n" + "".join(f"Aces {n},,\n" for n in range(30)))
    assert str(refusal.value).count("no players") == 5
    assert "25 more" in str(refusal.value)


def test_the_limit_on_teams():
    rows = [f"Ada {n},Ben {n}\n" for n in range(5_001)]
    assert len(players("P1,P2\n" + "".join(rows[:-1]))) == 5_000
    with pytest.raises(Refusal, match="more than 5,000 teams"):
        roster("P1,P2\n" + "".join(rows))
