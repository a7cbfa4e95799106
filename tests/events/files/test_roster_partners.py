"""Registration exports: a row for each person, who types their partner's name."""

import random
from collections import Counter
from itertools import permutations

import pytest

from events.files.roster_notes import warnings_among
from tests.builders import player
from tests.events.files.samples import export, players, roster, waiting

ANN, BOB, CY, DI = "Ann Lee", "Robert Ray", "Cy Fox", "Di Poe"


@pytest.mark.parametrize(
    "typed",
    [
        "Robert Ray", "robert ray", "Ray, Robert", "RAY,ROBERT", "my husband Robert Ray",
        "Husband - Robert Ray", "My friend, Robert Ray", "my brother-in-law robert ray",
        "Robert Ray (husband)", "Robert Ray - my son", "my husband (Robert Ray)",
        "Playing with Robert Ray", "Partner: Robert Ray", "Robert Ray 555-0101",
        "Robert Ray (555) 010-0101", "Robert Ray <bob@example.org>", "Robert Ray, bob@example.org",
        "Bocce: Cy Fox; Hand & Foot: Robert Ray", "Cy Fox (bocce), Robert Ray (Hand and Foot)",
    ],
)  # fmt: skip
@pytest.mark.parametrize("back", [ANN, "", "TBD", "my wife"])
def test_a_partner_typed_freely_is_the_person_with_that_row(typed, back):
    found = roster(export((ANN, typed), (BOB, back)))
    assert [team.players for team in found.teams] == [[ANN, BOB]]
    assert (found.waiting, found.near, warnings_among(found.notes)) == ([], [], [])
    assert not any("0101" in note or "@" in note for note in found.notes)


@pytest.mark.parametrize(
    "header",
    [
        "First name,Last name,Partner", "First,Last,Requested partner",
        "First,Last,Hand & Foot Partner", "First,Last,Partner name if known",
        "first_name,last_name,hand_and_foot_partner",
    ],
)  # fmt: skip
def test_headings_of_exports(header):
    assert players(f"{header}\nAnn,Lee,Robert Ray\nRobert,Ray,") == [(ANN, BOB)]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_columns_may_come_in_any_order(order):
    rows = [("First name", "Last name", "Partner"), ("Ann", "Lee", BOB)]
    assert players("\n".join(",".join(row[n] for n in order) for row in rows)) == [(ANN, BOB)]


def test_another_sports_partner_is_left_out():
    file = f"Name,Doubles partner,Partner (Hand & Foot)\n{ANN},{CY},{BOB}"
    assert players(file) == [(ANN, BOB)]


def test_a_number_for_each_person_is_not_the_teams():
    (team,) = roster(f"No.,Name,Partner\n7,{ANN},{BOB}\n8,{BOB},{ANN}").teams
    assert (team.number, team.players) == (None, [ANN, BOB])


@pytest.mark.parametrize(
    ("typed", "back"),
    [
        ("Bob Ray", ANN), ("Robret Ray", ANN), ("Ray Robert", ANN), ("Robert", ANN),
        ("Butch Ray", ANN), ("Robert Ray from Oakport", ANN), ("Bob Ray", "Anne Lee"),
    ],
)  # fmt: skip
def test_a_near_match_is_offered_and_never_assumed(typed, back):
    found = roster(export((ANN, typed), (BOB, back)))
    assert found.teams == []
    assert [(each.players, each.asked_for) for each in found.waiting] == [
        ([ANN], typed),
        ([BOB], back),
    ]
    accepted = found.accepting(found.near)
    assert ([team.players for team in accepted.teams], accepted.waiting) == ([[ANN, BOB]], [])


def test_a_near_name_that_names_nobody_back_is_offered_beside_the_team_as_typed():
    file = export((ANN, "Bob Ray"), (BOB, ""))
    assert (players(file), waiting(file)) == ([(ANN, "Bob Ray")], [BOB])
    found = roster(file)
    assert [team.players for team in found.accepting(found.near).teams] == [[ANN, BOB]]


