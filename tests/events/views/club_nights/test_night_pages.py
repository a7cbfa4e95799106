import re

import pytest

from events.models import Event, Person
from events.services.medals.medals import finalise
from events.services.seasons.seasons import create_season, join_season
from rules import load_rules
from tests.builders import BY, player, soup, text_of
from tests.club import arrive, make_night, play_night, seat_night
from tests.forms import Form
from tests.house import variant

pytestmark = pytest.mark.django_db

WHO_CAME = "/e/tuesday-club/run/who-came/"


@pytest.fixture
def night():
    season = create_season(name="Year", rules=load_rules("senior-games"))
    names = ["Robert Ray", *map(player, range(5))]
    join_season(season, [Person.objects.create(name=name) for name in names])
    return make_night(0, season=season)


def here(event):
    return sorted(event.teams.filter(checked_in=True).values_list("player_1", flat=True))


def test_a_club_night_is_made_from_its_own_page(coordinator):
    form = Form.on(coordinator, "/new/club-night/", "Create the event")
    assert "Tick who came" in text_of(form.send(name="Tuesday Club"))
    night = Event.objects.get()
    assert (night.partners, night.movement, night.odd) == ("rotating", "random", "three")


def test_members_are_ticked_and_unticked_and_the_tables_are_foretold(coordinator, night):
    page = Form.on(coordinator, WHO_CAME, "Everyone is here").send()
    assert "6 people here : a table of three pairs" in text_of(page)
    tap = Form.within(page, "Robert Ray")
    tap.send()
    page = tap.send()  # a double tap
    assert "5 people here : 1 table of four and 1 sitting out" in text_of(page)
    assert here(night) == [player(n) for n in range(5)]
    assert "so one sits out in turn" in text_of(Form.within(page, "Seat game 1").send())


def test_a_guest_stays_a_guest_and_a_member_joins(coordinator, night):
    Form.on(coordinator, WHO_CAME, "Add a guest").send(name="  Zoe  <b>Young ")
    page = Form.on(coordinator, WHO_CAME, "Add a member").send(name="Yan Xu")
    assert "Zoe <b>Young Guest" in text_of(page)
    assert here(night) == ["Yan Xu", "Zoe <b>Young"]
    assert [p.name for p in night.season.members.filter(name__regex="^[YZ]")] == ["Yan Xu"]


def test_a_guest_is_added_from_a_page_that_was_open_while_others_were_ticked(coordinator, night):
    add = Form.on(coordinator, WHO_CAME, "Add a guest")
    Form.on(coordinator, WHO_CAME, "Robert Ray").send()
    add.send(name="Zoe Young")
    assert here(night) == ["Robert Ray", "Zoe Young"]


def test_a_near_name_is_offered_and_never_assumed(coordinator, night):
    offer = Form.on(coordinator, WHO_CAME, "Add a guest").send(name="Bob Ray")
    assert "Is “ Bob Ray ” this person? Robert Ray" in text_of(offer)
    assert here(night) == []
    Form.within(offer, "Yes").send()
    assert here(night) == ["Robert Ray"]
    offer = Form.on(coordinator, WHO_CAME, "Add a guest").send(name="Bob Ray")
    new = Form.within(offer, "No, add someone new")
    new.send()
    new.send()  # pressed twice
    assert here(night) == ["Bob Ray", "Robert Ray"]


@pytest.mark.parametrize(("name", "why"), [(" ", "Type the person"), ("x" * 81, "Shorten this")])
def test_a_bad_name_is_refused_and_adds_nobody(coordinator, night, name, why):
    assert why in text_of(Form.on(coordinator, WHO_CAME, "Add a guest").send(name=name))
    assert here(night) == []


def test_another_organisers_person_cannot_be_ticked(coordinator, night, django_user_model):
    theirs = Person.objects.create(name="Zoe", organiser=django_user_model.objects.create())
    page = Form.on(coordinator, WHO_CAME, "Robert Ray").send(here=theirs.pk)
    assert "no longer listed" in text_of(page)
    assert here(night) == []


def test_the_pages_for_fixed_teams_lead_to_who_came_and_change_nothing(coordinator):
    night = make_night(4)
    for path in ("check-in/", "teams/", "teams/1/", "teams/1/changes/", "no-shows/"):
        assert coordinator.get(f"/e/tuesday-club/run/{path}").url == WHO_CAME
    answer = coordinator.post("/e/tuesday-club/run/teams/1/remove/")
    assert "A club night has no fixed teams" in text_of(answer)
    assert night.teams.count() == 4


def test_someone_who_cannot_move_is_given_a_table(coordinator):
    night = make_night(4)
    page = Form.on(coordinator, WHO_CAME + "2/", "Save the table").send(table=3)
    assert "Ben Brook Stays at table 3" in text_of(page)
    Form.within(page, "Seat game 1").send()
    assert night.games.get().tables.get().number == 3


def test_a_latecomer_is_pointed_out_and_everyone_is_seated_again(coordinator):
    night = make_night(6)
    seat_night(night, [(1, 2), (3, 4), (5, 6)])
    arrive(night, "Zoe Young")
    told = "Zoe Young has no seat in game 1, and will be seated in the next."
    assert told in text_of(coordinator.get("/e/tuesday-club/run/"))
    page = Form.on(coordinator, "/e/tuesday-club/run/games/1/", "seat everyone again").send()
    assert "three people play singly" in text_of(page)
    assert told not in text_of(page)


def test_rules_without_a_table_of_three_are_named_as_the_reason(client):
    seat_night(
        make_night(6, rules=variant("decks.three_teams = 0")), [(1, 2), (3, 4)], sitting_out=[5, 6]
    )
    assert "have no table of three teams" in text_of(client.get("/e/tuesday-club/seating/"))


def test_a_phone_gives_the_table_the_partner_and_each_game(client):
    night = make_night(8)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    seat_night(night, [(2, 3), (5, 8)], [(1,), (6,), (7,)], sitting_out=[4])

    def phone(number):
        return text_of(client.get(f"/e/tuesday-club/teams/{number}/"))

    assert "Game 2, with Cora Chen , against Elsa Evans & Hugo Hale ." in phone(2)
    assert "Table 1, with Ada Archer , against Cora Chen & Dev Dale ." in phone(2)
    assert "Table 2 Game 2, on your own, against Finn Frost and Gwen Gill ." in phone(1)
    assert "A turn out" in phone(4)
    assert client.get("/e/tuesday-club/teams/9/").status_code == 404  # a side has no page


def test_no_page_calls_anyone_a_team(coordinator):
    night = make_night(8, game_count=2)
    tables = {(1, 2): 9000, (3, 4): 8000}, {(5,): 3000, (6,): 5000, (7,): 4000}
    play_night(night, *tables, sitting_out=[8])
    public = ["", "standings/", "seating/", "seating/?by=surname", "tv/", "teams/1/", "teams/8/"]
    staff = ["", "who-came/", "games/1/", "games/next/", "seating-options/", "more/", "hall/"]

    def check(paths):
        for path in paths:
            page = soup(coordinator.get(f"/e/tuesday-club/{path}", follow=True))
            for hidden in page.select("[hidden]:not(.slide)"):
                hidden.decompose()
            assert re.findall(r"(?i).{0,30}\bteams?\b.{0,30}", page.get_text(" ")) == [], path

    check([*public, *(f"run/{path}" for path in staff)])
    play_night(night, {(1, 3): 9000, (2, 8): 7000}, {(4, 5): 3000, (6, 7): 5000})
    finalise(night, by=BY)
    check(public)
