"""Pictures on a club night, where the same four people can be drawn into other sides."""

import re

import pytest
from django.urls import reverse

from events.services.club_nights.reseating import swap_people
from events.services.pictures.intake import Source, read_file
from events.services.scoresheets.board import sides_of
from tests.builders import BY, player, soup, table_of, text_of
from tests.club import make_night, seat_night
from tests.forms import Form
from tests.paper import photograph_sheet
from tests.pictures import picture_address
from tests.sheets import FIRST, SECOND, full_sheet, points


@pytest.fixture
def event(db):
    event = make_night(7)
    seat_night(event, [(1, 2), (3, 4)], [(5,), (6,), (7,)])
    return event


@pytest.fixture
def picture(event):
    sheet = full_sheet(sides_of(table_of(event, 1, 1)))
    photo = photograph_sheet(event, sheet, game=1)
    [outcome] = read_file(event, photo, Source("a.jpg", BY))
    return event.pictures.get(key=outcome.key)


def test_each_partner_is_credited_and_no_page_numbers_a_team(coordinator, event, picture):
    others = [reverse(route, args=[event.slug]) for route in ("scoresheets", "pictures")]
    for address in (picture_address(picture), picture_address(picture, "picture-place"), *others):
        assert not re.search(r"teams? \d", text_of(coordinator.get(address)), re.IGNORECASE)
    Form.on(coordinator, picture_address(picture), "Save").send()
    assert [points(event)[number] for number in (1, 2, 3, 4)] == [FIRST, FIRST, SECOND, SECOND]


@pytest.mark.parametrize("other", [3, 5], ids=["same table", "another table"])
def test_paper_from_before_a_redraw_credits_nobody_unasked(coordinator, event, picture, other):
    opened_before = Form.on(coordinator, picture_address(picture), "Save")
    swap_people(event, 1, 2, other, by=BY)
    page = opened_before.send()
    assert page.wsgi_request.path == picture_address(picture, "picture-place")
    assert f"It is for {player(0)} & {player(1)} and" in text_of(page)
    assert (len(soup(page).select(".order")), soup(page).select("[checked]")) == (2, [])
    assert set(points(event).values()) == {0}


def test_a_paper_for_two_sides_cannot_go_to_three_singles(coordinator, picture):
    page = coordinator.get(picture_address(picture, "picture-place"), {"game": 1, "table": 2})
    assert "columns for 2 sides, but table 2 of game 1 has 3" in text_of(page)
