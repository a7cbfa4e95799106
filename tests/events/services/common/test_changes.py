import pytest

from events.errors import Refusal
from events.services.common.changes import changing, inside_change
from events.services.medals.medals import finalise
from tests.builders import BY, make_event, play

pytestmark = pytest.mark.django_db


def test_a_change_is_logged_and_gives_a_new_version():
    event = make_event()
    before = event.version
    with changing(event, by="Pat") as change:
        event.place = "The hall"
        change.log("Moved it", "Rain")
    event.refresh_from_db()
    entry = event.log.first()
    assert (entry.who, entry.what, entry.why) == ("Pat", "Moved it", "Rain")
    assert (event.place, event.version != before) == ("The hall", True)


def test_a_refused_change_leaves_nothing_behind():
    event = make_event(teams=2)
    before = event.version, event.log.count()
    with pytest.raises(Refusal), changing(event, by=BY) as change:
        event.teams.all().delete()
        change.log("Emptied it")
        raise Refusal("No.")
    event.refresh_from_db()
    assert (event.version, event.log.count(), event.teams.count()) == (*before, 2)


def test_a_final_event_is_locked_even_through_an_outdated_copy():
    event = make_event(teams=2, game_count=1)
    outdated = type(event).objects.get()
    play(event, {1: 9000, 2: 8000})
    finalise(event, by=BY)
    with pytest.raises(Refusal, match="reopen it"), changing(outdated, by=BY):
        pass


def test_a_step_runs_only_inside_a_change(db):
    event, step = make_event(), inside_change(lambda: "done")
    with changing(event, by=BY):
        assert step() == "done"
    with pytest.raises(RuntimeError, match="inside a `changing` block"):
        step()
