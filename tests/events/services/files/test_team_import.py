import pytest

from events.errors import Refusal
from events.services.attendance import substitute
from events.services.files.team_import import import_teams
from tests.builders import BY, make_event
from tests.events.files.samples import roster

pytestmark = pytest.mark.django_db

PLAIN = "P1,P2\nIda Ames,Jon Bell\nKay Cole,Leo Dunn\n"
NUMBERED = "Team,P1,P2\n7,Ida Ames,Jon Bell\n,Kay Cole,Leo Dunn\n"


def load(event, file):
    return import_teams(event, roster(file), checked_in=True, by=BY)


def teams(event):
    return list(event.teams.values_list("number", "player_1"))


@pytest.mark.parametrize(
    ("file", "expected"),
    [(PLAIN, [(1, "Ida Ames"), (2, "Kay Cole")]), (NUMBERED, [(1, "Kay Cole"), (7, "Ida Ames")])],
)
def test_the_same_file_twice_adds_nothing(file, expected):
    event = make_event(teams=0)
    assert load(event, file).summary == "Added 2 teams."
    version = event.version
    assert load(event, file).summary == "Added 0 teams. 2 teams were already in the event."
    assert (teams(event), event.version) == (expected, version)


def test_a_longer_list_adds_only_the_new_teams_and_warns_of_namesakes():
    event = make_event(teams=0)
    load(event, PLAIN)
    substitute(event.teams.get(number=2), 2, "Max Eng", "substitute", by=BY)
    notes = load(event, "P1,P2\nJON BELL,Ida Ames\nKay Cole,Leo Dunn\nNed Fox,Ida Ames").notes
    assert teams(event) == [(1, "Ida Ames"), (2, "Kay Cole"), (3, "Ned Fox")]
    assert notes[0].startswith("Ida Ames is the name of 2 players, in team 1 and row 4")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,Ned Fox,Ola Gee", "Row 3 is team 1, but that number already belongs to Ida Ames"),
        ("9,Ida Ames,Jon Bell", "Row 3 .* already team 1"),
    ],
)
def test_a_clash_with_a_registered_team_adds_nobody(row, cause):
    event = make_event(teams=0)
    load(event, PLAIN)
    with pytest.raises(Refusal, match=cause):
        load(event, f"Team,P1,P2\n5,Pam Hay,Rex Ito\n{row}")
    assert len(teams(event)) == 2


def test_a_backup_comes_first(monkeypatch):
    event, seen = make_event(teams=0), []
    monkeypatch.setattr(
        "events.services.files.team_import.back_up_before", lambda _: seen.append(teams(event))
    )
    load(event, PLAIN)
    assert seen == [[]]
