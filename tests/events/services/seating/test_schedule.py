import pytest

from events.errors import Refusal
from events.services.medals.medals import finalise
from events.services.medals.rulings import record_ruling, revoke_ruling
from events.services.seating.publishing import preview_game, seat_next_game, unpublish_game
from events.services.seating.schedule import add_game, drop_final, drop_game
from tests.builders import BY, make_event
from tests.events.services.seating.seating_day import play_next

pytestmark = pytest.mark.django_db


def test_dropping_the_seated_last_game_lets_the_medals_be_awarded():
    event = make_event(5, game_count=2)
    play_next(event)
    seat_next_game(event, by=BY)
    drop_game(event, 2, by=BY)
    finalise(event, by=BY)
    assert (event.game_count, event.games.count(), event.finalised) == (1, 1, True)


def test_a_double_click_adds_or_drops_one_game():
    event = make_event(4, has_final=True)
    for change, number, count in ((add_game, 4, 4), (drop_game, 4, 3), (drop_game, 3, 2)):
        change(event, number, by=BY)
        change(event, number, by=BY)
        assert (event.game_count, event.has_final) == (count, True)


def test_a_game_with_a_sheet_is_not_dropped_nor_is_the_only_game():
    event = make_event(4, game_count=2)
    play_next(event)
    play_next(event)
    with pytest.raises(Refusal, match=r"Game 2 cannot be dropped.*tables 1 and 2"):
        drop_game(event, 2, by=BY)
    with pytest.raises(Refusal, match="only game"):
        drop_game(make_event(4, game_count=1), 1, by=BY)


def test_a_game_is_added_before_the_final_until_that_is_published():
    event = make_event(4, game_count=1, has_final=True)
    play_next(event)
    preview_game(event, 2, by=BY)
    add_game(event, 2, by=BY)
    play_next(event)
    assert seat_next_game(event, by=BY).is_final
    with pytest.raises(Refusal, match="final is already seated"):
        add_game(event, 3, by=BY)
    drop_final(event, by=BY)
    assert [str(game) for game in event.games.all()] == ["Game 1", "Game 2"]


@pytest.mark.parametrize("remove", [drop_game, unpublish_game])
def test_a_penalty_cannot_pass_to_the_next_game_with_its_number(remove):
    event = make_event(4, game_count=2, has_final=True)
    play_next(event)
    seat_next_game(event, by=BY)
    team = event.teams.get(number=3)
    ruling = record_ruling(event, reason="Late", team=team, game=2, points=-500, by=BY)
    with pytest.raises(Refusal, match="a ruling changes the points of Team 3"):
        remove(event, 2, by=BY)
    revoke_ruling(ruling, by=BY)
    remove(event, 2, by=BY)
    assert event.games.filter(published=True).count() == 1
