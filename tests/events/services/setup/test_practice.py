import pytest

from events.errors import Refusal
from events.models import Event, Status, Table
from events.services.medals.medals import finalise
from events.services.medals.rulings import record_ruling
from events.services.pictures.waiting import paper_of, waiting_pictures
from events.services.setup.demo import add_demo_event
from events.services.setup.practice import reset_practice, simulate_sheets
from events.services.standings.standings import standings_of
from events.services.today.progress import progress_of
from tests.builders import BY, make_event, play

pytestmark = pytest.mark.django_db


def test_a_practice_event_is_played_to_its_medals_and_cleared():
    event = make_event(teams=3, game_count=2, odd="stand-in", practice=True)
    assert [simulate_sheets(event, by=BY) for _ in range(2)] == [2, 2]
    record_ruling(event, reason="Late", team=event.teams.first(), points=-100, by=BY)
    finalise(event, by=BY)
    assert standings_of(event).rows[0].medal == "gold"

    reset_practice(event, by=BY)
    assert (progress_of(event).stage, event.teams.count()) == ("seat", 3)
    assert [(row.record.points, row.medal) for row in standings_of(event).rows] == [(0, None)] * 3


@pytest.mark.parametrize("action", [simulate_sheets, reset_practice])
def test_a_real_event_is_never_filled_or_cleared(action):
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8000})
    with pytest.raises(Refusal, match="a real event"):
        action(event, by=BY)
    assert Table.objects.get().status == Status.DONE


def test_the_demo_is_in_mid_play_and_is_added_once():
    add_demo_event()
    day = progress_of(add_demo_event())
    assert Event.objects.count() == 1
    assert (day.teams, day.current.number, day.current.sheets_in) == (24, 3, 9)
    assert not Table.objects.filter(status=Status.FLAGGED).exists()
    event = Event.objects.get()
    papers = [paper_of(event, picture) for picture in waiting_pictures(event)]
    # If the seating or the sheet's layout has changed, run scripts/demo_pictures.py.
    assert [(each.table.number, each.warnings) for each in papers] == [(10, []), (11, []), (12, [])]
