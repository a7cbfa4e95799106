from events.services.seasons.seasons import leave_season
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.seasons import fixed_night, make_season, person


def test_a_phone_shows_the_figure_that_ranks_and_every_page_is_accessible(open_page):
    season = make_season(ranking="points")
    fixed_night(season, {"Ann Merriweather-Fairbanks": 9000, "Cy Di": 8000})
    night = fixed_night(season, {"Ann Cy": 5000, "Merriweather-Fairbanks Di": 7000})
    leave_season(season, person("Di"))
    page = open_page(PHONE, signed_in=True)

    page.goto("/s/tuesday-club/")
    leader = page.locator("tbody tr").first
    assert leader.inner_text().split() == ["1", "Merriweather-Fairbanks", "16,000"]
    leader.get_by_role("link").click()
    assert page.locator(".own circle").count() == 2

    run = "/s/tuesday-club/run/"
    for address in (
        page.url,
        "/s/tuesday-club/",
        run,
        f"{run}members/",
        f"{run}events/{night.pk}/",
    ):
        page.goto(address)
        assert (violations(page), scrolls_sideways(page)) == ([], False), address
