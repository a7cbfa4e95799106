import json

import pytest

from events.models import Season
from tests.events.management.test_event_commands import refusal, run
from tests.pdfs import pages_of
from tests.seasons import fixed_night, make_season, points

pytestmark = pytest.mark.django_db


def test_create_season_has_the_documented_defaults():
    run("create_season", "club")
    run("create_season", "cup", "--ranking=wins", "--minimum-games=6", "--best=4", "--name=The Cup")
    settings = Season.objects.order_by("slug").values_list(
        "name", "ranking", "minimum_games", "best_events"
    )
    assert list(settings) == [("club", "average", 1, None), ("The Cup", "wins", 6, 4)]
    assert Season.objects.get(slug="club").rules.lines["wild"].points == 1500


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["club"], "already a season called club"),
        (["a b"], "as in a-b"),
        ([""], "Give the season a short name"),
        (["x", "--best=0"], "best nights can count, not 0"),
        (["x", "--minimum-games=-1"], "games, not -1"),
        (["x", "--name", "n" * 101], "Name: "),
    ],
)
def test_a_season_that_cannot_be_made_is_refused_with_the_cause(arguments, said):
    run("create_season", "club")
    assert said in refusal("create_season", *arguments)
    assert Season.objects.count() == 1


@pytest.fixture
def season():
    season = make_season(slug="club", minimum_games=2)
    fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    fixed_night(season, {"Ann Cy": 7005, "=Eve Fay": 7005})
    return season


def test_season_standings_gives_the_documented_json(season):
    answer = json.loads(run("season_standings", "club", "--json"))
    assert answer["season"] == "club"
    assert answer["standings"][0] == {
        "place": 1, "name": "Ann", "events": 2, "games": 2, "points": 16005, "average": 8003,
        "wins": 1, "ties": 1, "losses": 0, "best_game": 9000, "events_played": 2, "games_played": 2,
    }  # fmt: skip
    assert [row["place"] for row in answer["standings"]] == [1, 2, None, None, None, None]
    assert "1 2 2 8,003 16,005 1–1–0 9,000 Ann" in " ".join(run("season_standings", "club").split())
    assert "The seasons are club." in refusal("season_standings", "cup")


def test_season_report_writes_a_pdf_or_a_spreadsheet_whose_text_stays_text(season, tmp_path):
    run("season_report", "club", "standings", "-o", tmp_path / "board.pdf")
    assert "1 Ann 8,003" in pages_of((tmp_path / "board.pdf").read_bytes())[0]
    run("season_report", "club", "spreadsheet", "-o", tmp_path / "year.CSV")
    assert "\n,'=Eve,1,1,7005," in (tmp_path / "year.CSV").read_text("utf-8-sig")
    assert "cannot be written" in refusal("season_report", "club", "spreadsheet", "-o", tmp_path)


def test_a_season_is_exported_and_imported_whole(season, tmp_path):
    run("export_season", "club", "-o", tmp_path / "club.json")
    said = run("import_season", tmp_path / "club.json", "--slug", "copy")
    assert said == "Imported copy, with 6 members and 2 nights.\n"
    assert run("season_standings", "copy") == run("season_standings", "club")


def test_a_tournament_made_in_a_season_credits_its_members(season, tmp_path):
    (tmp_path / "teams.csv").write_text("player_1,player_2\nAnn,Zed\nCy,Fay\n")
    (tmp_path / "sheets.csv").write_text("game,table,round,team,written_total\n1,1,,1,5\n1,1,,2,10")
    run("create_event", "cup", "--season", "club", "--games", "1")
    run("import_teams", "cup", tmp_path / "teams.csv")
    run("import_sheets", "cup", tmp_path / "sheets.csv", "--overrule", "Low scores")
    run("finalize", "cup")
    assert (points(season)["Ann"], points(season)["Zed"]) == ((3, 16010), (1, 5))
