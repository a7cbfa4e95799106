"""A reading at the desk, from its page to the standings."""

from dataclasses import replace

import pytest
from django.urls import reverse

from events.models import PictureState, Status
from events.services.medals.medals import finalise
from events.services.pictures.images import delete_image
from events.services.rules.house_rules import change_rules
from events.services.seating.no_shows import mark_no_show
from events.services.seating.reseating import swap_teams
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, save, seat, soup, table_of, text_of, totals_sheet
from tests.forms import Form
from tests.house import variant
from tests.pictures import leave_picture, picture_address
from tests.sheets import FIRST, SECOND, full_sheet, points, scorer_of, sheet_address


@pytest.fixture
def event(db):
    event = make_event(game_count=1)
    seat(event, (1, 2), (3, 4))
    return event


def press(client, picture, button="Save", **typed):
    return Form.on(client, picture_address(picture), button).send(**typed)


def state_of(picture):
    picture.refresh_from_db()
    return picture.state


def images_on(page):
    return [image["src"].split("/")[-2] for image in soup(page).select(".paper img")]


def another_game(teams=(1, 2)):
    """A paper that shares no figure with `full_sheet`."""
    entries = (
        Entry(number, str(team), {"written_total": 2000 + 50 * number + 5 * side})
        for number in range(1, 5)
        for side, team in enumerate(teams)
    )
    return Sheet(tuple(map(str, teams)), tuple(entries))


def test_nothing_counts_until_it_is_accepted_and_then_the_next_picture_opens(event):
    first = leave_picture(event, full_sheet(), doubts={(0, 2, "cards_played"): 850})
    second, sam = leave_picture(event, another_game((3, 4)), 2), scorer_of(event)
    assert (table_of(event, 1, 1).revision, set(points(event).values())) == (None, {0})
    page = soup(sam.get(picture_address(first)))
    assert page.select_one("#r2-s1-cards_played")["value"] == "850"
    assert [ink["data-for"] for ink in page.select(".is-doubt")] == ["r2-s1-cards_played"]
    assert page.select_one(".is-doubt").text == "The writing is unclear. It may be 650."

    after = press(sam, first, **{"r2-s1-cards_played": "650"})
    assert after.wsgi_request.path == picture_address(second)
    assert (points(event)[1], points(event)[2], state_of(first)) == (FIRST, SECOND, "kept")
    assert table_of(event, 1, 1).revision.who == "Sam"
    assert "2 of 2 sheets in" in text_of(press(sam, second))


def test_the_players_slip_is_flagged_as_if_typed(coordinator, event):
    picture = leave_picture(event, full_sheet(), doubts={(1, 1, "written_total"): 1100})
    assert "Does not add up, team 2, round 1" in text_of(coordinator.get(picture_address(picture)))
    assert "Table 1 is saved, but it does not count" in text_of(press(coordinator, picture))
    assert (table_of(event, 1, 1).status, points(event)[2]) == (Status.FLAGGED, 0)


def test_the_board_leads_to_a_waiting_picture_by_tile_number_or_enter_alone(coordinator, event):
    board = reverse("scoresheets", args=[event.slug])
    address = picture_address(leave_picture(event, full_sheet((3, 4)), 2))
    tile = soup(coordinator.get(board)).select_one("#table-2")
    assert (tile["href"], tile.select_one(".status").text) == (address, "To check")
    assert [coordinator.get(board, {"table": n}).url for n in ("2", "", "1")] == [
        address,
        address,
        sheet_address(event),
    ]
    assert "A picture of this table's sheet" in text_of(coordinator.get(sheet_address(event, 2)))


def test_two_scorers_are_sent_to_different_pictures(event):
    pictures = [leave_picture(event, full_sheet()), leave_picture(event, full_sheet((3, 4)), 2)]
    next_one = reverse("picture-next", args=[event.slug])
    sam, pat = scorer_of(event), scorer_of(event, "Pat")
    opened = [each.get(next_one, follow=True).wsgi_request.path for each in (sam, pat, sam)]
    assert opened == [picture_address(pictures[n]) for n in (0, 1, 0)]


