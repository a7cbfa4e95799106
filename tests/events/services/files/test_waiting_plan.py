"""Importing an export, and then a later one: who waits, and that nobody is added twice."""

import random

import pytest

from events.files.listing import Choices
from events.files.spreadsheets import as_csv, as_xlsx
from events.models import LogEntry, Person, WaitingPlayer
from events.services.files.exports import roster_rows
from events.services.files.team_import import import_teams
from events.services.files.team_plan import Ticks
from events.services.teams import waiting_players
from tests.builders import BY, make_event, player
from tests.events.files.samples import export, roster

pytestmark = pytest.mark.django_db

ANN, BOB, CY, DI = "Ann Lee", "Robert Ray", "Cy Fox", "Di Poe"
NEAR = export((ANN, "Bob Ray"), (BOB, ANN))


@pytest.fixture
def event():
    return make_event(teams=0)


def load(event, file, **ticks):
    return import_teams(event, roster(file), checked_in=True, by=BY, ticks=Ticks(**ticks))


def field(event):
    return [team.players for team in event.teams.all()], [*map(str, event.waiting_players.all())]


def test_the_same_export_again_changes_nothing(event):
    file = export((ANN, BOB), (CY, "TBD"), (CY, ""), (DI, CY, "Cancelled"))
    summary, notes = load(event, file)
    assert summary.startswith("Added 1 team. 2 players wait for a partner: Cy Fox and Cy Fox.")
    assert any("no row of their own" in note and "Robert Ray (row 2)" in note for note in notes)
    assert any("Cy Fox is the name of 2 players" in note for note in notes)
    version = event.version
    load(event, file)
    assert (field(event), event.version) == (([(ANN, BOB)], [CY, CY]), version)


@pytest.mark.parametrize(
    "later", [export((ANN, ""), (BOB, ANN)), export((ANN, BOB)), f"P1,P2\n{ANN},{BOB}"]
)
def test_a_waiting_player_whose_partner_has_registered_is_the_same_person_in_a_team(event, later):
    load(event, export((ANN, "")))
    person = event.waiting_players.get().person
    load(event, later)
    assert field(event) == ([(ANN, BOB)], [])
    assert (event.teams.get().person_1, Person.objects.count()) == (person, 2)


def test_a_waiting_namesake_keeps_waiting(event):
    load(event, export((ANN, "")))
    load(event, export((ANN, ""), (ANN, BOB), (BOB, ANN)))
    assert field(event) == ([(ANN, BOB)], [ANN])


def test_what_was_done_by_hand_stands(event):
    file = export((ANN, ""), (BOB, ""), (CY, ""))
    load(event, file)
    ann, bob, cy = event.waiting_players.values_list("pk", flat=True)
    waiting_players.pair_players(event, ann, bob, by=BY)
    waiting_players.remove_waiting_player(event, cy, by=BY)
    assert "Cy Fox, in row 4, was removed here, and stays out." in load(event, file).notes
    assert field(event) == ([(ANN, BOB)], [])


def test_somebody_who_has_a_partner_here_is_not_put_in_a_second_team(event):
    load(event, export((ANN, BOB)))
    notes = load(event, export((ANN, CY), (CY, ANN))).notes
    assert field(event) == ([(ANN, BOB)], [CY])
    assert "but Ann Lee is in Team 1 (Ann Lee & Robert Ray), which stays" in notes[-1]
    waiting_players.split_teams(event, [event.teams.get().pk], by=BY)
    load(event, export((ANN, CY), (CY, ANN)))
    assert field(event) == ([(ANN, CY)], [BOB])


def test_a_near_match_waits_until_it_is_accepted_and_then_stays_accepted(event):
    load(event, NEAR)
    assert field(event) == ([], [ANN, BOB])
    load(event, NEAR, accepted={2})
    assert load(event, NEAR).notes == []
    assert (field(event), Person.objects.count()) == (([(ANN, BOB)], []), 2)


@pytest.mark.parametrize("later", [NEAR, export((ANN, "Bob Ray"), (BOB, ""))])
def test_a_named_partner_who_registers_under_a_near_name_is_not_added_again(event, later):
    load(event, export((ANN, "Bob Ray")))
    assert "so neither is added" in load(event, later).notes[-1]
    assert field(event) == ([(ANN, "Bob Ray")], [])


def test_a_waiting_player_with_a_near_name_is_pointed_out(event):
    load(event, export((BOB, "")))
    assert "may be Robert Ray, who waits" in load(event, f"P1,P2\n{ANN},Bob Ray").notes[-1]


def test_cancelling_takes_a_waiting_player_out_and_leaves_a_team_to_the_coordinator(event):
    load(event, export((ANN, BOB), (BOB, ANN), (CY, "")))
    notes = load(event, export((ANN, BOB), (BOB, ANN, "Cancelled"), (CY, "", "Cancelled"))).notes
    assert field(event) == ([(ANN, BOB)], [])
    assert not event.teams.get().withdrawn
    assert any(note.startswith("Robert Ray is not playing: row 3") for note in notes)


@pytest.mark.parametrize("seed", range(8))
def test_as_an_export_grows_and_changes_nobody_has_two_places(event, seed):
    rng, names, named = random.Random(seed), [player(n) for n in range(12)], {}
    for _ in range(5):
        for name in rng.sample(names, 3):
            claimed = [other for other, partner in named.items() if partner == name]
            free = [other for other in names if other not in named.values()]
            named[name] = rng.choice(["", *claimed * 6, *rng.sample(free, 2)])
        load(event, export(*named.items()))
        teams, waiting = field(event)
        placed = [*waiting, *(name for team in teams for name in team)]
        assert len(placed) == len(set(placed)) and set(placed) >= set(named)
        if rng.random() < 0.3:
            waiting_players.draw_partners(event, checked_in=True, by=BY)


def test_unticked_lines_are_left_out(event):
    load(event, export((ANN, BOB), (BOB, ANN), (CY, ""), (DI, "")), unticked={2, 5})
    assert field(event) == ([], [CY])


def test_a_waiting_players_misread_accents_are_corrected(event):
    file = export(("Inés Peña", "")).encode("mac_roman")
    for encoding in ("windows", "mac"):
        import_teams(event, roster(file, Choices(encoding=encoding)), checked_in=True, by=BY)
    assert (field(event), Person.objects.get().name) == (([], ["Inés Peña"]), "Inés Peña")


def test_no_phone_or_email_is_stored_logged_or_repeated(event):
    file = (
        "Name,Phone,Sport,Partner\nAnn Lee,555-0101,Cards,Sue or Max 555-0102\n"
        "Cy Fox,c@example.org,Cards,Need a partner - call 555-0103\n,555-0104,Cards,"
    )
    told = load(event, file)
    stored = [list(model.objects.values()) for model in (Person, WaitingPlayer, LogEntry)]
    assert field(event) == ([], [ANN, CY])
    assert "555-" not in str((told, stored))
    assert "@" not in str((told, stored))


@pytest.mark.parametrize("write", [as_csv, lambda rows: as_xlsx(rows, "Roster")])
@pytest.mark.parametrize("teams", [[], [(ANN, BOB), (BOB, ANN)]])
def test_the_roster_export_brings_waiting_players_back(event, write, teams):
    load(event, export(*teams, (ANN, ""), (CY, "")))
    before, copy = field(event), make_event(teams=0, name="Copy")
    for each in (copy, event):
        load(each, write(roster_rows(event)))
        assert field(each) == before
