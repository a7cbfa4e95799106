"""Sorting, searching and the remembered team, in a real browser."""

import pytest
from playwright.sync_api import expect

from events.services.hall.announcements import announce
from events.services.hall.ceremony import hide_standings
from events.views.standings import standings
from tests.browser.checks import scrolls_sideways, violations
from tests.builders import BY, make_event, play, save, soup, totals_sheet
from tests.eventful_day import eventful_day

expect.set_options(timeout=20_000)

FRONT = "/e/spring-open/"
SMALL_PHONE, LARGE_PHONE = {"width": 375, "height": 667}, {"width": 390, "height": 844}
# Whether a finger on the middle of the element would land on its own row.
UNCOVERED = """element => {
  const box = element.getBoundingClientRect();
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return hit?.closest("tr") === element.closest("tr");
}"""


def teams(page):
    return page.eval_on_selector_all(".standings tbody a", "all => all.map(a => +a.id.slice(5))")


def field_of(count):
    """Team 1 leads, and so on down."""
    event = make_event(count)
    play(event, *({n: 9000 - 5 * n, n + 1: 8995 - 5 * n} for n in range(1, count, 2)))
    return event


def test_the_browser_sorts_each_column_as_the_server_does(open_page, client):
    eventful_day().teams.filter(number=4).update(name="ábacus")
    page, orders = open_page(), {}
    page.goto(FRONT + "standings/")
    page.route("**/standings/*", lambda route: route.abort())
    for heading in page.locator("thead button").all():
        for key in ("Enter", "Space"):
            heading.press(key)
            sort = page.url.partition("sort=")[2]
            links = soup(client.get(f"{FRONT}standings/?sort={sort}")).select("tbody a")
            orders[sort] = teams(page)
            assert orders[sort] == [int(link["id"][5:]) for link in links], sort
    assert len(orders) == 22
    assert (orders["team"][0], orders["-place"]) == (4, [4, 3, 5, 1, 2])
    assert (orders["game_2"], orders["final"]) == ([4, 3, 5, 2, 1], [1, 2, 5, 3, 4])


def test_a_sort_and_the_focus_survive_a_refresh_and_a_reload(open_page):
    event, page = field_of(4), open_page()
    page.goto(FRONT + "standings/")
    heading = page.get_by_role("button", name="Game 1")
    heading.press("Enter")
    heading.press("Enter")
    assert teams(page) == [4, 3, 2, 1]
    save(event, 1, 1, totals_sheet({1: 8500, 2: 9500}))
    expect(page.get_by_text("9,500").first).to_be_visible()
    expect(heading).to_be_focused()
    assert teams(page) == [1, 4, 3, 2]
    page.reload()
    assert teams(page) == [1, 4, 3, 2]
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Game 1")
    assert violations(page) == []


def test_a_paged_field_is_sorted_and_searched_whole_and_keeps_the_phones_team(
    open_page, monkeypatch
):
    monkeypatch.setattr(standings, "TEAMS_A_PAGE", 3)
    event, page = field_of(8), open_page()
    page.goto(FRONT + "teams/5/")
    page.goto(FRONT + "standings/")
    expect(page.locator(".looked-up")).to_contain_text("8,975")
    save(event, 1, 3, totals_sheet({5: 8980, 6: 8970}))
    expect(page.locator(".looked-up")).to_contain_text("8,980")
    assert teams(page) == [1, 2, 3, 5]

    page.get_by_role("button", name="Place").press("Enter")
    expect(page.locator("#team-8")).to_be_visible()
    expect(page.get_by_role("button", name="Place")).to_be_focused()
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_text("4 to 6 of 8 teams")).to_be_visible()
    assert sorted(teams(page)) == [3, 4, 5]
    page.get_by_role("searchbox").press_sequentially("archer")
    expect(page.locator("#team-1")).to_be_visible()
    assert teams(page) == [6, 1]
    hide_standings(event, by=BY)
    expect(page.get_by_text("hidden until the medal ceremony")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_be_hidden()


@pytest.mark.parametrize("size", [SMALL_PHONE, LARGE_PHONE])
def test_a_phone_shows_the_leaders_and_its_own_team_without_scrolling(open_page, size):
    announce(field_of(14), "Lunch is at noon in the east hall. " * 6, by=BY)
    phone = open_page(size)
    phone.goto(FRONT + "teams/13/")
    phone.get_by_role("link", name="Standings").click()
    expect(phone.locator(".looked-up #team-13")).to_be_attached()
    seen = {n: phone.locator(f"#team-{n}").evaluate(UNCOVERED) for n in (1, 2, 3, 12, 13)}
    assert seen == {1: True, 2: True, 3: True, 12: False, 13: True}

    phone.get_by_role("button", name="Games").click()
    expect(phone.get_by_role("cell", name="8,995 won")).to_be_visible()
    assert (violations(phone), scrolls_sideways(phone)) == ([], False)
    phone.get_by_role("link", name="Chart").click()
    expect(phone.locator("li.chosen")).to_contain_text("13th")
    phone.get_by_role("link", name="Teams").click()
    phone.get_by_role("link", name="Your table and place").click()
    expect(phone.get_by_text("13th of 14")).to_be_visible()


def test_thirty_games_fold_under_each_name(open_page):
    event = make_event(2, game_count=30)
    for game in range(30):
        play(event, {1: 9000 + 5 * game, 2: 8000})
    page = open_page()
    page.goto(FRONT + "standings/")
    expect(page.get_by_role("cell", name="9,145 won")).to_be_in_viewport()
    assert not scrolls_sideways(page)
