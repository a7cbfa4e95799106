"""The people in an event file."""

import json
from uuid import uuid4

import pytest
from django.contrib.auth.models import User

from events.errors import Refusal
from events.models import Certified, Person, Team
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event, import_named_event
from events.services.medals.medals import finalise
from events.services.people.appearances import people_in
from events.services.people.ownership import people_of
from events.services.seasons.seasons import create_season
from events.services.standings.standings import compute_standings
from events.services.standings.standings_json import standings_json
from events.services.teams.attendance import substitute
from rules import load_rules
from tests.builders import BY, make_event
from tests.club import make_night, play_night
from tests.events.services.files.test_event_import import resealed

pytestmark = pytest.mark.django_db


def busy_event(**settings):
    event = make_event(teams=2, **settings)
    substitute(event.teams.get(number=1), 1, "Cy Fox", Certified.BOTH, by=BY, first_game=2)
    waiting = Person.objects.create(name="Di Poe")
    event.waiting_players.create(name="Di Poe", person=waiting, asked_for="Ed Roe")
    return event


def stored():
    return list(Person.objects.order_by("pk").values())


def test_a_copy_has_the_same_people_changes_none_of_them_and_joins_no_season():
    event = busy_event(season=create_season(name="Tuesdays", rules=load_rules("senior-games")))
    file = export_event(event)
    Person.objects.filter(name="Cy Fox").update(name="Cyrus Fox", phone="555-0100")
    before = stored()
    copy = import_event(file, slug="copy", by=BY)
    assert (people_in(copy), stored(), copy.season) == (people_in(event), before, None)
    swap = copy.teams.get(number=1).substitutions.get()
    assert (swap.replaced_person.name, swap.first_game) == ("Ada Archer", 2)
    assert copy.waiting_players.get().asked_for == "Ed Roe"


def test_another_organisers_import_gets_people_of_its_own_and_knows_them_the_second_time():
    event, dana = busy_event(), User.objects.create_user("dana", is_staff=True)
    before, file = stored(), export_event(event)
    one, other = (import_named_event(file, name=name, by=BY, organiser=dana) for name in "AB")
    assert people_in(one) == people_in(other) == {person.pk for person in people_of(dana)}
    assert (len(people_in(one)), stored()[:6]) == (6, before)


def test_a_file_whose_people_do_not_add_up_is_refused():
    file = export_event(busy_event())
    event = json.loads(file)["event"]
    for damage, cause in [
        (resealed("people.0", event["people"][1]), "person .* is there twice"),
        (resealed("people", event["people"][1:]), "not those who play"),
        (resealed("teams.0.person_1", str(uuid4())), "not those who play"),
        (resealed("teams.0.person_1", 7), "teams.0.person_1"),
        (resealed("teams.0.player_2", ""), "exactly two players"),
        (resealed("sides", [{"number": 9, "member_1": 1, "member_2": 2}]), "exactly two players"),
        (resealed("settings.partners", "rotating"), "has people, not teams"),
    ]:
        with pytest.raises(Refusal, match=cause):
            import_event(damage(file), slug="copy", by=BY)
    assert Person.objects.count() == 6


def club_night():
    night = make_night(8, game_count=1)
    play_night(
        night, {(1, 2): 9000, (3, 4): 8000}, {(5,): 700, (6,): 600, (7,): 500}, sitting_out=[8]
    )
    finalise(night, by=BY)
    return night


def test_a_club_night_comes_back_the_same():
    file = export_event(night := club_night())
    copy = import_event(file, slug="copy", by=BY)
    before, after = (standings_json(e, compute_standings(e)) for e in (night, copy))
    assert after == before | {"event": "copy"}
    assert (len(after["standings"]), people_in(copy)) == (8, people_in(night))
    assert Team.with_sides.get(event=copy, number=9).players == ("Ada Archer", "Ben Brook")
    again = json.loads(export_event(copy))["event"]
    assert again | {"log": [], "slug": ""} == json.loads(file)["event"] | {"log": [], "slug": ""}


def test_a_club_night_whose_sides_do_not_add_up_is_refused():
    file = export_event(club_night())
    for damage, cause in [
        (resealed("sides.0.member_2", 1), "names nobody"),
        (resealed("sides.0.member_2", 10), "names nobody"),
        (resealed("sides.0.member_2", 5), "player 5 is there twice"),
        (resealed("sides.0.number", 8), "team 8 is there twice"),
        (resealed("sides", []), "team 9 has a seat"),
    ]:
        with pytest.raises(Refusal, match=cause):
            import_event(damage(file), slug="copy", by=BY)
