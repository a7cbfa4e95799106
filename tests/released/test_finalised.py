"""An event that release 1.0 finalised keeps its standings and medals until someone reopens it."""

import json
import shutil
from pathlib import Path

import pytest

from events.errors import Refusal
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.medals.medals import finalise, reopen
from events.services.standings.standings import standings_of
from events.services.standings.standings_json import standings_json
from tests.builders import BY, text_of
from tests.server import Server

FOLDER = Path(__file__).parent / "1.0" / "finalised"
EXPECTED = json.loads((FOLDER / "standings.json").read_text(encoding="utf-8"))


def assert_as_released(found, slug):
    then = EXPECTED[slug]
    assert (found["final"], found["rulings"]) == (True, then["rulings"])
    for row, released in zip(found["standings"], then["standings"], strict=True):
        assert row.items() >= released.items()  # later versions may add keys
        assert sum(filter(None, row["games"])) + row["ruled_points"] == released["points"]
        won = [outcome in ("won", "bye", "walkover") for outcome in row["outcomes"]]
        assert sum(won) == released["wins"]


def imported(slug):
    return import_event((FOLDER / f"{slug}.json").read_bytes(), by=BY)


@pytest.mark.parametrize("way", ["upgrade", "restore"])
def test_a_released_database(way, tmp_path):
    laptop = Server(data_dir=tmp_path)
    if way == "upgrade":
        shutil.copyfile(FOLDER / "backup.sqlite3", tmp_path / "handfoot.sqlite3")
    else:
        laptop.command("restore", FOLDER / "backup.sqlite3")
    for slug in EXPECTED:
        assert_as_released(json.loads(laptop.command("standings", slug, "--json")), slug)
    assert "Keeps the gold" in laptop.command("standings", "stand")


@pytest.mark.parametrize("slug", EXPECTED)
def test_a_released_event_file_even_after_another_export(db, slug):
    event = imported(slug)
    copy = import_event(export_event(event), slug="copy", by=BY)
    for each in (event, copy):
        assert_as_released(standings_json(each, standings_of(each)), slug)


def test_pages_do_not_say_that_its_unplayed_bronze_wins_no_medal(coordinator):
    imported("unplayed-bronze")
    page = text_of(coordinator.get("/e/unplayed-bronze/run/medals/"))
    assert "Bronze Iris Imani & Joel Jost" in page
    assert "played no game" not in page.lower()


def test_once_reopened_it_is_ranked_afresh(db):
    event = imported("unplayed-bronze")
    reopen(event, why="A name", by=BY)
    with pytest.raises(Refusal, match="Team 5 played no game, so it cannot keep the bronze"):
        finalise(event, by=BY, medals_stand_because="It was handed over.")
    finalise(event, by=BY)
    assert standings_of(event).history.net_changes == [(2, None, "bronze"), (5, "bronze", None)]


def test_its_ruling_that_the_medals_stand_survives_a_reopening(db):
    event = imported("stand")
    reopen(event, why="A name", by=BY)
    finalise(event, by=BY)
    assert_as_released(standings_json(event, standings_of(event)), "stand")
