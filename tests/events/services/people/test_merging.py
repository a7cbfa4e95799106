import pytest
from django.contrib.auth.models import User

from events.errors import Refusal
from events.models import Certified, Person, Season, Substitution, Team, WaitingPlayer
from events.services.club_nights.who_came import tick, tick_list, untick
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.medals.medals import finalise
from events.services.people.appearances import people_in
from events.services.people.merging import keep_apart, likely_doubles, merge_people, undo_merge
from events.services.people.ownership import people_of
from events.services.setup.events import delete_event
from events.services.teams.attendance import substitute
from events.services.teams.teams import NewTeam, correct_team, register_team, remove_team
from tests.builders import BY, make_event
from tests.club import make_night, play_night
from tests.seasons import fixed_night, make_season, person, points

pytestmark = pytest.mark.django_db


def stored():
    models = (Team.with_removed, Substitution.objects, WaitingPlayer.with_former, Person.objects)
    members = Season.members.through.objects.values_list("season", "person")
    return [list(rows.order_by("pk").values()) for rows in models], set(members)


def records(*names):
    return [Person.objects.create(name=name) for name in names]


def team_of(one, event=None):
    new = NewTeam(one.name, "Di Poe", person_1=one)
    return register_team(event or make_event(teams=0), new, by=BY)


def test_a_merge_adds_up_a_season_and_undoing_it_puts_everything_back():
    season = make_season()
    fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    fixed_night(season, {"Ann Robert": 7000, "Cy Di": 6000})
    bob, robert = person("Bob"), person("Robert")
    make_season(name="Fridays").members.add(bob)
    substitute(team_of(bob), 1, "Ed Roe", Certified.BOTH, by=BY)
    make_event(teams=0).waiting_players.create(name="Bob", person=bob)
    remove_team(team_of(bob), by=BY)
    before, standings = stored(), points(season)

    merge_people(robert, bob, by=BY)
    season.refresh_from_db()
    assert (points(season)["Robert"], "Bob" in points(season)) == ((2, 16_000), False)
    assert (robert.seasons.count(), bob in people_of(None)) == (2, False)
    assert (
        Substitution.objects.get().replaced_person == WaitingPlayer.objects.get().person == robert
    )

    undo_merge(bob, by=BY)
    season.refresh_from_db()
    assert (stored(), points(season)) == (before, standings)


def test_undoing_follows_later_changes_and_leaves_later_events_with_the_kept_record():
    robert, bob = records("Robert Ray", "Bob Ray")
    replaced, turned = team_of(bob), team_of(bob)
    merge_people(robert, bob, by=BY)
    substitute(replaced, 1, "Ed Roe", Certified.BOTH, by=BY)
    correct_team(turned, NewTeam("Di Poe", "Bob Ray"), by=BY)
    later = team_of(robert)
    undo_merge(bob, by=BY)
    assert replaced.substitutions.get().replaced_person == bob
    assert Team.objects.get(pk=turned.pk).person_2 == bob
    assert Team.objects.get(pk=later.pk).person_1 == robert


@pytest.mark.parametrize("order", [1, -1])
def test_two_merges_into_one_record_are_undone_in_either_order(order):
    robert, bob, bobby = records("Robert Ray", "Bob Ray", "Bobby Ray")
    make_season().members.add(bob, bobby)
    event = team_of(bob).event
    for removed in (robert, bobby):
        remove_team(team_of(removed, event), by=BY)
    before = stored()
    for other in (bob, bobby):
        merge_people(robert, other, by=BY)
    first, second = (bob, bobby)[::order]
    undo_merge(first, by=BY)
    assert robert.seasons.count() == 1
    undo_merge(second, by=BY)
    assert stored() == before


def test_a_later_merge_of_the_kept_record_is_undone_first():
    robert, bob, bobby = records("Robert Ray", "Bob Ray", "Bobby Ray")
    team_of(bobby)
    before = stored()
    merge_people(bob, bobby, by=BY)
    merge_people(robert, bob, by=BY)
    with pytest.raises(Refusal, match="merged into Robert Ray later"):
        undo_merge(bobby, by=BY)
    with pytest.raises(Refusal, match="Bob Ray has been merged into Robert Ray"):
        merge_people(bob, robert, by=BY)
    undo_merge(bob, by=BY)
    undo_merge(bobby, by=BY)
    assert stored() == before


def test_two_who_were_in_one_event_are_never_merged():
    robert, bob = records("Robert Ray", "Bob Ray")
    theirs = Person.objects.create(name="Bob Ray", organiser=User.objects.create_user("dana"))
    team = team_of(bob)
    substitute(team, 1, "Robert Ray", Certified.BOTH, by=BY, person=robert)
    delete_event(team.event, by=BY)
    before = stored()
    for other, cause in [
        (bob, r"both in Spring Open \(deleted\)"),
        (robert, "one record already"),
        (theirs, "not in the same list"),
    ]:
        with pytest.raises(Refusal, match=cause):
            merge_people(robert, other, by=BY)
    assert stored() == before


@pytest.mark.parametrize("order", [1, -1])
def test_a_record_that_was_only_ticked_by_mistake_can_be_merged(order):
    robert, bob = records("Robert Ray", "Bob Ray")
    night = make_night([robert, "Cy Fox", "Di Poe", "Ed Roe"], game_count=1)
    tick(night, [bob], by=BY)
    untick(night, bob, by=BY)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    untick(night, robert, by=BY)  # he played, and went home
    finalise(night, by=BY)
    before, (kept, other) = stored(), (robert, bob)[::order]
    merge_people(kept, other, by=BY)
    assert [each.team.number for each in tick_list(night) if each.person == kept] == [1]
    assert import_event(export_event(night), slug="copy", by=BY).teams.count() == 4
    undo_merge(other, by=BY)
    assert list(Team.with_removed.filter(event=night).order_by("pk").values()) == before[0][0]


def test_a_file_from_before_a_merge_means_the_kept_record_until_it_is_undone():
    robert, bob = records("Robert Ray", "Bob Ray")
    file = export_event(team_of(bob).event)
    merge_people(robert, bob, by=BY)
    copy = import_event(file, slug="copy", by=BY)
    assert copy.teams.get().person_1 == robert
    undo_merge(bob, by=BY)
    assert copy.teams.get().person_1 == bob


def test_a_file_in_which_two_merged_records_both_play_keeps_them_two_people():
    robert, bob = records("Robert Ray", "Bob Ray")
    event = team_of(bob).event
    team = team_of(robert, event)
    file = export_event(event)
    remove_team(team, by=BY)
    merge_people(robert, bob, by=BY)
    copy = import_event(file, slug="copy", by=BY)
    assert len(people_in(copy)) == 4
    assert [team.person_1 == robert for team in copy.teams.all()] == [False, True]


def test_like_names_are_suggested_unless_they_met_or_were_marked_as_two():
    ann, other_ann, _, bob, robert, cy, cyrus = records(
        "Ann Lee", "Ann Lee", "Dan Lee", "Bob Ray", "Robert Ray", "Cyr Fox", "Cyrus Fox"
    )
    register_team(
        make_event(teams=0), NewTeam("Cyr Fox", "Cyrus Fox", person_1=cy, person_2=cyrus), by=BY
    )
    assert list(likely_doubles(people_of(None))) == [(ann.pk, other_ann.pk), (bob.pk, robert.pk)]
    keep_apart(other_ann, ann)
    assert list(likely_doubles(people_of(None))) == [(bob.pk, robert.pk)]
