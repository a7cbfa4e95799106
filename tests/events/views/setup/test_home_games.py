import pytest
from django.urls import reverse

from events.models import Event
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.rules.house_rules import change_rules
from events.services.teams.teams import NewTeam, register_team
from rules.files import parse_rules
from tests.builders import BY, make_event, save, soup, text_of, totals_sheet
from tests.forms import Form

NAMES = {"player_1": "Ann", "player_2": "Bob", "player_3": "Cy", "player_4": "Di"}


def start(client, **names):
    return Form.on(client, reverse("home-game"), "Start the game").send(**NAMES | names)


@pytest.fixture
def event(coordinator):
    start(coordinator)
    return Event.objects.get()


def score(client, event):
    return client.get(reverse("today", args=[event.slug]))


def test_four_names_lead_to_the_sheet_and_a_round_to_the_running_score(coordinator):
    typed = {"r1-s1-written_total": 3100, "r1-s2-written_total": 4250}
    page = text_of(Form.within(start(coordinator), "Save sheet").send(**typed))
    assert "Cy & Di lead by 1,150" in page
    assert "Round 1 3,100 4,250 Round 2 90 to open 90 to open" in page
    assert "does not count" not in page


def test_playing_again_from_two_tabs_starts_one_game(coordinator, event):
    save(event, 1, 1, totals_sheet({1: 15_000, 2: 14_200}))
    assert "Ann & Bob win by 800" in text_of(score(coordinator, event))
    for tab in [Form.within(score(coordinator, event), "Play again") for _ in range(2)]:
        assert tab.send().wsgi_request.path == reverse("sheet", args=[event.slug, 2, 1])
    assert event.games.count() == 2
    assert "Game 1: Ann & Bob won by 800" in text_of(score(coordinator, event))


@pytest.mark.parametrize("name", ["", "\u0007"])
def test_a_missing_name_makes_no_event_and_keeps_the_others(coordinator, name):
    page = soup(start(coordinator, player_3=name))
    assert page.select_one(".invalid-feedback, .alert-danger")
    assert page.select_one("#id_player_4")["value"] == "Di"
    assert not Event.with_deleted.exists()


def test_the_longest_names_fit(coordinator):
    start(coordinator, **{key: key[-1] + "x" * 59 for key in NAMES})
    assert Event.objects.get().teams.last().player_2 == "4" + "x" * 59


def test_the_next_game_at_home_has_the_house_rules_of_the_last(coordinator, event):
    rules = parse_rules('extends = "six-deck"\n[lines.clean]\npoints = 700')
    change_rules(event, rules, by=BY)
    start(coordinator, player_2="Cy", player_3="Bob")
    assert Event.objects.get(name="Ann & Cy against Bob & Di").rules == rules


def test_it_is_off_the_front_page_and_survives_its_file(coordinator, client, event):
    assert "Ann" not in text_of(client.get("/"))
    copy = import_event(export_event(event), by=BY, slug="copy")
    assert "Ready to deal" in text_of(score(coordinator, copy))


def test_with_a_third_team_it_runs_as_any_event(coordinator, event):
    register_team(event, NewTeam("Ed", "Flo"), by=BY)
    assert "Game 1: 0 of 1 sheet in" in text_of(score(coordinator, event))


def test_a_tournament_cannot_be_played_again(coordinator):
    event = make_event()
    page = coordinator.post(reverse("home-game-again", args=[event.slug]))
    assert ("not a game at home" in text_of(page), event.games.count()) == (True, 0)
