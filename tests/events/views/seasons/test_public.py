import pytest
from django.urls import reverse

from events.models import Person
from events.services.hall.ceremony import hide_standings
from events.services.seasons.seasons import change_settings, leave_season
from events.urls import urlpatterns
from tests.builders import BY, soup, text_of
from tests.seasons import fixed_event, fixed_night, make_season, person

PAGE = "/s/tuesday-club/"


@pytest.fixture
def season(db):
    season = make_season()
    fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    return season


def own_page(client, name):
    link = next(a for a in soup(client.get(PAGE)).select("tbody a") if a.get_text() == name)
    return client.get(link["href"])


def test_the_standings_lead_to_each_persons_nights_partners_and_chart(client, season):
    fixed_night(season, {"Ann Cy": 5000, "Bob Di": 7000})
    change_settings(season, best_events=1, minimum_games=3)
    assert "– Ann 9,000 9,000 1–0–0 1 1 9,000" in text_of(client.get(PAGE))
    page = own_page(client, "Ann")
    assert "1 more game to play for a place" in text_of(page)
    assert "Partners Bob , 1 game Cy , 1 game" in text_of(page)
    assert (
        "January 13, 2026 Not among the best Average 5,000; everyone’s was 6,000. "
        "Game 1: lost, 5,000 , with Cy January 6, 2026 Average 9,000"
    ) in text_of(page)
    heights = {mark.get_text(): mark["y"] for mark in soup(page).select("text.axis")}
    dots = [dot["cy"] for dot in soup(page).select(".own circle")]
    assert dots == [heights["9,000"], heights["5,000"]]


def test_a_hidden_night_changes_no_figure_on_any_public_page(client, season):
    def figures():
        pages = soup(client.get(PAGE)), soup(own_page(client, "Ann"))
        return str(pages[0].table), str(pages[1].main)

    before = figures()
    hide_standings(fixed_night(season, {"Ann Cy": 5000, "Bob Di": 7000}), by=BY)
    assert figures() == before
    assert "left out until its results are announced" in text_of(client.get(PAGE))


def test_an_unlisted_night_counts_but_gives_away_no_address_name_or_guest(client, season):
    fixed_night(season, {"Ann Gus": 5000, "Bob Di": 7000}, name="Surprise", unlisted=True)
    leave_season(season, person("Gus"))
    pages = client.get("/"), client.get(PAGE), own_page(client, "Ann")
    assert [p for p in pages if "surprise" in p.text.lower() or "Gus" in p.text] == []
    assert "Game 1: lost, 5,000 , with a guest" in text_of(pages[2])


def test_only_a_member_of_this_season_has_a_page(client, season):
    Person.objects.update(phone="555-0100", email="ann@example.org")
    assert not {"555-0100", "ann@example.org"} & set(text_of(own_page(client, "Ann")).split())
    leave_season(season, person("Di"))
    keys = person("Di").key, Person.objects.create(name="Zed").key, person("Ann").pk
    assert [client.get(f"{PAGE}people/{key}/").status_code for key in keys] == [404] * 3


def test_the_start_page_keeps_finished_nights_under_their_season(client, coordinator, season):
    fixed_event(season, name="Tonight")
    for visitor in (client, coordinator):
        page = soup(visitor.get("/"))
        assert [heading.get_text() for heading in page("h2")] == ["Tuesday Club", "Tonight"]
        assert page.select_one("details a").get_text() == "January 6, 2026: Cup 1"
    change_settings(season, unlisted=True)
    assert "No event is open yet" in text_of(client.get("/"))
    assert "Run this season" in text_of(coordinator.get("/"))


def test_a_nights_pages_lead_back_to_its_season(client, coordinator, season):
    assert soup(client.get("/e/cup-1/standings/")).select(f'a[href="{PAGE}"]')
    assert soup(coordinator.get("/e/cup-1/run/")).select(f'a[href="{PAGE}run/"]')


def test_markup_in_any_name_stays_text(coordinator, db):
    markup = "\"'><x-ray>"
    season = make_season(markup, slug="club")
    fixed_night(season, {f"{markup} {markup}2": 9000, f"{markup}3 Di": 8000}, name=markup)
    leave_season(season, person(f"{markup}3"))
    known = {"season": "club", "key": person(markup).key, "kind": "standings"}
    showing = set()
    for route in urlpatterns:
        if "season" in route.pattern.converters:
            parts = {
                key: known.get(key, season.events.get().pk) for key in route.pattern.converters
            }
            answer = coordinator.get(reverse(route.name, kwargs=parts))
            if answer.get("Content-Type", "").startswith("text/html"):
                assert not soup(answer).select("x-ray"), route.name
                showing |= {route.name} if markup in soup(answer).get_text() else set()
    assert showing >= {"season", "season-person", "season-members", "season-document-page"}
