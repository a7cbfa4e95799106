import pytest

from events.errors import Refusal
from events.files.listing import Choices
from events.services.files.team_import import import_teams
from events.services.teams.attendance import substitute
from events.services.teams.teams import remove_team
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
        "events.services.files.team_import.back_up_on", lambda _: seen.append(teams(event))
    )
    load(event, PLAIN)
    assert seen == [[]]


def with_statuses(*statuses):
    return "P1,P2,Status\n" + "".join(f"Kay Cole,Leo Dunn,{status}\n" for status in statuses)


def test_entries_that_are_not_playing_are_left_out_and_named():
    event = make_event(teams=0)
    summary, notes = load(event, with_statuses("Waitlist") + "Ida Ames,Jon Bell,Paid")
    assert (summary, teams(event)) == ("Added 1 team. Left out 1 entry.", [(1, "Ida Ames")])
    assert notes == ["Left out Kay Cole and Leo Dunn: row 2 says “Waitlist”."]


@pytest.mark.parametrize("status", ["withdrawn", "Cancelled"])
def test_a_second_import_withdraws_a_team_and_an_older_file_does_not_bring_it_back(status):
    event = make_event(teams=0)
    load(event, PLAIN)
    summary, notes = load(event, with_statuses(status))
    assert "Withdrew 1 team." in summary
    assert notes == [f"Team 2 (Kay Cole & Leo Dunn) is withdrawn: row 2 says “{status}”."]
    assert "stays withdrawn" in load(event, PLAIN).notes[0]
    assert list(event.teams.values_list("withdrawn", flat=True)) == [False, True]


def test_a_team_that_cancelled_and_signed_up_again_plays():
    event = make_event(teams=0)
    load(event, PLAIN)
    (note,) = load(event, with_statuses("Cancelled", "Attending")).notes
    assert note == "Kay Cole and Leo Dunn play, as row 3 lists them, but row 2 says “Cancelled”."
    assert not event.teams.filter(withdrawn=True).exists()


@pytest.mark.parametrize("file", [PLAIN, NUMBERED])
def test_a_removed_team_stays_out(file):
    event = make_event(teams=0)
    load(event, file)
    remove_team(event.teams.get(player_1="Ida Ames"), by=BY)
    (note,) = load(event, file).notes
    assert note.startswith("Ida Ames and Jon Bell, in row 2, stay out")
    assert [player for _, player in teams(event)] == ["Kay Cole"]


def test_teams_that_share_a_name_get_a_warning():
    event = make_event(teams=0)
    load(event, "Team name,P1,P2\nAces,Ida Ames,Jon Bell")
    (note,) = load(event, "Team name,P1,P2\naces!,Kay Cole,Leo Dunn").notes
    assert note.startswith("“aces!” is the name of 2 teams, in team 1 and row 2.")


def test_importing_again_in_the_right_encoding_corrects_the_names():
    event = make_event(teams=0)
    file = "P1,P2\nInés Peña,Jon Bell\n".encode("mac_roman")
    for encoding in ("windows", "mac", "windows"):
        import_teams(event, roster(file, Choices(encoding=encoding)), checked_in=True, by=BY)
    assert teams(event) == [(1, "Inés Peña")]
