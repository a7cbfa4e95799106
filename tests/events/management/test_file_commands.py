import json
import os
import subprocess
import sys
from io import StringIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from tests.events.files.samples import FULL, TOTALS

ROUND = FULL + "1,1,1,7,2,2,1,3,1,0,780,45,4235\n1,1,1,Aces,1,2,0,2,0,1,455,160,1495\n"


@pytest.fixture
def file(tmp_path):
    def file(text):
        (path := tmp_path / "file.txt").write_text(text)
        return path

    return file


def run(*arguments, output=None):
    call_command(*map(str, arguments), stdout=(output := output or StringIO()))
    return output.getvalue()


def test_score_as_a_program_makes_no_database(file, tmp_path):
    variables = {key: value for key, value in os.environ.items() if "HANDFOOT" not in key}
    variables |= {"HANDFOOT_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "handfoot.settings"}
    command = [sys.executable, settings.ASSETS_DIR / "manage.py", "score", file(ROUND), "--json"]
    done = subprocess.run(command, env=variables, capture_output=True, check=True)
    scores = {"7": 4235, "Aces": 1495}
    sheet = {"game": 1, "table": 1, "totals": scores, "rounds": [{"round": 1, "scores": scores}]}
    assert json.loads(done.stdout) == {
        "rules": "senior-games",
        "sheets": [sheet | {"findings": []}],
    }
    assert not list(tmp_path.glob("*.sqlite3"))


def test_score_exits_1_for_a_mismatch_and_still_gives_the_totals(file):
    path, output = file(ROUND.replace("1495", "1795")), StringIO()
    with pytest.raises(SystemExit, match="1"):
        run("score", path, "--json", output=output)
    (sheet,) = json.loads(output.getvalue())["sheets"]
    (finding,) = sheet["findings"]
    assert sheet["totals"]["Aces"] == 1495
    assert (finding["level"], finding["round"], finding["team"]) == ("mismatch", 1, "Aces")
    assert "dirty" in finding["fields"]


def test_score_in_words(file):
    assert "Total 4,235 1,495 1 sheet: nothing" in " ".join(run("score", file(ROUND)).split())


def test_score_exits_2_for_a_file_that_cannot_be_read(file):
    with pytest.raises(CommandError, match="no column for wild") as refusal:
        run("score", file(ROUND.replace("wild", "wilde")))
    assert refusal.value.returncode == 2


@pytest.mark.django_db
def test_an_event_from_files_to_a_file_and_back(file, tmp_path):
    run("create_event", "open")
    names = "Players\nIda Ames & Jon Bell\nKay Cole & Leo Dunn\nMax Eng & Ned Fox"
    assert run("import_teams", "open", file(names)) == "Added 3 teams.\n"
    sheets = file(TOTALS + "1,1,,1,900000,\n1,1,,3,800,")
    with pytest.raises(CommandError, match="--overrule REASON"):
        run("import_sheets", "open", sheets)
    assert "Team 2 has the bye" in run("import_sheets", "open", sheets, "--overrule", "Signed")
    with pytest.raises(CommandError, match="cannot be written"):
        run("export_event", "open", "-o", tmp_path)
    run("export_event", "open", "-o", tmp_path / "open.json")
    run("import_event", tmp_path / "open.json", "--slug", "copy")
    standings = json.loads(run("standings", "copy", "--json"))["standings"]
    assert (standings[0]["players"], standings[0]["points"]) == (["Ida Ames", "Jon Bell"], 900_000)


def test_score_says_on_stderr_how_it_read_a_file_that_is_not_unicode(tmp_path):
    (path := tmp_path / "mac.csv").write_bytes(ROUND.replace("Aces", "José").encode("mac_roman"))
    call_command("score", path, "--json", stdout=(out := StringIO()), stderr=(err := StringIO()))
    assert "JosŽ" in json.loads(out.getvalue())["sheets"][0]["totals"]
    assert "read as Windows text. Check these letters: “JosŽ”" in err.getvalue()
    assert "--encoding mac_roman  Mac: José" in err.getvalue()
    right = run("score", path, "--json", "--encoding", "mac_roman")
    assert "José" in json.loads(right)["sheets"][0]["totals"]


@pytest.mark.django_db
def test_dos_files_are_imported_with_their_encoding(tmp_path):
    teams, sheets = tmp_path / "teams.csv", tmp_path / "sheets.csv"
    teams.write_bytes("name,P1,P2\nGrün,Ida Ames,Jon Bell\nAces,Kay Cole,Leo Dunn".encode("cp850"))
    sheets.write_bytes(f"{TOTALS}1,1,,Grün,9000,\n1,1,,Aces,8000,".encode("cp850"))
    run("create_event", "spring")
    with pytest.raises(CommandError, match=r"--encoding cp850 +DOS: Grün"):
        run("import_teams", "spring", teams)
    assert "as DOS text" in run("import_teams", "spring", teams, "--encoding", "dos")
    assert "Imported 1 sheet" in run("import_sheets", "spring", sheets, "--encoding", "cp850")


@pytest.mark.django_db
def test_a_rule_file_that_is_not_unicode_is_shown_as_read(tmp_path):
    path = tmp_path / "club.toml"
    path.write_bytes('name = "Café club"\nextends = "senior-games"'.encode("cp1252"))
    assert "Check these letters: “Café club”" in run("create_event", "spring", "--rules", path)
