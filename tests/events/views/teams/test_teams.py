import pytest
from django.urls import reverse

from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, play, soup, text_of


@pytest.fixture
def event(db):
    return make_event(teams=0)


def add(client, event, one, two, name=""):
    data = {"player_1": one, "player_2": two, "name": name}
    return client.post(reverse("teams", args=[event.slug]), data, follow=True)


def listed(client, event, **query):
    page = soup(client.get(reverse("teams", args=[event.slug]), query))
    return [row.select("td")[1].text.strip() for row in page.select("tbody tr")]


def test_after_adding_a_team_the_cursor_waits_for_the_next(coordinator, event):
    response = add(coordinator, event, "  Ann   Lee ", "Bob Ray", "Wild Things")
    assert "Added team 1: Ann Lee & Bob Ray." in text_of(response)
    box = soup(response).select_one("[autofocus]")
    assert (box["name"], box.get("value")) == ("player_1", None)


def test_a_missing_player_is_named_and_the_rest_is_kept(coordinator, event):
    response = add(coordinator, event, "Ann Lee", " ", "Wild Things")
    assert "Give the second one's name" in text_of(response)
    assert soup(response).select_one("#id_name")["value"] == "Wild Things"
    assert soup(response).select_one("[autofocus]")["name"] == "player_2"
    assert not event.teams.exists()


def test_two_players_may_share_a_name_with_a_warning(coordinator, event):
    add(coordinator, event, "Ann Lee", "Bob Ray")
    page = text_of(add(coordinator, event, "ann lee", "Cy Dunn"))
    assert "is the name of 2 players, in teams 1 and 2" in page
    assert event.teams.count() == 2


def test_the_list_sorts_by_surname_and_searches_whatever_the_case_and_accents(coordinator, event):
    for player in ("Al Zane", "Zoë Ávila", "Bo avery", "Cy Łoza"):
        register_team(event, NewTeam(player, "Pat Partner"), by=BY)
    by_surname = ["Bo avery", "Zoë Ávila", "Cy Łoza", "Al Zane"]
    assert listed(coordinator, event, sort="player_1") == by_surname
    assert listed(coordinator, event, search="AVI zoe") == ["Zoë Ávila"]
    assert listed(coordinator, event, search="4") == ["Cy Łoza"]


def test_a_correction_is_logged_with_both_spellings(coordinator, event):
    add(coordinator, event, "Ann Le", "Bob Ray")
    data = {"player_1": "Ann Lee", "player_2": "Bob Ray"}
    coordinator.post(reverse("team-edit", args=[event.slug, 1]), data)
    assert listed(coordinator, event) == ["Ann Lee"]
    assert event.log.first().what == "Corrected team 1: “Ann Le” to “Ann Lee”"


def test_a_removed_team_comes_back_with_its_own_number(coordinator, event):
    add(coordinator, event, "Ann Lee", "Bob Ray")
    pk = event.teams.get().pk
    coordinator.post(reverse("team-remove", args=[event.slug, 1]))
    assert listed(coordinator, event) == []
    coordinator.post(reverse("team-restore", args=[event.slug, pk]))
    assert event.teams.get().number == 1


def test_a_team_whose_number_was_taken_comes_back_with_the_next(coordinator, event):
    add(coordinator, event, "Ann Lee", "Bob Ray")
    pk = event.teams.get().pk
    coordinator.post(reverse("team-remove", args=[event.slug, 1]))
    add(coordinator, event, "Cy Dunn", "Di Fox")
    coordinator.post(reverse("team-restore", args=[event.slug, pk]))
    assert event.teams.get(pk=pk).number == 2


def test_removing_a_team_that_has_played_is_refused_with_an_offer_to_withdraw(coordinator):
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8000})
    assert "Withdraw it" in text_of(coordinator.post(reverse("team-remove", args=[event.slug, 1])))
    assert "8,000" in text_of(coordinator.get(reverse("team", args=[event.slug, 2])))


@pytest.mark.parametrize("route", ["teams", "check-in", "seat-next"])
def test_a_team_entered_twice_is_pointed_out_until_one_is_removed(coordinator, event, route):
    for players in (("Ann Lee", "Bob Ray"), ("Ann Lee", "Cy Dunn"), ("bob ray", "Ann Lee")):
        add(coordinator, event, *players)
    path = reverse(route, args=[event.slug])
    (note,) = soup(coordinator.get(path)).select(".note.heading")
    assert "Teams 1 and 3 are both Ann Lee and Bob Ray" in note.text
    assert note.a["href"] == reverse("team-edit", args=[event.slug, 3])
    coordinator.post(reverse("team-remove", args=[event.slug, 3]))
    assert "entered twice" not in text_of(coordinator.get(path))


@pytest.mark.parametrize("phone_entry", [True, False])
def test_the_desk_can_look_up_a_lost_team_code(coordinator, phone_entry):
    event = make_event(teams=1, phone_entry=phone_entry)
    page = text_of(coordinator.get(reverse("team-edit", args=[event.slug, 1])))
    assert (event.teams.get().code in page) == phone_entry
