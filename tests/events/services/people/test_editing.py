import pytest

from events.errors import Refusal
from events.models import Person, Team
from events.services.medals.medals import finalise
from events.services.people.editing import add_person, edit_person, remove_person
from events.services.people.places import PLACES
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY
from tests.club import make_night, play_night
from tests.seasons import make_season, points

pytestmark = pytest.mark.django_db


def names_in(night):
    return [team.players for team in Team.with_sides.filter(event=night) if "Ray" in team.title]


def test_a_new_name_shows_in_open_events_and_the_season_but_not_on_a_finalised_night():
    season, bob = make_season(), add_person("Bob Ray", None)
    season.members.add(bob)
    over, tonight = (make_night(["Al", bob, "Cy", "Di"], season=season, game_count=1) for _ in "12")
    for night in (over, tonight):
        play_night(night, {(1, 2): 9000, (3, 4): 8000})
    finalise(over, by=BY)
    versions = season.version, tonight.version
    edit_person(bob, name=" Robert  Ray", by=BY)
    for stored in (season, tonight):
        stored.refresh_from_db()
    assert names_in(tonight) == [("Robert Ray",), ("Al", "Robert Ray")]
    assert names_in(over) == [("Bob Ray",), ("Al", "Bob Ray")]
    assert list(points(season)) == ["Robert Ray"]
    assert {season.version, tonight.version}.isdisjoint(versions)
    assert tonight.log.first().what == "Changed the name “Bob Ray” to “Robert Ray”"


def test_a_blank_name_changes_nothing():
    bob = add_person("Bob Ray", None)
    with pytest.raises(Refusal, match="needs a name"):
        edit_person(bob, name="\x07", phone="555-0100", by=BY)
    assert list(Person.objects.values_list("name", "phone")) == [("Bob Ray", "")]


def test_only_someone_whom_no_event_names_is_removed():
    bob, cy = add_person("Bob Ray", None), add_person("Cy Fox", None)
    make_night([bob])
    remove_person(cy)
    with pytest.raises(Refusal, match="Bob Ray is named in an event"):
        remove_person(bob)
    with pytest.raises(Refusal, match="Cy Fox has been removed"):
        edit_person(cy, name="Cyrus Fox", by=BY)
    assert list(Person.objects.all()) == [bob]


def test_a_club_night_takes_no_fixed_team():
    with pytest.raises(Refusal, match="Add people on Who came"):
        register_team(make_night(0), NewTeam("Ann Lee", "Bob Ray"), by=BY)


def test_every_field_that_names_a_person_is_renamed_and_merged():
    fields = {
        (link.related_model, link.field.name)
        for link in Person._meta.get_fields(include_hidden=True)
        if link.one_to_many and not link.related_model._meta.auto_created
    }
    assert fields == {(Person, "merged_into"), *((p.rows.model, p.person) for p in PLACES)}
