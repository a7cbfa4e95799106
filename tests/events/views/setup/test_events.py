import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from events.models import Event
from tests.builders import make_event, play, seat, soup, text_of

NEW = {
    "name": "Spring Open",
    "date": "2027-04-10",
    "rules": "six-deck",
    "game_count": 4,
    "ranking": "wins",
    "movement": "progressive",
    "odd": "bye",
}
SETTINGS = NEW | {"tie_breaks": "spread head-to-head best-game"}


def test_a_new_event_opens_on_its_first_step_with_its_own_rules(coordinator):
    page = text_of(coordinator.post(reverse("event-new"), NEW, follow=True))
    event = Event.objects.get()
    assert "Who is playing?" in page
    assert (event.slug, event.game_count, event.ranking) == ("spring-open", 4, "wins")
    assert "wild" not in event.rules.lines
    assert "extends" not in event.rule_file


def test_a_one_game_event_needs_no_visit_to_the_folded_choices(coordinator):
    coordinator.post(reverse("event-new"), NEW | {"game_count": 1})
    assert Event.objects.get().odd == "three"


@pytest.mark.parametrize(
    ("names", "slugs"), [(["Open", "Open"], ["open", "open-2"]), (["春"], ["event"])]
)
def test_every_name_gets_an_address_of_its_own(coordinator, names, slugs):
    for name in names:
        coordinator.post(reverse("event-new"), NEW | {"name": name})
    assert sorted(Event.objects.values_list("slug", flat=True)) == slugs


def test_a_wrong_number_of_games_is_named_and_the_rest_is_kept(coordinator):
    response = coordinator.post(reverse("event-new"), NEW | {"game_count": 0})
    assert "Give a number from 1 to 30" in text_of(response)
    assert soup(response).select_one("#id_name")["value"] == "Spring Open"
    assert not Event.objects.exists()


def test_an_organiser_runs_the_events_that_they_make_and_no_other(client, db):
    other = make_event(name="Theirs")
    client.force_login(User.objects.create_user("organiser", is_staff=True))
    assert "Who is playing?" in text_of(client.post(reverse("event-new"), NEW, follow=True))
    assert client.get(reverse("today", args=[other.slug])).status_code == 403


def test_settings_change_the_order_of_the_tie_breaks(coordinator):
    event = make_event()
    coordinator.post(reverse("event-settings", args=[event.slug]), SETTINGS)
    event.refresh_from_db()
    assert event.criteria == ["wins", "points", "spread", "head-to-head", "best-game"]


def test_settings_cannot_drop_a_game_that_is_seated(coordinator):
    event = make_event(teams=2)
    for _ in range(3):
        seat(event, (1, 2))
    path = reverse("event-settings", args=[event.slug])
    assert "Game 3 is already seated" in text_of(
        coordinator.post(path, SETTINGS | {"game_count": 2})
    )


def test_an_unlisted_event_is_on_the_front_page_only_for_its_staff(coordinator, client):
    make_event(name="Secret Cup", unlisted=True)
    make_event(name="Open Cup")
    assert "Secret Cup" in text_of(coordinator.get("/"))
    public = text_of(client.get("/"))
    assert ("Secret Cup" in public, "Open Cup" in public) == (False, True)


@pytest.mark.parametrize(("choice", "teams"), [({}, 0), ({"with_teams": "on"}, 2)])
def test_a_copy_has_the_settings_and_none_of_the_results(coordinator, choice, teams):
    event = make_event(teams=2, rules="six-deck", ranking="wins")
    play(event, {1: 9000, 2: 8000})
    data = {"name": "Next Year", "date": "2028-04-08"} | choice
    coordinator.post(reverse("event-copy", args=[event.slug]), data)
    copy = Event.objects.get(name="Next Year")
    assert (copy.rules, copy.ranking, copy.games.count()) == (event.rules, "wins", 0)
    assert copy.teams.filter(checked_in=False).count() == teams


def test_a_deleted_event_comes_back_with_its_results(coordinator, client):
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8000})
    standings = reverse("standings", args=[event.slug])
    assert "9,000" in text_of(client.get(standings))
    coordinator.post(reverse("event-delete", args=[event.slug]))
    assert client.get(standings).status_code == 404
    coordinator.post(reverse("event-undelete", args=[event.pk]))
    assert "9,000" in text_of(client.get(standings))


def times_on(response):
    return [chip.text for chip in soup(response).select(".entry-modes .chip")]


def test_the_time_for_a_games_sheets_follows_the_field_and_the_rules(coordinator):
    new = reverse("event-new")
    at_twenty_tables = ["4 minutes", "44 minutes", "12 minutes", "3 minutes"]
    assert times_on(coordinator.get(new, {"field_size": 40})) == at_twenty_tables
    six_deck = coordinator.get(new, {"field_size": 40, "rules": "six-deck"})
    assert times_on(six_deck)[1] == "38 minutes"  # two lines fewer
    assert times_on(coordinator.get(new, {"field_size": "many"})) == times_on(coordinator.get(new))
    settings = reverse("event-settings", args=[make_event(teams=41).slug])
    assert times_on(coordinator.get(settings)) == at_twenty_tables


def test_how_sheets_come_in_can_be_changed_and_a_post_without_it_keeps_it(coordinator):
    coordinator.post(reverse("event-new"), NEW | {"entry": "totals"})
    settings = reverse("event-settings", args=["spring-open"])
    coordinator.post(settings, SETTINGS | {"place": "Annex"})
    assert Event.objects.values_list("entry", "place").get() == ("totals", "Annex")
    coordinator.post(settings, SETTINGS | {"entry": "pictures"})
    assert Event.objects.get().entry == "pictures"
