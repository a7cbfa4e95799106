import pytest

from events.errors import Refusal
from events.models import Person
from events.services.club_nights.who_came import untick
from events.services.files.player_import import import_players
from events.services.files.team_plan import Ticks
from tests.builders import BY, make_event
from tests.club import make_night, seat_night
from tests.events.files.samples import player_list
from tests.seasons import make_season

pytestmark = pytest.mark.django_db

NAMES = ["Ann Lee", "Robert Ray", "Ann Lee", "Cy Fox"]


def load(event, names=NAMES, **ticks):
    players = player_list("\n".join(names))
    return import_players(event, players, checked_in=True, by=BY, ticks=Ticks(**ticks))


def here(event):
    return [team.person_1 for team in event.teams.filter(checked_in=True)]


def test_two_rows_with_one_name_are_two_people_and_the_same_list_again_adds_nobody():
    night = make_night(0)
    assert "Ann Lee is in rows 1 and 3, which count as 2 people." in load(night).notes
    version = night.version
    assert load(night).summary == "Added 0 players. 4 were already entered."
    assert ([*map(str, here(night))], len({*here(night)}), night.version) == (NAMES, 4, version)


def test_next_week_the_same_list_is_the_same_members():
    season = make_season()
    first, second = (make_night(0, season=season, name=f"Week {n}") for n in (1, 2))
    load(first)
    summary, _ = load(second, [*NAMES, "Di Poe"])
    assert here(second)[:4] == here(first)
    assert summary.endswith(f"New members of {season.name}: Di Poe.")
    assert season.members.count() == 5


def test_one_row_for_two_members_with_that_name_is_refused():
    season = make_season()
    load(make_night(0, season=season))
    night = make_night(0, season=season, name="Week 2")
    with pytest.raises(Refusal, match=r"2 members of .* are called Ann Lee"):
        load(night, ["Cy Fox", "Ann Lee"])
    assert here(night) == []


@pytest.mark.parametrize(("accepted", "name"), [(set(), "Bob Ray"), ({0}, "Robert Ray")])
def test_a_member_with_a_near_name_is_offered_and_never_assumed(accepted, name):
    season = make_season()
    load(make_night(0, season=season))
    night = make_night(0, season=season, name="Week 2")
    notes = load(night, ["Bob Ray"], accepted=accepted).notes
    assert [*map(str, here(night))] == [name]
    assert any("may be the member Robert Ray" in note for note in notes) == (not accepted)


def test_somebody_who_went_home_is_not_ticked_again():
    night = make_night(0)
    load(night)
    cy = Person.objects.get(name="Cy Fox")
    untick(night, cy, by=BY)
    load(night)
    assert cy in here(night)
    seat_night(night, [(1, 2), (3, 4)])
    untick(night, cy, by=BY)
    assert load(night).notes[-1] == "Not ticked again, in case they have gone home: Cy Fox."
    assert cy not in here(night)


def test_among_fixed_teams_the_names_wait_for_partners():
    event = make_event(teams=0)
    for _ in range(2):
        load(event)
    assert [*map(str, event.waiting_players.all())] == NAMES