def test_a_near_name_is_not_offered_when_the_name_has_its_own_row():
    file = export((ANN, "Bob Ray"), (BOB, ANN), ("Bob Ray", ANN))
    assert (players(file), waiting(file), roster(file).near) == ([(ANN, "Bob Ray")], [BOB], [])


@pytest.mark.parametrize(
    ("rows", "teams", "alone", "why"),
    [
        ([(ANN, BOB), (BOB, CY), (CY, BOB)], [(BOB, CY)], [ANN], "who in row 3 named “Cy Fox”"),
        ([(ANN, BOB), (BOB, CY)], [(BOB, CY)], [ANN], "who in row 3 named “Cy Fox”"),
        ([(ANN, BOB), (BOB, CY), (CY, ANN)], [], [ANN, BOB, CY], "who in row 3 named"),
        ([(ANN, BOB), (BOB, ""), (CY, BOB)], [], [ANN, BOB, CY], "and so did Cy Fox (row 4)"),
        ([(ANN, BOB), (BOB, ANN, "Cancelled")], [], [ANN], "row 3 says “Cancelled”"),
        ([(ANN, ANN)], [], [ANN], "their own name"),
        ([(ANN, "Sue or Max")], [], [ANN], "does not look like a name"),
        ([(ANN, "my friend from church")], [], [ANN], "does not look like a name"),
    ],
)
def test_somebody_who_cannot_have_their_partner_waits_and_is_told_why(rows, teams, alone, why):
    file = export(*rows)
    assert (players(file), waiting(file)) == (teams, alone)
    assert why in warnings_among(roster(file).notes)[0]


def test_a_partner_with_no_row_makes_a_team():
    (team,) = roster(export((ANN, "my wife Di Poe"))).teams
    assert (team.players, team.unregistered) == ([ANN, DI], DI)


def test_two_people_with_one_name_keep_their_own_partners():
    file = export((ANN, BOB), (ANN, CY), (CY, ANN), (BOB, ANN), (ANN, ""), (ANN, ""))
    assert (players(file), waiting(file)) == ([(ANN, BOB), (ANN, CY)], [ANN, ANN])


@pytest.mark.parametrize(
    "file",
    [
        f"Athlete ID,Name,Sport,Partner\n7,{ANN},Cards,\n7,{ANN},Cards,TBD",
        f"Email,Name,Partner\na@example.org,{ANN},\nA@example.org,{ANN},",
        f"Name,Event,Partner\n{ANN},Morning,\n{ANN},Afternoon,",
    ],
)
def test_one_person_in_two_rows_waits_once(file):
    assert waiting(file) == [ANN]


def test_registering_twice_makes_one_team():
    assert players(export((ANN, BOB), (BOB, ANN), (ANN, BOB))) == [(ANN, BOB)]


def test_on_a_sign_up_form_a_name_in_two_teams_is_two_people():
    file = f"Your name,Partner's name\n{ANN},{BOB}\n{BOB},Cy Lee\n{DI},Ed Gee"
    assert players(file) == [(ANN, BOB), (BOB, "Cy Lee"), (DI, "Ed Gee")]


@pytest.mark.parametrize("seed", range(30))
def test_whoever_is_named_everyone_has_one_place_and_no_partner_against_their_word(seed):
    rng = random.Random(seed)
    names = rng.sample([player(n) for n in range(110)], rng.randint(2, 30))
    named = {name: rng.choice(["", "", *names[:8]]) for name in names}
    found = roster(export(*named.items()))
    assert Counter(n for each in found.teams + found.waiting for n in each.players) == Counter(
        names
    )
    for one, other in (team.players for team in found.teams):
        assert named[one] in ("", other) and named[other] in ("", one)
    mutual = {frozenset(pair) for pair in named.items() if named.get(pair[1]) == pair[0] != pair[1]}
    assert mutual <= {frozenset(team.players) for team in found.teams}