def test_a_save_by_someone_else_meanwhile_is_a_conflict(coordinator, event):
    picture = leave_picture(event, full_sheet())
    form = Form.on(coordinator, picture_address(picture), "Save sheet")
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    page = form.send()
    assert "saved this sheet while you had it open" in text_of(page)
    assert (points(event)[1], state_of(picture)) == (9000, "waiting")
    Form.within(page, "Save mine instead").send()
    assert (points(event)[1], state_of(picture)) == (FIRST, "kept")


@pytest.mark.parametrize(
    ("button", "total", "state"),
    [("Keep the saved sheet", FIRST, "set-aside"), ("Replace it", 8500, "kept")],
)
def test_a_second_picture_stands_beside_the_first_and_replaces_nothing_unasked(
    coordinator, event, button, total, state
):
    first, second = leave_picture(event, full_sheet()), leave_picture(event, another_game())
    assert images_on(coordinator.get(picture_address(first))) == [first.key, second.key]
    press(coordinator, first)
    page = press(coordinator, second)
    assert "already has a sheet, and this picture differs Nothing is saved yet" in text_of(page)
    assert (images_on(page)[:2], points(event)[1]) == ([first.key, second.key], FIRST)
    Form.within(page, button).send()
    assert (points(event)[1], state_of(second)) == (total, state)


def test_a_picture_that_agrees_with_the_saved_sheet_joins_it_with_no_question(coordinator, event):
    save(event, 1, 1, totals_sheet({1: FIRST, 2: SECOND}))
    first, second = leave_picture(event, full_sheet()), leave_picture(event, full_sheet())
    press(coordinator, first)
    press(coordinator, second)
    saved = table_of(event, 1, 1).revision
    assert (saved.number, saved.pictures) == (2, [first.key, second.key])


def test_the_picture_follows_its_paper_through_a_correction_a_swap_and_a_move(coordinator, event):
    picture = leave_picture(event, full_sheet())
    press(coordinator, picture)
    here, there = sheet_address(event), sheet_address(event, 2)
    Form.on(coordinator, here, "Save sheet").send(**{"r1-s1-written_total": ""})
    assert images_on(Form.on(coordinator, here, "Swap teams").send()) == [picture.key]
    Form.on(coordinator, here, "Move it").send(table="2")
    assert [images_on(coordinator.get(each)) for each in (here, there)] == [[], [picture.key]]
    assert images_on(coordinator.get(f"{here}history/")) == [picture.key] * 3
    assert "Open the sheet of table 2" in text_of(coordinator.get(picture_address(picture)))
    finalised = save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    finalise(event, by=BY)
    assert (finalised.pictures, images_on(coordinator.get(there))) == ([], [picture.key])


@pytest.mark.parametrize(("button", "table", "winner"), [("Swap teams", 1, 2), ("Move it", 2, 3)])
def test_a_reading_can_be_swapped_or_moved_as_it_is_accepted(
    coordinator, event, button, table, winner
):
    picture = leave_picture(event, full_sheet())
    press(coordinator, picture, button, table="2")
    assert (points(event)[winner], state_of(picture)) == (FIRST, "kept")
    assert table_of(event, 1, table).revision.pictures == [picture.key]


def test_a_spare_goes_to_the_table_and_the_columns_that_the_scorer_chooses(coordinator, event):
    picture = leave_picture(event, full_sheet(), None)
    place = picture_address(picture, "picture-place")
    assert coordinator.get(picture_address(picture)).url == place
    assert "game 1 has no table 9" in text_of(coordinator.get(place, {"game": 1, "table": 9}))
    form = Form.on(coordinator, f"{place}?game=1&table=2", "Open the sheet")
    assert "Choose who is in which column" in text_of(form.send())
    Form.within(form.send(order="4 3"), "Save sheet").send()
    assert (points(event)[4], points(event)[3]) == (FIRST, SECOND)


