from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from events.models import Event, Person, Season
from events.services.medals.medals import finalise
from events.services.medals.prize_list import add_prize
from events.services.people.ownership import people_of
from events.services.printing.logos import change_paper_options, logo_of
from events.services.seasons.members import guests_of
from events.services.seasons.nights import start_night
from events.services.seasons.seasons import leave_season
from events.services.setup.events import change_settings
from tests.builders import BY, text_of
from tests.club import make_night, play_night
from tests.forms import Form
from tests.pdfs import picture
from tests.seasons import fixed_event, fixed_night, make_season, person, points

HOME = "/s/tuesday-club/run/"
MEMBERS = HOME + "members/"


@pytest.fixture
def season(db):
    return make_season(rules="six-deck")


def organiser(name):
    client = Client()
    client.force_login(User.objects.create_user(name, is_staff=True))
    return client


def members(season):
    return list(season.members.values_list("name", flat=True))


def test_a_name_is_all_that_a_season_and_its_first_night_need(db):
    pat = organiser("pat")
    home = Form.on(pat, "/new-season/", "Create the season").send(name="Tuesday Club")
    ticking = Form.within(home, "Start this week").send()
    night = Event.objects.get()
    assert (ticking.status_code, ticking.resolver_match.url_name) == (200, "who-came")
    assert (night.name, night.date) == ("Tuesday Club, night 1", timezone.localdate())
    assert (night.partners, night.game_count, night.season.ranking) == ("rotating", 3, "average")


def test_two_tabs_start_one_night(coordinator, season):
    tabs = [Form.on(coordinator, HOME, "Start this week") for _ in range(2)]
    landed = {tab.send().wsgi_request.path for tab in (*tabs, tabs[0])}
    assert (len(landed), season.events.count()) == (1, 1)
    assert "Back to tonight" in text_of(coordinator.get(HOME))


def test_the_home_says_when_todays_night_is_already_finished(coordinator, season):
    night = make_night(4, season=season, game_count=1)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    finalise(night, by=BY)
    assert "Today’s night is finished" in text_of(coordinator.get(HOME))


def test_the_next_night_follows_the_last_club_night(coordinator, season):
    last = start_night(season, by=BY, day=timezone.localdate() - timedelta(weeks=1))
    assert last.rules == season.rules
    change_settings(last, game_count=4, place="The Annex", by=BY)
    change_paper_options(last, logo=picture(), by=BY)
    add_prize(last, "high-game", by=BY)
    fixed_event(season, date=timezone.localdate())
    assert "Not counted until it is finalised" in text_of(coordinator.get(HOME))
    Form.on(coordinator, HOME, "Start this week").send()
    night = season.events.get(name="Tuesday Club, night 2")
    assert (night.game_count, night.place, night.partners) == (4, "The Annex", "rotating")
    assert (night.rules, night.prizes, logo_of(night)) == (last.rules, last.prizes, logo_of(last))
    assert (night.teams.count(), night.seed == last.seed) == (0, False)


def test_an_old_tab_of_the_settings_changes_only_what_was_typed_in_it(coordinator, season):
    one, other = (Form.on(coordinator, HOME + "settings/", "Save") for _ in range(2))
    one.send(ranking="wins", unlisted="on")
    assert "Give a number from 1 to 9,999" in text_of(other.send(best_events="0"))
    other.send(best_events="10")
    season.refresh_from_db()
    assert (season.ranking, season.unlisted, season.best_events) == ("wins", True, 10)


def test_a_near_name_is_offered_and_never_assumed(coordinator, season):
    robert = Person.objects.create(name="Robert Ray")
    Form.on(coordinator, MEMBERS, "Add").send(name="Ann Lee")
    question = Form.on(coordinator, MEMBERS, "Add").send(name="Bob Ray")
    assert members(season) == ["Ann Lee"]
    Form.within(question, "Add this person").send()
    assert season.members.contains(robert)
    question = Form.on(coordinator, MEMBERS, "Add").send(name="Ann Lee")
    assert "A member already" in text_of(question)
    Form.within(question, "as someone new").send()
    assert members(season) == ["Ann Lee", "Ann Lee", "Robert Ray"]


def test_a_member_who_leaves_is_a_guest_and_can_join_again(coordinator, season):
    fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    page = Form.on(coordinator, MEMBERS, "Leave : Bob").send()
    assert list(points(season)) == ["Ann", "Cy", "Di"]
    Form.within(page, "Join : Bob").send()
    assert points(season)["Bob"] == (1, 9000)


def test_another_organisers_people_and_events_are_never_offered_or_taken(season):
    theirs = fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    leave_season(season, person("Ann"))
    loose = fixed_event(None, name="Loose")
    pat = organiser("pat")
    Form.on(pat, "/new-season/", "Create").send(name="Mine")
    mine = Season.objects.get(slug="mine")
    assert "Loose" not in text_of(pat.get("/s/mine/run/events/"))
    pat.post("/s/mine/run/members/join/", {"person": person("Ann").pk})
    pat.post("/s/mine/run/events/", {"event": loose.pk})
    pat.post("/s/mine/run/events/take-out/", {"event": theirs.pk})
    assert (members(mine), mine.events.count(), season.events.count()) == ([], 0, 1)
    Form.on(pat, "/s/mine/run/members/", "Add").send(name="Ann")
    assert mine.members.get().organiser.username == "pat"


def test_an_event_is_taken_out_and_added_again(coordinator, season):
    fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    before = points(season)
    page = Form.on(coordinator, HOME + "events/", "Take out").send()
    assert points(season) == {}
    Form.within(page, "Add Cup 1").send()
    assert points(season) == before


def test_only_a_season_with_no_nights_is_deleted(coordinator, season):
    old_tab = Form.on(coordinator, HOME + "settings/", "Delete the season")
    fixed_event(season, "Ann Bob")
    assert "has nights, so it is kept" in text_of(old_tab.send())
    Form.on(coordinator, HOME + "events/", "Take out").send()
    old_tab.send()
    assert (Season.objects.count(), Event.objects.count(), Person.objects.count()) == (0, 1, 2)


def test_the_demo_is_added_once_says_that_it_is_made_up_and_can_be_removed(coordinator):
    tabs = [Form.on(coordinator, "/", "See a demo club") for _ in range(2)]
    home, _ = (tab.send() for tab in tabs)
    demo = Season.objects.get()
    assert "Its people are made up" in text_of(home)
    assert "made up" in text_of(Client().get(f"/s/{demo.slug}/"))
    assert (demo.events.filter(finalised=True, practice=True).count(), len(points(demo))) == (6, 16)
    assert (guests_of(demo).count(), people_of(None).count()) == (2, 0)
    Form.on(coordinator, f"/s/{demo.slug}/run/settings/", "Delete the season").send()
    assert (Season.objects.count(), Event.objects.count()) == (0, 0)
