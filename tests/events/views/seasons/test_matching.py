import pytest

from events.models import Person
from events.services.common.changes import changing
from events.services.medals.medals import finalise
from events.services.people.merging import undo_merge
from events.services.setup.events import create_event
from events.services.teams.teams import NewTeam, add_teams
from rules import load_rules
from tests.builders import BY, play, text_of
from tests.forms import Form
from tests.seasons import make_season, person, points


@pytest.fixture
def season(db):
    season = make_season()
    for name in ("Ann Lee", "Robert Ray"):
        season.members.create(name=name)
    return season


@pytest.fixture
def asked(coordinator, season):
    """The form that follows adding a finished tournament."""
    cup = create_event(name="Cup", rules=load_rules("senior-games"), game_count=1, by=BY)
    with changing(cup, by=BY) as change:
        teams = [NewTeam("Ann Lee", "Bob Ray"), NewTeam("Cy Fox", "Rob Ray")]
        add_teams(cup, teams, checked_in=True)
        change.log("Added teams")
    play(cup, {1: 9000, 2: 8000})
    finalise(cup, by=BY)
    page = Form.on(coordinator, "/s/tuesday-club/run/events/", "Add Cup").send()
    return Form.within(page, "Save who is who")


def choose(name, choice):
    return {f"person-{person(name).pk}": choice}


def test_an_exact_name_is_ticked_ahead_and_a_near_one_stays_a_guest(season, asked):
    assert points(season) == {}
    asked.send()
    assert points(season) == {"Ann Lee": (1, 9000)}


def test_a_chosen_match_shows_at_once_and_so_does_undoing_it(season, asked):
    asked.send(**choose("Bob Ray", person("Robert Ray").pk), **choose("Cy Fox", "joins"))
    assert points(season) == {"Ann Lee": (1, 9000), "Robert Ray": (1, 9000), "Cy Fox": (1, 8000)}
    undo_merge(person("Bob Ray"), by=BY)
    assert list(points(season)) == ["Ann Lee", "Cy Fox"]


def test_two_players_cannot_be_one_member(season, asked):
    robert = person("Robert Ray").pk
    page = asked.send(**choose("Bob Ray", robert), **choose("Rob Ray", robert))
    assert "Two players cannot both be Robert Ray" in text_of(page)
    assert not Person.objects.exclude(merged_into=None).exists()
