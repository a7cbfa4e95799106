"""A club night's documents, which name people and never a team."""

import json
import re
from io import StringIO

import pytest
from django.core.management import call_command

from events.errors import Refusal
from events.models import Person
from events.services.club_nights.reseating import swap_people
from events.services.medals.medals import finalise
from events.services.printing.documents import KINDS
from events.services.printing.printing import compose
from events.services.printing.sheet_codes import identify_sheet
from events.services.seasons.seasons import create_season
from reading.sheet_code import SheetCode
from rules import load_rules
from tests.builders import BY
from tests.club import make_night, seat_night
from tests.pdfs import make_now, pages_of
from tests.prize_night import ADA, BEN, CORA, DEV, ELSA, FINN, GWEN, HUGO, JOEL, person, prize_night

pytestmark = pytest.mark.django_db

EVERYONE = [ADA, BEN, CORA, DEV, ELSA, FINN, GWEN, HUGO]


def pages(event, kind, game=None):
    return pages_of(make_now(event, kind, game).pdf)


def values(event, kind):
    return [page for part in compose(event, kind).parts for page in part.pages]


def test_every_document_of_a_finished_night():
    event = prize_night(qualifier_count=2)
    finalise(event, by=BY)
    printed = {kind: pages(event, kind, 1) for kind in KINDS}
    # The rules are the rule sheet's, in which a team is whoever plays together in a game.
    text = {
        kind: " ".join(page for page in each if "The rules at this table" not in page)
        for kind, each in printed.items()
    }
    for kind, words in text.items():
        assert re.findall(r"(?i).{0,30}\bteams?\b.{0,30}", words) == [], kind
        assert JOEL not in words, kind

    pairs, singles = printed["scoresheets"]
    assert f"{ADA} {BEN} Side 10 {CORA} {DEV} Side 11" in pairs
    assert f"{ELSA} Side 5 {FINN} Side 6 {GWEN} Side 7" in singles
    (three_pairs,) = pages(event, "scoresheets", 2)
    assert f"{ADA} {CORA} Side 12 {BEN} {ELSA} Side 13 {DEV} {FINN} Side 14" in three_pairs
    assert [page.count("Names") for page in printed["blank-scoresheets"]] == [2, 3]

    by_surname, by_table = printed["seating"]
    assert f"{ADA} {BEN} 1 {BEN} {ADA} 1" in by_surname
    assert f"{GWEN} Plays alone 2 {HUGO} Sits out" in by_surname
    assert f"1 {ADA} & {BEN} {CORA} & {DEV} 2 {ELSA} {FINN} {GWEN} Each plays alone." in by_table
    assert f"Sits out {HUGO}" in by_table
    assert " ".join(EVERYONE) in text["check-in"]
    assert " ".join(EVERYONE) in text["tally"]
    assert len(printed["table-numbers"]) == 2

    cards = text["team-cards"]
    assert re.findall(r"Your code (\d+)", cards) == [person(event, name).code for name in EVERYONE]
    heading = "Game Table Partner Total"
    assert f"{BEN} {heading} Game 1 1 {ADA} Game 2 1 {ELSA}" in cards
    assert f"{ELSA} {heading} Game 1 2 Plays alone Game 2 1 {BEN}" in cards
    assert f"{HUGO} {heading} Game 1 Sits out Game 2" in cards

    assert f"1 {ADA} Gold medal. Qualifies. 9,600 2–0–0" in text["standings"]
    assert f"Gold {ADA} 9,600 points" in text["medals"]
    assert f"Last place {DEV} 5,200 points" in text["medals"]
    named = [re.search(r"awarded to (\w+ \w+)", page)[1] for page in printed["certificates"]]
    assert named == [ADA, BEN, ELSA, ADA, BEN, ADA, BEN, ADA, DEV]
    assert f"Gold Medal awarded to {ADA} for first place" in text["certificates"]
    assert re.findall(r"presented to (\w+ \w+) for taking", text["participation"]) == EVERYONE
    assert "partner" not in text["certificates"] + text["participation"]
    assert text["night-before"].count("Gold Medal awarded to for first place") == 2


def test_the_boxes_are_named_by_side(tmp_path):
    event, boxes = prize_night(), tmp_path / "boxes.json"
    options = {"game": 1, "output": tmp_path / "sheets.pdf", "boxes": boxes, "stdout": StringIO()}
    call_command("report", event.slug, "scoresheets", **options)
    places = json.loads(boxes.read_text())["pages"]
    assert [{box["team"] for box in page["boxes"]} for page in places] == [{10, 11}, {5, 6, 7}]


def test_the_seasons_members_are_expected_until_a_game_is_seated():
    season = create_season(name="Tuesdays", rules=load_rules("senior-games"))
    members = [Person.objects.create(name=name) for name in EVERYONE]
    season.members.add(*members)
    event = make_night([], season=season)
    assert values(event, "check-in")[0]["people"] == EVERYONE
    assert "2 table numbers, to fold" in (contents := values(event, "night-before")[0]["contents"])
    assert "Player cards, to cut apart" not in contents

    event = make_night(members[:4], season=season)
    assert values(event, "check-in")[0]["people"] == EVERYONE
    seat_night(event, [(1, 2), (3, 4)])
    assert values(event, "check-in")[0]["people"] == EVERYONE[:4]


@pytest.mark.parametrize("kind", ["check-in", "team-cards", "night-before", "participation"])
def test_with_nobody_the_way_to_who_came_is_given(kind):
    with pytest.raises(Refusal, match="Tick or add people on Who came"):
        compose(make_night(0), kind)


@pytest.mark.parametrize(
    ("people", "odd", "tables", "sheets_of_three"),
    [(5, "three", 1, 7), (7, "three", 2, 7), (7, "bye", 1, 4), (13, "three", 3, 7)],
)
def test_the_pack_has_enough_for_the_odd_tables(people, odd, tables, sheets_of_three):
    event = make_night(people, odd=odd, game_count=3)
    assert len(values(event, "table-numbers")) == tables
    contents = values(event, "night-before")[0]["contents"]
    assert f"{sheets_of_three} blank scoresheets for a table of three pairs or singles" in contents


def test_someone_who_came_too_late_to_play_gets_no_certificate_once_it_is_over():
    event = prize_night()
    event.teams.filter(player_1=JOEL).update(checked_in=True)
    finalise(event, by=BY)
    assert [page["player"] for page in values(event, "participation")] == EVERYONE


def test_a_sheet_printed_before_a_swap_is_told_by_its_names():
    event = make_night(4)
    seat_night(event, [(1, 2), (3, 4)])
    code = SheetCode.parse(values(event, "scoresheets")[0]["code"])
    swap_people(event, 1, 2, 3, by=BY)
    (warning,) = identify_sheet(event, code).warnings
    assert f"It is for {ADA} & {BEN} and {CORA} & {DEV} at table 1 of game 1" in warning
