from playwright.sync_api import expect

from events.services.seating.publishing import seat_next_game
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import BY, make_event, save, seat, totals_sheet
from tests.events.services.seating.seating_day import seating


def test_from_two_no_shows_to_a_game_for_everyone_and_the_next_seating(open_page):
    event = make_event(7)
    seat(event, (1, 2), (3, 4), (5, 6), byes=[7])
    page = open_page(signed_in=True)
    page.goto(f"/e/{event.slug}/run/")
    page.get_by_role("link", name="No-shows").click()
    page.get_by_label("Cora Chen").check()
    page.get_by_label("Gwen Gill").check()
    page.get_by_role("button", name="Mark the ticked teams").click()
    expect(page.get_by_text("Best: team 1 plays team 3.")).to_be_in_viewport()
    page.get_by_text("Other ways").click()
    assert violations(page) == []

    page.get_by_role("link", name="Today").click()
    expect(page.get_by_text("Teams 1 and 3 have no opponent in game 1")).to_be_visible()
    page.get_by_role("link", name="Find them a game").click()
    page.get_by_role("button", name="Seat team 3 at table 1").click()
    page.get_by_role("button", name="Undo the move of team 3").click()
    page.get_by_role("button", name="Seat team 3 at table 1").click()
    page.get_by_text("Team 3 plays team 1 at table 1").wait_for()
    page.set_viewport_size(PHONE)
    assert (violations(page), scrolls_sideways(page)) == ([], False)
    assert seating(event, 1).tables == {1: (1, 3), 2: (2, 4), 3: (5, 6)}

    save(event, 1, 1, totals_sheet({1: 9000, 3: 8000}))
    save(event, 1, 3, totals_sheet({5: 7000, 6: 6000}))
    page.goto(f"/e/{event.slug}/run/")
    page.get_by_role("button", name="Seat game 2").click()
    page.get_by_role("group", name="Team 2").get_by_label("Yes").check()
    page.get_by_role("button", name="Seat game 2").click()  # team 4 has no answer yet
    assert violations(page) == []
    page.get_by_role("group", name="Team 4").get_by_label("No,").check()
    page.get_by_role("button", name="Seat game 2").click()
    page.wait_for_url("**/games/2/")
    assert sorted(seating(event, 2).teams) == [1, 2, 3, 5, 6, 7]


def test_every_tap_at_check_in_counts_and_a_search_limits_the_big_button(open_page):
    event = make_event(4, checked_in=False)
    page = open_page(signed_in=True)
    page.goto(f"/e/{event.slug}/run/check-in/")
    for here in (1, 0, 1, 0, 1):
        page.get_by_role("button", name="Ada Archer").click()
        expect(page.locator("#count")).to_have_text(f"{here} of 4 teams checked in")
        expect(page.locator(".htmx-added, .htmx-settling")).to_have_count(0)
    page.get_by_role("searchbox").fill("Chen, Cora")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Check in the 1 team found").click()
    expect(page.locator("#count")).to_have_text("2 of 4 teams checked in")
    assert [team.number for team in event.teams.filter(checked_in=True)] == [1, 2]


def test_a_game_published_ahead_is_dropped_after_a_question_and_brought_back(open_page):
    event = make_event(6)
    for _ in range(3):
        seat_next_game(event, by=BY)
    drawn = seating(event, 3)
    page = open_page(signed_in=True)
    page.goto(f"/e/{event.slug}/run/games/3/")
    page.get_by_role("link", name="Drop game 3").click()
    assert violations(page) == []
    page.get_by_role("button", name="Drop game 3").click()
    expect(page.get_by_role("heading", name="Game 1: 0 of 3 sheets in")).to_be_visible()
    page.get_by_role("button", name="Bring back game 3").click()
    expect(page.get_by_role("heading", name="Game 3: seating")).to_be_visible()
    assert seating(event, 3) == drawn
