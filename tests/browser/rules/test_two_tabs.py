"""House rules saved from a tab that was opened before another tab changed them."""

import pytest
from playwright.sync_api import expect

from events.models import Event
from tests.builders import make_event, play

HOUSE_RULES = "/e/spring-open/run/rules/"


def set_points(page, line, points):
    page.get_by_role("group", name=line).locator("[name$='-points']").fill(points)


def press(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def two_tabs(open_page):
    old = open_page(signed_in=True)
    new = old.context.new_page()
    old.goto(HOUSE_RULES)
    new.goto(old.url)
    return old, new


def book_points():
    lines = Event.objects.get().rules.lines
    return lines["clean"].points, lines["dirty"].points


@pytest.mark.parametrize("adds_a_line", [False, True])
def test_an_old_tab_is_told_and_then_keeps_both_changes(open_page, adds_a_line):
    make_event()
    old, new = two_tabs(open_page)
    set_points(new, "Clean books", "700")
    press(new, "Save the rules")

    set_points(old, "Dirty books", "200")
    if adds_a_line:
        press(old, "Add a line")
    press(old, "Save the rules")
    expect(old.get_by_role("alert")).to_contain_text("700 points each")
    assert book_points() == (700, 300)
    press(old, "Save the rules")
    assert book_points() == (700, 200)


@pytest.mark.parametrize("goes_on_editing", [False, True])
def test_an_old_preview_does_not_undo_a_confirmed_change(open_page, goes_on_editing):
    play(make_event(teams=2), {1: 9000, 2: 8000})
    old, new = two_tabs(open_page)
    set_points(old, "Dirty books", "200")
    press(old, "Save the rules")
    set_points(new, "Clean books", "700")
    press(new, "Save the rules")
    press(new, "Change the rules and rescore")

    if goes_on_editing:
        press(old, "Go on editing")
    press(old, "Save the rules" if goes_on_editing else "Change the rules and rescore")
    expect(old.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert book_points() == (700, 300)
    press(old, "Save the rules")
    press(old, "Change the rules and rescore")
    assert book_points() == (700, 200)
