from datetime import date

import pytest

from events.models import Person, Season, Team
from events.services.common.changes import changing
from events.services.people.appearances import descriptions
from events.services.people.entering import SharedName, people_named
from events.services.people.ownership import people_of
from tests.builders import BY, make_event

pytestmark = pytest.mark.django_db


def named(event, *names, **options):
    with changing(event, by=BY):
        return people_named(event, names, **options)


def night_of(*names):
    season = Season.objects.create(slug="tuesdays", name="Tuesdays")
    members = [Person.objects.create(name=name) for name in names]
    season.members.set(members)
    return make_event(teams=0, season=season, date=date(2026, 5, 3)), members


def test_outside_a_season_every_name_is_someone_new():
    stored = Person.objects.create(name="Ann Lee")
    people = named(make_event(teams=0), "Ann Lee", " Ann  Lee")
    assert len({stored.pk, *(person.pk for person in people)}) == 3
    assert [person.name for person in people] == ["Ann Lee", "Ann Lee"]


def test_in_a_season_an_exact_name_is_the_member_and_any_other_joins():
    event, (ann, robert) = night_of("Ann Lee", "Robert Ray")
    before = event.season.version
    first, bob, second = named(event, "Ann Lee", "Bob Ray", "Ann Lee")
    assert first == ann
    assert set(event.season.members.all()) == {ann, robert, bob, second}
    assert len({ann, robert, bob, second}) == 4
    assert Season.objects.get().version != before


def test_a_guest_does_not_join():
    event, (ann,) = night_of("Ann Lee")
    assert named(event, "Ann Lee", "Cy Fox", as_guests=True)[0] == ann
    assert list(event.season.members.all()) == [ann]


def test_a_name_that_two_members_share_is_refused_until_one_of_them_is_in():
    event, (one, other) = night_of("Ann Lee", "Ann Lee")
    with pytest.raises(SharedName, match="2 members of Tuesdays are called Ann Lee"):
        named(event, "Cy Fox", "Ann Lee")
    assert Person.objects.count() == 2
    Team.objects.create(event=event, number=1, player_1="Ann Lee", player_2="Di Poe", person_1=one)
    assert named(event, "Ann Lee") == [other]
    assert descriptions([one, other]) == {
        one.pk: "Spring Open, May 3, 2026, with Di Poe",
        other.pk: "No events yet",
    }


def test_people_made_up_for_practice_are_not_listed():
    (person,) = named(make_event(teams=0, practice=True), "Ann Lee")
    assert not people_of(None).exists()
    assert list(people_of(None, with_practice=True)) == [person]