def test_paper_printed_for_another_seating_is_credited_to_nobody_unasked(coordinator, event):
    picture = leave_picture(event, full_sheet())
    open_before = Form.on(coordinator, picture_address(picture), "Save sheet")
    swap_teams(event, 1, 2, 3, by=BY)
    page = open_before.send()
    assert "printed before the seating changed. It is for teams 1 and 2" in text_of(page)
    assert set(points(event).values()) == {0}
    assert "order" not in Form.within(page, "Open the sheet").fields
    Form.within(Form.within(page, "Open the sheet").send(order="1 3"), "Save sheet").send()
    assert (points(event)[1], points(event)[3], points(event)[2]) == (FIRST, SECOND, 0)


def test_teams_that_changed_seats_keep_their_printed_columns(coordinator, event):
    picture = leave_picture(event, full_sheet((2, 1)))
    Form.within(press(coordinator, picture, "Open the sheet"), "Save sheet").send()
    assert (points(event)[2], points(event)[1]) == (FIRST, SECOND)


def test_a_paper_for_two_fits_a_table_of_three_only_with_a_no_show(coordinator, db):
    event = make_event(3, odd="three")
    seat(event, (1, 2, 3))
    place = picture_address(leave_picture(event, full_sheet(), None), "picture-place")
    assert "has columns for 2 teams" in text_of(coordinator.get(f"{place}?game=1&table=1"))
    mark_no_show(event.teams.get(number=1), 1, by=BY)
    page = Form.on(coordinator, f"{place}?game=1&table=1", "Open the sheet").send(order="2 3")
    Form.within(page, "Save sheet").send()
    assert [points(event)[team] for team in (1, 2, 3)] == [0, FIRST, SECOND]


def test_paper_printed_under_other_rules_is_pointed_out(coordinator, event):
    picture = leave_picture(event, full_sheet())
    change_rules(event, variant("lines.clean.points = 400"), by=BY)
    assert "printed before the rules changed" in text_of(coordinator.get(picture_address(picture)))


@pytest.mark.parametrize("together", [True, False])
def test_the_pages_of_a_long_sheet_make_one_sheet(coordinator, db, together):
    event = make_event(2)
    change_rules(event, variant("rounds = 8"), by=BY)
    seat(event, (1, 2))
    sheet = full_sheet(rounds=range(1, 9))
    last = leave_picture(event, sheet, page=2)
    if not together:
        assert "no picture of page 1 is waiting" in text_of(coordinator.get(picture_address(last)))
        assert "saved in part" in text_of(press(coordinator, last))
    first = leave_picture(event, sheet, page=1)
    press(coordinator, first)
    saved = table_of(event, 1, 1).revision
    assert (saved.sheet.as_json(), set(saved.pictures)) == (sheet.as_json(), {first.key, last.key})


def test_a_picture_that_was_set_aside_can_be_put_back(coordinator, event):
    picture = leave_picture(event, full_sheet())
    assert "picture to check" not in text_of(press(coordinator, picture, "Set this picture aside"))
    Form.within(press(coordinator, picture, "Put it back"), "Save sheet").send()
    assert points(event)[1] == FIRST


def test_a_missing_image_breaks_nothing(coordinator, event):
    picture = leave_picture(event, full_sheet(), doubts={(0, 1, "clean"): 2})
    delete_image(picture.key)
    words = text_of(coordinator.get(picture_address(picture)))
    assert "picture is missing" in words and "The writing is unclear" in words
    press(coordinator, picture)
    assert "picture is missing" in text_of(
        coordinator.get(sheet_address(event, route="sheet-history"))
    )
    assert coordinator.get(picture_address(picture, "picture-image")).status_code == 404
    assert points(event)[1] == FIRST


def test_the_webcam_adds_no_lookalike_but_a_person_can(event):
    first = leave_picture(event, full_sheet(), automatic=True)
    misread = {(0, 1, "clean"): 7}
    assert leave_picture(event, full_sheet(), doubts=misread, automatic=True) == first
    assert leave_picture(event, another_game(), automatic=True) != first
    assert leave_picture(event, full_sheet(), doubts=misread) != first
    assert event.pictures.filter(state=PictureState.WAITING).count() == 3


def test_a_stopped_game_stays_stopped(coordinator, event):
    save(event, 1, 1, replace(full_sheet(rounds=[1]), stopped=True))
    press(coordinator, leave_picture(event, full_sheet(rounds=[1, 2])))
    assert table_of(event, 1, 1).rounds_played == 2
