import pytest
from django.urls import reverse

from events.models import Person
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, soup, text_of
from tests.forms import Form
from tests.seasons import make_season, person

pytestmark = pytest.mark.django_db


def page_of(name):
    return reverse("person", args=[person(name).pk])


def listed(response):
    return [name.text for name in soup(response).select(".person strong")]


@pytest.fixture
def two_bobs():
    for name in ("Bob Ray", "Robert Ray"):
        register_team(make_event(teams=0, name=f"{name[0]} Cup"), NewTeam(name, "Di Poe"), by=BY)


def test_a_search_also_offers_near_names_and_tells_namesakes_apart(coordinator, two_bobs):
    assert listed(coordinator.get("/people/?search=robert+ray")) == ["Robert Ray", "Bob Ray"]
    lines = [line.text for line in soup(coordinator.get("/people/?search=poe")).select(".person")]
    assert [(line[:12], line.split("with ")[1]) for line in lines] == [
        ("Di Poe B Cup", "Bob Ray"),
        ("Di Poe R Cup", "Robert Ray"),
    ]


def test_adding_a_name_like_a_stored_one_asks_first(coordinator, two_bobs):
    asked = Form.on(coordinator, "/people/", "Add this person").send(name="Bobby Ray")
    assert "Is it someone who is already listed?" in text_of(asked)
    assert Person.objects.count() == 4
    assert "Added Bobby Ray" in text_of(Form.within(asked, "No, add someone new").send())


def test_a_bad_email_is_refused_and_keeps_what_was_typed(coordinator, two_bobs):
    form = Form.on(coordinator, page_of("Bob Ray"), "Save")
    refused = form.send(phone="555-0142", email="bob at home")
    assert "Type an address like" in text_of(refused)
    assert person("Bob Ray").phone == ""
    Form.within(refused, "Save").send(email="")
    assert person("Bob Ray").phone == "555-0142"


def test_an_old_tab_does_not_bring_back_an_erased_phone(coordinator, two_bobs):
    Form.on(coordinator, page_of("Bob Ray"), "Save").send(phone="555-0142")
    old_tab = Form.on(coordinator, page_of("Bob Ray"), "Save")
    erased = Form.on(coordinator, page_of("Bob Ray"), "Erase").send()
    assert "Backups made before now still hold" in text_of(erased)
    old_tab.send(name="Bobby Ray")
    assert person("Bobby Ray").phone == ""


def test_a_suggestion_is_merged_under_the_chosen_name_and_undone(coordinator, two_bobs):
    old_tabs = [Form.on(coordinator, "/people/twice/", "called Bob Ray")]
    old_tabs.append(Form.on(coordinator, page_of("Bob Ray"), "Save"))
    merged = Form.on(coordinator, "/people/twice/", "called Robert Ray").send()
    assert listed(merged) == ["Di Poe", "Di Poe"]
    assert listed(coordinator.get(page_of("Robert Ray"))) == ["R Cup", "B Cup"]
    for tab in old_tabs:
        assert "Bob Ray has been merged into Robert Ray" in text_of(tab.send(phone="555-0142"))
    assert listed(Form.on(coordinator, page_of("Robert Ray"), "Undo this").send()) == ["B Cup"]


def test_two_who_played_together_get_the_reason_in_place_of_a_button(coordinator, two_bobs):
    page = coordinator.get(reverse("person-doubles", args=[person("Bob Ray").pk]), {"search": "di"})
    assert "Bob Ray and Di Poe were both in B Cup" in text_of(page)
    assert len(soup(page).select("form[method=post] button")) == 2  # for the other Di Poe


def test_the_team_form_offers_those_who_are_free_and_takes_the_one_chosen(coordinator, two_bobs):
    event, bob = make_event(teams=0), person("Bob Ray")
    offers = reverse("people-offered", args=[event.slug])
    answer = coordinator.get(offers, {"search": "ray"}).json()
    assert [each["id"] for each in answer["people"]] == [bob.pk, person("Robert Ray").pk]
    form = Form.on(coordinator, reverse("teams", args=[event.slug]), "Add team")
    form.send(player_1="Cy Fox", player_2="Bob Ray", person_2=bob.pk)
    assert event.teams.get().person_2 == bob
    assert len(coordinator.get(offers, {"search": "ray"}).json()["people"]) == 1


def test_in_a_season_the_substitute_form_asks_from_which_game(coordinator, two_bobs):
    event, bob = make_event(teams=1, season=make_season()), person("Bob Ray")
    form = Form.on(coordinator, reverse("team-changes", args=[event.slug, 1]), "Bring in")
    assert form.fields["first_game"] == ["1"]
    form.send(position=2, name="Bob Ray", person=bob.pk, first_game=2)
    team = event.teams.get()
    assert (team.person_2, team.substitutions.get().first_game) == (bob, 2)
