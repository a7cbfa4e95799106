import pytest

from events.errors import Refusal
from events.files.sheets import read_sheets
from rules import load_rules
from scoring.totals import score_sheet
from tests.events.files.samples import FULL, TOTALS, sheet_listing, xlsx

RULES = load_rules("senior-games")
ROUND = "1,1,1,7,2,2,1,3,1,0,1000,45,4455\n1,1,1,12,0,0,0,0,0,1,100,400,-400\n"


def sheets(file, rules=RULES):
    return [each.sheet for each in read_sheets(sheet_listing(file, rules), rules).sheets]


def test_a_round():
    (sheet,) = sheets(FULL + ROUND)
    assert sheet.teams == ("7", "12")
    assert score_sheet(RULES, sheet) == {"7": 4455, "12": -400}


@pytest.mark.parametrize(
    "file",
    [
        "Game #,Table No.,Round,Team,Clean books,Black books,WILD,Red 3s,Went out?,"
        f"Red threes caught,Cards played (pts),CardsLeft,Written total\n{ROUND}",
        FULL + ROUND.replace(",1,0,1000", ',yes,0,"1,000"').replace("-400", "(400)"),
        FULL + ROUND.replace("1000", "1E+03").replace(",7,", ",7.0,").replace("-", "−"),
        FULL + "-," * 12 + "-\n" + ROUND.replace("1,1,1,12", ",,1,12"),
        (FULL + ROUND).replace("\n", ",Total\n"),
        "team name," + FULL + "".join(f"Aces,{row}\n" for row in ROUND.split()),
    ],
)
def test_sheets_as_people_save_them(file):
    assert sheets(file) == sheets(FULL + ROUND)


def test_totals_alone_forfeits_and_stopped_games():
    rows = "1,1,,Aces,9000,\n1,1,,Kings,,Forfeit\n1,2,1,3,900,stopped\n1,2,2,3,,\n"
    walkover, stopped = sheets(TOTALS + rows)
    assert (walkover.forfeits, walkover.entries[0].round) == ({"Kings"}, None)
    assert stopped.stopped
    assert [entry.is_total_only for entry in stopped.entries] == [True]


def test_net_cards_under_other_rules():
    rules = load_rules("six-deck")
    file = "game,table,round,team,clean,dirty,went_out,red_threes_caught,cards_net\n"
    assert score_sheet(rules, *sheets(file + "1,1,1,7,1,1,0,0,-35", rules)) == {"7": 765}


def test_a_worksheet_for_each_game():
    header = ["Game", "Table", "Team", "Score"]
    file = xlsx(One=[header, [1, 1, 7, 900]], Two=[["Game two"], header, [2, 1, 7, 800]])
    assert [score_sheet(RULES, sheet) for sheet in sheets(file)] == [{"7": 900}, {"7": 800}]
    with pytest.raises(Refusal, match="Row 2 of “Two”, written_total"):
        sheets(xlsx(One=[header, [1, 1, 7, 900]], Two=[header, [2, 1, 7, 80.5]]))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (FULL.replace("dirty", "dirtty") + ROUND, "no column for dirty.*“dirtty”"),
        (FULL.replace("cards_left", "x") + ROUND, "no column for cards_left"),
        ("game,table,round,team,notes\n1,1,1,7,x", "no column for written_total"),
        (FULL.replace("wild", "clean") + ROUND, "Columns 5 .* and 7"),
        (ROUND, "no header"),
        (FULL + ROUND.replace("1000", "1o00"), "Row 2, cards_played: “1o00” is not a whole"),
        (FULL + ROUND.replace("4455", "4.46E+03"), "Row 2, written_total.*may be rounded"),
        (FULL + ROUND.replace(",7,2,", ",7,99999999,"), "Row 2, clean.*too large"),
        (FULL + ROUND + ROUND, "Rows 2 and 4 are both team 7's round 1"),
        (FULL + ROUND.replace("1,1,1,7", "1,1,5,7"), "Row 2 is for round 5"),
        (FULL + ROUND.replace("1,1,1,7", "1,1,,7"), "Row 2 has no round"),
        (FULL + ROUND.replace("1,1,1,7", "0,1,1,7"), "Row 2, game: 0 is not from 1"),
        (TOTALS + "1,1,1,7,5,\n1,,1,8,5,\n1,1,2,7,5,", "Row 3 has no table"),
        (TOTALS + "1,1,1,,5,", "Row 2 has no team"),
        (TOTALS + "1,1,1,7,5,forfit", "Row 2 has the status “forfit”"),
        (TOTALS + "1,,,7,5,bye", "marked bye, but has scores"),
        (TOTALS + "".join(f"1,1,1,{n},5,\n" for n in range(20)), "20 teams are at game 1"),
        (FULL.strip() + ",cards_net\n" + ROUND.split()[0] + ",5", "cards_net is not"),
    ],
)
def test_refusals_name_the_row_and_the_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        sheets(file)


def test_a_cell_that_shows_an_error_is_not_read_as_zero():
    file = xlsx(A=[FULL.strip().split(","), [1, 1, 1, 7, 2, 2, 1, 3, 1, 0, "#REF!", 45]])
    with pytest.raises(Refusal, match="Row 2, column “cards_played”, shows the error “#REF!”"):
        sheets(file)
