"""The questions that hold up a save at the desk."""

import pytest

from tests.builders import make_event, save, seat, soup, text_of, totals_sheet
from tests.forms import Form
from tests.sheets import points, sheet_address


@pytest.fixture
def event(db):
    event = make_event(teams=2)
    seat(event, (1, 2))
    return event


def send_totals(client, event, one, other, **fields):
    form = Form.on(client, sheet_address(event), "Save sheet")
    return form.send(**{"game-s1-written_total": one, "game-s2-written_total": other}, **fields)


def test_a_reason_does_not_let_another_paper_replace_a_done_sheet_unasked(coordinator, event):
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    page = send_totals(coordinator, event, 7150, 7900, why="Recounted")
    assert "Is this paper really from table 1?" in text_of(page)
    assert points(event) == {1: 9000, 2: 8000}
    send_totals(coordinator, event, 7150, 7900, why="Recounted", sure=1)
    assert points(event) == {1: 7150, 2: 7900}


@pytest.mark.parametrize("totals", [(2, 3), (1000, 600), (2, 900), (1500, 0)])
def test_books_typed_as_game_totals_are_questioned(coordinator, event, totals):
    assert "really totals?" in text_of(send_totals(coordinator, event, *totals))
    assert not any(points(event).values())


@pytest.mark.parametrize("totals", [(15_000, 9000), (1000, 650), (-500, 600)])
def test_round_figures_that_are_no_books_are_saved(coordinator, event, totals):
    send_totals(coordinator, event, *totals)
    assert points(event) == dict(enumerate(totals, 1))


def test_a_far_total_waits_for_an_answer_and_is_asked_about_once(coordinator, event):
    asked = send_totals(coordinator, event, "51,060", 14_200)
    assert "Did team 1 really score 51,060?" in text_of(asked)
    assert soup(asked).find("a", string="No, correct it")["href"] == "#game-s1-written_total"
    assert not any(points(event).values())
    Form.within(asked, "that is what the paper says").send()
    assert points(event) == {1: 51_060, 2: 14_200}
    send_totals(coordinator, event, 51_060, 14_250)
    assert points(event) == {1: 51_060, 2: 14_250}


def test_a_program_that_posts_a_far_total_has_it_saved_with_a_warning(coordinator, event):
    page = send_totals(coordinator, event, 51_060, 14_200, form_token=None)
    assert "Team 1’s 51,060 is far from the other totals" in text_of(page)
    assert points(event) == {1: 51_060, 2: 14_200}
