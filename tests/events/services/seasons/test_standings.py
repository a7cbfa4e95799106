import pytest

from events.models import Award, Person, Substitution
from events.services.common.changes import changing
from events.services.hall.ceremony import hide_standings, show_standings
from events.services.medals.medals import finalise, reopen
from events.services.medals.rulings import record_ruling
from events.services.seasons.person_nights import nights_of
from events.services.seasons.seasons import join_season, leave_season
from events.services.seasons.standings import season_standings
from events.services.seating.no_shows import mark_no_show
from events.services.setup.events import delete_event, undelete_event
from tests.builders import BY, play, save, seat, totals_sheet
from tests.club import make_night, play_night
from tests.seasons import fixed_event, fixed_night, make_season, person, points


@pytest.fixture
def season(db):
    return make_season()


@pytest.fixture
def night(season):
    return fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})


FIRST = {"Ann": (1, 9000), "Bob": (1, 9000), "Cy": (1, 8000), "Di": (1, 8000)}
CORRECTED = FIRST | {"Cy": (1, 9500), "Di": (1, 9500)}


def test_both_players_get_their_teams_games_whoever_they_play_with(season, night):
    fixed_night(season, {"Ann Cy": 5005, "Di Bob": 7000})
    rows = season_standings(season).rows
    assert [(row.place_text, row.name, row.placing.tally.average) for row in rows] == [
        ("1", "Bob", 8000), ("2", "Di", 7500), ("3", "Ann", 7003), ("4", "Cy", 6503),
    ]  # fmt: skip


def test_byes_walkovers_no_shows_and_rulings_on_the_whole_event_do_not_count(season):
    event = fixed_event(season, "A B", "C D", "E F", "G H", "I J")
    seat(event, (1, 2), (3, 4), byes=[5])
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    mark_no_show(event.teams.get(number=4), 1, by=BY)
    record_ruling(event, reason="Late", team=event.teams.get(number=1), points=-500, by=BY)
    assert points(season) == {}
    finalise(event, by=BY)
    assert points(season) == {"A": (1, 9000), "B": (1, 9000), "C": (1, 8000), "D": (1, 8000)}


def test_a_reopened_night_counts_as_it_was_until_the_correction_is_finalised(season, night):
    assert points(season) == FIRST
    reopen(night, why="Misread", by=BY)
    save(night, 1, 1, totals_sheet({1: 9000, 2: 9500}))
    assert points(season) == points(season, public=True) == FIRST
    finalise(night, by=BY)
    assert points(season) == CORRECTED


def test_a_correction_counts_even_when_the_medals_stand(season, night):
    reopen(night, why="Misread", by=BY)
    save(night, 1, 1, totals_sheet({1: 9000, 2: 9500}))
    finalise(night, medals_stand_because="Handed out", by=BY)
    assert points(season) == CORRECTED


def test_a_night_finalised_by_mistake_or_deleted_does_not_count(season, night):
    delete_event(night, by=BY)
    assert points(season) == {}
    undelete_event(night, by=BY)
    assert points(season) == FIRST
    reopen(night, why="Too soon", take_medals_back=True, by=BY)
    assert points(season) == {}


def test_a_hidden_night_counts_for_the_organiser_alone(season, night):
    hide_standings(night, by=BY)
    assert (points(season), points(season, public=True)) == (FIRST, {})
    show_standings(night, by=BY)
    assert points(season, public=True) == FIRST


def test_an_award_with_no_stored_standings_is_worked_out(season, night):
    Award.objects.update(standings=None)
    assert points(season) == FIRST


def test_a_guest_stays_out_until_joining_and_a_new_name_shows_at_once(season, night):
    leave_season(season, person("Ann"))
    assert list(points(season)) == ["Bob", "Cy", "Di"]
    join_season(season, [person("Ann")])
    Person.objects.filter(name="Ann").update(name="Anne")
    assert points(season)["Anne"] == (1, 9000)


def test_each_substitute_has_the_games_from_their_first(season):
    event = fixed_event(season, "Ann Bob", "Cy Di", games=3)
    for total in (100, 2000, 30000):
        play(event, {1: total, 2: 5})
    eve, fay = (season.members.create(name=name) for name in ("Eve", "Fay"))
    with changing(event, by=BY) as change:
        team = event.teams.get(number=1)
        for game, replaced in ((2, person("Bob")), (3, eve)):
            swap = {"replaced": replaced.name, "replaced_person": replaced, "first_game": game}
            Substitution.objects.create(team=team, position=2, **swap)
        event.teams.filter(number=1).update(person_2=fay, player_2="Fay")
        change.log("Substituted twice")
    finalise(event, by=BY)
    assert points(season) == {
        "Ann": (3, 32100), "Bob": (1, 100), "Eve": (1, 2000), "Fay": (1, 30000),
        "Cy": (3, 15), "Di": (3, 15),
    }  # fmt: skip

    def partners(name):
        (night,) = nights_of(person(name), season_standings(season))
        return [partner.name for _, partner in night.games]

    assert (partners("Ann"), partners("Eve")) == (["Bob", "Eve", "Fay"], ["Ann"])


def test_a_correction_reads_only_its_own_night_again(season, night, django_assert_num_queries):
    for _ in range(3):
        fixed_night(season, {"Ann Cy": 5000, "Bob Di": 7000})
    season_standings(season)
    reopen(night, why="Misread", by=BY)
    finalise(night, by=BY)
    with django_assert_num_queries(5):
        season_standings(season)


def test_a_club_night_gives_each_person_their_sides_games_and_partners(season):
    people = [season.members.create(name=name) for name in ("Ann", "Bob", "Cy", "Di")]
    night = make_night([*people, "Gus"], season=season, game_count=3)
    play_night(night, {(1, 2): 9000, (3, 4): 8000}, sitting_out=[5])
    play_night(night, {(5, 1): 500, (2, 3): 700}, sitting_out=[4])
    play_night(night, {(1,): 10, (2,): 20, (4,): 30}, sitting_out=[3, 5])
    finalise(night, by=BY)
    assert points(season) == {"Ann": (3, 9510), "Bob": (3, 9720), "Cy": (2, 8700), "Di": (2, 8030)}
    (played,) = nights_of(people[0], season_standings(season))
    assert [partner and partner.name for _, partner in played.games] == ["Bob", "Gus", None]
