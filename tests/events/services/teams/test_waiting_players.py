import pytest

from events.errors import Refusal
from events.models import Person, Team
from events.services.people.entering import Player
from events.services.seating.publishing import preview_game
from events.services.seating.review import review_of
from events.services.teams import waiting_players as service
from tests.builders import BY, make_event, player, seat

pytestmark = pytest.mark.django_db

NAMES = [player(n) for n in range(20, 29)]


def with_waiting(names=NAMES, **settings):
    event = make_event(**{"teams": 0, **settings})
    return event, [service.add_waiting_player(event, name, by=BY) for name in names]


def draw(event):
    teams, notes = service.draw_partners(event, checked_in=True, by=BY)
    return [team.players for team in teams], notes


def test_the_draw_goes_by_the_seed_alone_and_names_the_odd_one():
    event, _ = with_waiting()
    pairs, notes = draw(event)
    odd = event.waiting_players.get().name
    assert sorted([odd, *(name for pair in pairs for name in pair)]) == sorted(NAMES)
    assert notes == [f"{odd} still waits for a partner: there is nobody left."]
    assert draw(with_waiting(NAMES[::-1], name="Same seed")[0])[0] == pairs
    assert draw(with_waiting(name="Another", seed=2)[0])[0] != pairs


def test_a_draw_that_is_undone_comes_out_the_same_with_the_same_people():
    event, _ = with_waiting()
    pairs, _ = draw(event)
    service.split_teams(event, [team.pk for team in service.paired_teams(event)], by=BY)
    assert not Team.with_removed.exists()
    assert {each.person for each in event.waiting_players.all()} == set(Person.objects.all())
    assert (draw(event)[0], event.teams.first().number) == (pairs, 1)


@pytest.mark.parametrize("asked", ["Bob Ray", "Butch Ray"])
def test_the_draw_keeps_together_two_who_nearly_named_each_other(asked):
    event, (ann, bob, *_) = with_waiting(["Ann Lee", "Robert Ray", *NAMES])
    event.waiting_players.filter(pk=ann.pk).update(asked_for=asked)
    event.waiting_players.filter(pk=bob.pk).update(asked_for="Ann Lee")
    pairs, notes = draw(event)
    assert pairs[0] == ("Ann Lee", "Robert Ray")
    assert "seem to have named each other" in notes[0]


@pytest.mark.parametrize("practice", [False, True])
def test_pairing_by_hand_keeps_each_person(practice):
    event, (one, two, three) = with_waiting(NAMES[:3], practice=practice)
    team = service.pair_players(event, one.pk, two.pk, by=BY)
    assert (team.person_1, team.person_2) == (one.person, two.person)
    assert service.pair_players(event, three.pk, Player(" Una  Vale"), by=BY).player_2 == "Una Vale"
    assert not event.waiting_players.exists()


def test_pairings_that_are_refused():
    event, (one, two, gone) = with_waiting(NAMES[:3])
    _, (stranger,) = with_waiting(["Una Vale"], name="Another")
    service.remove_waiting_player(event, gone.pk, by=BY)
    for partner, cause in (
        (one.pk, "their own partner"),
        (gone.pk, "no longer waiting"),
        (stranger.pk, "no longer waiting"),
        (Player(two.name.upper()), "is waiting too"),
    ):
        with pytest.raises(Refusal, match=cause):
            service.pair_players(event, one.pk, partner, by=BY)
    assert not event.teams.exists()


def test_splitting_discards_a_preview_and_is_refused_once_seated():
    event = make_event(5)
    preview_game(event, 1, by=BY)
    _, note = service.split_teams(event, [event.teams.last().pk], by=BY)
    assert ("discarded" in note, event.games.count(), event.waiting_players.count()) == (True, 0, 2)
    seat(event, (1, 2), (3, 4))
    with pytest.raises(Refusal, match="has a seat or a result"):
        service.split_teams(event, [event.teams.first().pk], by=BY)


def test_a_preview_points_out_who_waits():
    event, _ = with_waiting(["Una Vale"], teams=4)
    warnings = review_of(preview_game(event, 1, by=BY)).warnings
    assert "Waiting for a partner, and so not seated: Una Vale." in warnings
