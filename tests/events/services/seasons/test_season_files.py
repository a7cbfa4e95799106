import json

import pytest
from django.contrib.auth.models import User

from events.errors import Refusal
from events.files.season_file import write_season
from events.models import Event, Person, Season
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.medals.medals import finalise, reopen
from events.services.seasons.members import guests_of
from events.services.seasons.season_files import export_season, import_named_season, import_season
from events.services.seasons.standings import season_standings, standings_json
from events.services.setup.events import delete_event
from tests.builders import BY
from tests.club import make_night, play_night
from tests.seasons import fixed_event, fixed_night, make_season


@pytest.fixture
def season(db):
    season = make_season(rules="six-deck", ranking="wins", minimum_games=2, best_events=5)
    reopen(fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000}), why="Misread", by=BY)
    night = make_night([*season.members.all(), "Gus"], season=season, game_count=1)
    play_night(night, {(1, 5): 7000, (2, 3): 6000}, sitting_out=[4])
    finalise(night, by=BY)
    fixed_event(season, "Ann Eve", name="Next week")
    delete_event(fixed_event(season, name="Mistake"), by=BY)
    season.members.create(name="Ann", phone="555-0100", email="ann@example.org")
    return season


def what_it_holds(season):
    return {
        "standings": standings_json(season, season_standings(season))["standings"],
        "members": sorted(season.members.values_list("key", "name")),
        "guests": list(guests_of(season).values_list("key", "name")),
        "nights": list(season.events.values_list("name", "date", "partners", "finalised")),
        "settings": (season.ranking, season.minimum_games, season.best_events, season.rules),
    }


def everything():
    return [list(rows.values()) for rows in (Season.objects, Event.with_deleted, Person.objects)]


def test_another_organiser_gets_the_same_season_with_people_of_their_own(season):
    before, people = what_it_holds(season), list(Person.objects.values())
    data, pat = export_season(season), User.objects.create_user("pat", is_staff=True)
    copy = import_named_season(data, name="", organiser=pat, by=BY)
    assert what_it_holds(copy) == before == what_it_holds(season)
    assert (len(before["standings"]), len(before["guests"]), len(before["nights"])) == (4, 1, 3)
    assert list(Person.objects.filter(organiser=None).values()) == people
    assert Person.objects.filter(organiser=pat).count() == len(people)
    assert copy.events.filter(memberships__user=pat).count() == 3
    assert not [secret for secret in (b"555-0100", b"example.org") if secret in data]


def test_a_copy_beside_its_original_needs_a_name_and_shares_its_people(season):
    data, people = export_season(season), Person.objects.count()
    with pytest.raises(Refusal, match="such as tuesday-club-2"):
        import_season(data, by=BY)
    with pytest.raises(Refusal, match="a name of its own"):
        import_named_season(data, name="", organiser=None, by=BY)
    assert what_it_holds(import_season(data, slug="copy", by=BY)) == what_it_holds(season)
    assert Person.objects.count() == people


def test_a_fault_in_the_last_night_leaves_nothing_behind(season):
    whole = json.loads(export_season(season))["season"]
    whole["nights"][-1]["rules"] = "rounds = ["
    pat, before = User.objects.create_user("pat"), everything()
    with pytest.raises(Refusal, match="rules or logo cannot be read"):
        import_named_season(write_season(whole), name="", organiser=pat, by=BY)
    assert everything() == before


def test_a_file_that_is_edited_cut_short_or_of_the_other_kind_is_refused(season):
    data, night = export_season(season), export_event(season.events.first())
    for spoilt, said in (
        (data.replace(b"9000", b"9500"), "season file was changed"),
        (data[:-99], "damaged or cut short"),
        (night, "holds an event, not a season"),
    ):
        with pytest.raises(Refusal, match=said):
            import_season(spoilt, slug="copy", by=BY)
    with pytest.raises(Refusal, match="import_season command"):
        import_event(data, by=BY)
    assert import_event(night, slug="copy", by=BY).season is None
