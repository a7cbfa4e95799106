"""Importing and exporting a club night's sheets."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from events.errors import Refusal
from events.files.spreadsheets import as_csv
from events.models import Team
from events.services.club_nights.sides import night_seating_of
from events.services.files.exports import sheet_rows, standings_rows
from events.services.files.sheet_plan import plan_sheets
from events.services.seating.publishing import preview_game
from tests.builders import BY, text_of
from tests.club import make_night, play_night, seat_night
from tests.events.files.samples import FULL, TOTALS, sheet_listing
from tests.events.services.files.test_sheet_import import load, points

pytestmark = pytest.mark.django_db

PEOPLE = ["Ann Lee", "Bob Ray", "Cy Fox", "Di Poe", "Ed Orr", "Flo May", "Gus Day"]
PAIRS = "1,1,,Ann Lee & Bob Ray,9000,\n1,1,,di poe and Cy Fox,8000,\n"
SINGLES = "1,2,,Ed Orr,7000,\n1,2,,Flo May,6000,\n1,2,,7,5000,\n"
SCORED = {1: 9000, 2: 9000, 3: 8000, 4: 8000, 5: 7000, 6: 6000, 7: 5000}


def sides(event):
    return Team.with_sides.filter(event=event).exclude(member_1=None).count()


@pytest.mark.parametrize("pairs", [PAIRS, "1,1,,9,8000,\n1,1,,8,9000,\n"])
def test_a_seated_games_sides_go_by_number_or_by_names(pairs):
    event = make_night(PEOPLE)
    seat_night(event, [(1, 2), (3, 4)], [(5,), (6,), (7,)])
    load(event, pairs + SINGLES)
    assert (points(event), sides(event)) == (SCORED, 2)


def test_names_seat_a_game_in_place_of_its_preview_and_only_once():
    event = make_night(PEOPLE)
    preview_game(event, 1, by=BY)
    event.teams.filter(number__in=[2, 5]).update(checked_in=False)
    assert load(event, PAIRS + SINGLES).notes == ["Game 1 is seated as the file says."]
    tables = night_seating_of(event.games.get(published=True)).tables
    assert [[set(side) for side in tables[n]] for n in (1, 2)] == [
        [{1, 2}, {3, 4}],
        [{5}, {6}, {7}],
    ]
    assert points(event) == SCORED
    assert not event.teams.filter(checked_in=False)
    assert "2 sheets were already in the event" in load(event, PAIRS + SINGLES).summary


def test_the_one_person_left_over_sits_out_unless_a_row_says_absent():
    event = make_night(PEOPLE[:5])
    second = "2,1,,Ann Lee & Ed Orr,7000,\n2,1,,Bob Ray & Cy Fox,6000,\n2,,,Di Poe,,absent\n"
    assert load(event, PAIRS + second).notes == [
        "Game 1 is seated as the file says. Sitting out: Ed Orr.",
        "Game 2 is seated as the file says.",
    ]
    assert [night_seating_of(game).sitting_out for game in event.games.all()] == [(5,), ()]


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (PAIRS, "Game 1 has no place for Ed Orr, Flo May and Gus Day. Add the missing sheets"),
        ("1,1,,13,9000,\n1,1,,14,8000,\n", "is no side of this night. Seat its game first"),
        (PAIRS.replace("Bob Ray", "Bob Roy"), "names “Bob Roy”, who is not in this night"),
        (PAIRS.replace("Bob Ray", "Ann Lee"), "names one person twice"),
        (PAIRS.replace("Bob Ray", "Bob Ray & Ed Orr"), "is not one name, or two"),
        (PAIRS + SINGLES.replace("Ed Orr", "Ann Lee"), "Ann Lee has two places in game 1"),
        (PAIRS + SINGLES + "1,,,Cy Fox,,bye\n", "Cy Fox has two places in game 1"),
        (PAIRS + SINGLES.replace("1,2,,7", "1,1,,7"), "a table seats two pairs, three pairs or"),
        (PAIRS + "1,1,,Bob Ray + Ann Lee,5,\n", "both Ann Lee & Bob Ray's game total"),
        ((PAIRS + SINGLES).replace("9000", "9001"), "Ann Lee & Bob Ray: The total cannot be"),
    ],
)
def test_a_file_that_does_not_seat_a_game_plainly_changes_nothing(file, reason):
    event = make_night(PEOPLE)
    with pytest.raises(Refusal, match=reason):
        load(event, file)
    assert (event.games.count(), sides(event)) == (0, 0)


def test_the_numbers_of_an_earlier_games_sides_do_not_seat_the_next():
    event = make_night(PEOPLE[:4])
    play_night(event, {(1, 2): 9000, (3, 4): 8000})
    with pytest.raises(Refusal, match=r"Game 2 is not seated yet\. Seat and publish it first"):
        load(event, "2,1,,5,9000,\n2,1,,6,8000,\n")


def test_other_partners_than_were_seated_are_refused_by_name():
    event = make_night(PEOPLE[:4])
    seat_night(event, [(1, 3), (2, 4)])
    with pytest.raises(Refusal, match="which is seated with Ann Lee & Cy Fox and Bob Ray & Di Poe"):
        load(event, PAIRS)


def test_a_shared_name_is_never_guessed_at():
    event = make_night([*PEOPLE[:4], "Ann Lee"])
    with pytest.raises(Refusal, match="could mean different people"):
        load(event, PAIRS)
    seat_night(event, [(5, 2), (3, 4)], sitting_out=[1])
    load(event, PAIRS)
    assert points(event)[5] == 9000
    with pytest.raises(Refusal, match="Game 2 is not seated yet"):
        load(event, PAIRS.replace("1,1,,", "2,1,,"))


def test_singles_are_checked_as_singles_and_planning_stores_nothing():
    event = make_night(PEOPLE)
    out = "2,2,1,3,1,0,780,0,\n"
    rows = [f"1,1,1,Ann Lee & Bob Ray,{out}", f"1,2,1,Ed Orr,{out}"]
    rows += ["1,1,1,Cy Fox & Di Poe\n", "1,2,1,Flo May\n", "1,2,1,Gus Day\n"]
    [remark] = plan_sheets(event, sheet_listing(FULL + "".join(rows), event.rules)).remarks
    assert "Round 1, Ann Lee & Bob Ray: “Cards left” is 0" in remark
    assert sides(event) == 0


def test_the_export_names_each_side_and_imports_again():
    event, twin = make_night(PEOPLE[:5]), make_night(PEOPLE[:5], name="Twin")
    play_night(event, {(1, 2): 9000, (3, 4): 8000}, sitting_out=[5])
    seat_night(twin, [(1, 2), (3, 4)], sitting_out=[5])
    rows = sheet_rows(event)
    assert [(row[3], row[-1]) for row in rows] == [
        ("team", "players"),
        (6, "Ann Lee & Bob Ray"),
        (7, "Cy Fox & Di Poe"),
        (5, "Ed Orr"),
    ]
    load(twin, as_csv(rows).decode("utf-8-sig"))
    assert points(twin) == points(event)


def test_the_standings_export_keeps_its_columns_for_one_player():
    event = make_night(PEOPLE[:4])
    play_night(event, {(1, 2): 9000, (3, 4): 8000})
    header, first, *_ = standings_rows(event)
    row = dict(zip(header, first, strict=True))
    assert (row["player_1"], row["player_2"], row["points"]) == ("Ann Lee", "", 9000)


def test_the_preview_page_names_the_people(coordinator):
    event = make_night(PEOPLE)
    file = SimpleUploadedFile("night.csv", (TOTALS + PAIRS + SINGLES).encode())
    page = coordinator.post(
        reverse("import-sheets", args=[event.slug]), {"file": file}, follow=True
    )
    assert "Ann Lee & Bob Ray: 9,000 Di Poe & Cy Fox: 8,000" in text_of(page)
