"""Importing an export or single names, and drawing partners."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.builders import make_event
from tests.club import make_night

pytestmark = pytest.mark.django_db

EXPORT = """First name,Last name,Sport,Partner
Ann,Lee,Hand & Foot,Bob Ray
Ann,Lee,Bocce,Flo Hay
Robert,Ray,Hand & Foot,Ann Lee
Cy,Fox,Hand & Foot,Di Poe
Ed,Gee,Hand & Foot,none
"""
ONLY = ("--only", "sport=hand & foot")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "export.csv").write_text(EXPORT, encoding="utf-8")
    return path


def run(*arguments):
    call_command(*arguments, stdout=(told := StringIO()), stderr=told)
    return told.getvalue()


def listed(event):
    found = json.loads(run("teams", event.slug, "--json"))
    return [" & ".join(team["players"]) for team in found["teams"]], found["waiting"]


def test_a_near_match_waits_until_it_is_accepted(file):
    event = make_event(teams=0)
    told = run("import_teams", event.slug, file, *ONLY)
    assert "That may be Robert Ray (row 4)" in told
    assert "--accept-near-matches" in told
    assert listed(event) == (["Cy Fox & Di Poe"], ["Ann Lee", "Robert Ray", "Ed Gee"])
    told = run("import_teams", event.slug, file, *ONLY, "--accept-near-matches")
    assert "Ann Lee and Robert Ray are a team." in told
    assert listed(event) == (["Cy Fox & Di Poe", "Ann Lee & Robert Ray"], ["Ed Gee"])
    assert "Waiting for a partner, and so not seated: Ed Gee." in run("seat", event.slug)


def test_drawn_teams_are_checked_in_and_the_odd_one_is_named(file):
    event = make_event(teams=0)
    assert run("draw_partners", event.slug) == "Made 0 teams.\nNobody is waiting for a partner.\n"
    run("import_teams", event.slug, file, *ONLY)
    assert "Ed Gee still waits" in run("draw_partners", event.slug)
    assert event.teams.filter(checked_in=True).count() == 2


def test_every_sport_at_once_is_refused_with_the_option_to_add(file):
    event = make_event(teams=0)
    with pytest.raises(CommandError, match='add --only "Sport=Hand & Foot"'):
        run("import_teams", event.slug, file)
    assert listed(event) == ([], [])


def test_a_club_night_takes_players_and_not_teams(file):
    night = make_night(0)
    for arguments in (("import_teams", night.slug, file), ("draw_partners", night.slug)):
        with pytest.raises(CommandError, match="import_players"):
            run(*arguments)
    run("import_players", night.slug, file, *ONLY)
    assert listed(night) == (["Ann Lee", "Robert Ray", "Cy Fox", "Ed Gee"], [])
