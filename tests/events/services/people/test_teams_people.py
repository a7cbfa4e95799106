"""Every way of making or changing a fixed team says who its players are."""

import pytest
from django.contrib.auth.models import User

from events.errors import Refusal
from events.models import Certified, Person
from events.services.people.ownership import people_of
from events.services.seasons.seasons import create_season
from events.services.setup.events import copy_event
from events.services.setup.home_games import start_home_game
from events.services.teams.attendance import come_back, substitute, undo_substitution, withdraw
from events.services.teams.teams import (
    NewTeam,
    correct_team,
    register_team,
    remove_team,
    restore_team,
)
from rules import load_rules
from tests.builders import BY, make_event, play

pytestmark = pytest.mark.django_db


def add(event, one="Ann Lee", other="Bob Ray", **details):
    return register_team(event, NewTeam(one, other, **details), by=BY)


def people(team):
    team.refresh_from_db()
    return team.person_1, team.person_2


def swap(team, position, name, **details):
    substitute(team, position, name, Certified.SUBSTITUTE, by=BY, **details)


def in_season(*names):
    season = create_season(name="Tuesdays", rules=load_rules("senior-games"))
    season.members.set(members := [Person.objects.create(name=name) for name in names])
    return make_event(teams=0, season=season), members


def test_a_typed_name_is_someone_new_and_a_chosen_one_is_the_stored_person():
    ann, bob = people(add(make_event(teams=0)))
    one, other = people(add(make_event(teams=0), person_1=ann))
    assert (one, other.name) == (ann, "Bob Ray")
    assert other != bob


def test_nobody_is_chosen_twice_or_for_two_teams_or_from_another_organiser():
    event = make_event(teams=0)
    ann, _ = people(add(event))
    theirs = Person.objects.create(name="Cy Fox", organiser=User.objects.create_user("dana"))
    with pytest.raises(Refusal, match="Ann Lee is on team 1"):
        add(event, person_2=ann)
    with pytest.raises(Refusal, match="Ann Lee is chosen twice"):
        add(make_event(teams=0), person_1=ann, person_2=ann)
    with pytest.raises(Refusal, match="no longer in the list") as refusal:
        add(event, person_1=theirs)
    assert "Cy Fox" not in str(refusal.value)
    assert Person.objects.count() == 3


def test_practice_games_at_home_and_stand_ins_store_nobody():
    make_event(practice=True)
    home = [NewTeam("Ann", "Bob"), NewTeam("Cy", "Di")]
    start_home_game(home, load_rules("senior-games"), by=BY)
    correct_team(add(make_event(teams=0), stand_in=True), NewTeam("Ed", "Flo"), by=BY)
    assert not Person.objects.exists()


def test_a_waiting_member_who_is_typed_on_a_team_stops_waiting():
    event, (ann,) = in_season("Ann Lee")
    event.waiting_players.create(name="Ann Lee", person=ann)
    assert people(add(event))[0] == ann
    assert not event.waiting_players.exists()


def test_a_substitute_from_the_waiting_list_waits_again_if_that_is_undone():
    event, (cy,) = in_season("Cy Fox")
    event.waiting_players.create(name="Cy Fox", person=cy)
    swap(team := add(event), 1, "Cy Fox")
    assert not event.waiting_players.exists()
    undo_substitution(team, team.substitutions.get().pk, by=BY)
    assert event.waiting_players.get().person == cy


def test_a_new_spelling_is_the_same_person_and_a_new_name_is_not():
    team = add(make_event(teams=0))
    ann, bob = people(team)
    correct_team(team, NewTeam("Anne Lee", "Cy Fox"), by=BY)
    one, other = people(team)
    assert (one, one.name, other.name) == (ann, "Anne Lee", "Cy Fox")
    assert Person.objects.get(pk=bob.pk).name == "Bob Ray"


def test_a_correction_does_not_rename_someone_who_has_other_events():
    ann, _ = people(add(make_event(teams=0)))
    team = add(make_event(teams=0), person_1=ann)
    correct_team(team, NewTeam("Annie Lee", "Bob Ray"), by=BY)
    assert (people(team)[0], people(team)[0].name, team.player_1) == (ann, "Ann Lee", "Annie Lee")


def test_players_who_change_places_keep_their_people():
    team = add(make_event(teams=0))
    ann, bob = people(team)
    correct_team(team, NewTeam("Robert Ray", "Ann Lee"), by=BY)
    assert people(team) == (bob, ann)


def test_a_correction_to_another_members_name_means_that_member():
    event, (ann, anne) = in_season("Ann Lee", "Anne Lee")
    team = add(event)
    correct_team(team, NewTeam("Anne Lee", "Bob Ray"), by=BY)
    assert (people(team)[0], Person.objects.get(pk=ann.pk).name) == (anne, "Ann Lee")


def test_a_correction_can_choose_a_namesake():
    namesake = Person.objects.create(name="Ann Lee")
    team = add(make_event(teams=0))
    correct_team(team, NewTeam("Ann Lee", "Bob Ray", person_1=namesake), by=BY)
    assert people(team)[0] == namesake


def test_a_substitute_plays_from_the_first_game_with_no_score_and_can_be_undone():
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8000})
    team = event.teams.get(number=1)
    ada, ben = people(team)
    swap(team, 2, "Cy Fox")
    record = team.substitutions.get()
    assert (record.replaced_person, record.first_game, people(team)[1].name) == (ben, 2, "Cy Fox")
    undo_substitution(team, record.pk, by=BY)
    assert people(team) == (ada, ben)


def test_someone_who_comes_back_to_their_team_is_the_same_person():
    team = add(make_event(teams=0))
    before = people(team)
    swap(team, 2, "Cy Fox", first_game=3)
    swap(team, 2, "Bob Ray")
    assert people(team) == before
    assert [record.first_game for record in team.substitutions.all()] == [3, 3]


def test_no_undoing_puts_one_person_on_two_teams():
    event, _ = in_season()
    removed, withdrawn, changed = add(event), add(event, "Cy", "Di"), add(event, "Ed", "Flo")
    remove_team(removed, by=BY)
    withdraw(withdrawn, by=BY)
    swap(changed, 1, "Cy")
    add(event, "Ann Lee", "Ed")
    assert Person.objects.count() == 6
    with pytest.raises(Refusal, match="Ann Lee is on team 4"):
        restore_team(removed, by=BY)
    with pytest.raises(Refusal, match="Cy is on team 3"):
        come_back(withdrawn, by=BY)
    with pytest.raises(Refusal, match="Ed is on team 4"):
        undo_substitution(changed, changed.substitutions.get().pk, by=BY)


def test_a_copy_has_the_same_people_unless_it_is_for_practice_or_another_organiser():
    team, dana = add(make_event(teams=0)), User.objects.create_user("dana")

    def copied(event=team.event, **settings):
        return copy_event(event, name="Next", with_teams=True, by=BY, **settings).teams.get()

    assert people(copied()) == people(team)
    practice = copied(practice=True)
    assert people(practice) == (None, None)
    assert [person.name for person in people(copied(practice.event))] == ["Ann Lee", "Bob Ray"]
    assert set(people(copied(organiser=dana))) == set(people_of(dana))
