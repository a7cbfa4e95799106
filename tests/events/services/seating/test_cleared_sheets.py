import pytest
from django.urls import reverse

from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.seating.publishing import (
    discard_preview,
    preview_game,
    seat_next_game,
    unpublish_game,
)
from events.services.seating.schedule import add_game, drop_game
from scoring.sheet import Sheet
from tests.builders import BY, make_event, play, save, seat, table_of, text_of, totals_sheet
from tests.events.services.seating.seating_day import seating

pytestmark = pytest.mark.django_db


def redraw(event):
    preview_game(event, 2, by=BY, afresh=True)
    preview_game(event, 2, by=BY, afresh=True)


def discard(event):
    discard_preview(event, 2, by=BY)


def drop_and_add(event):
    drop_game(event, 2, by=BY)
    add_game(event, 2, by=BY)


@pytest.mark.parametrize("replace", [redraw, discard, drop_and_add])
def test_a_cleared_sheet_keeps_its_history_when_its_game_is_seated_afresh(coordinator, replace):
    event = make_event(4, game_count=2)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    seat(event, (1, 2), (3, 4))
    save(event, 2, 1, totals_sheet({1: 12345, 2: 8000}), by="First desk")
    save(event, 2, 1, Sheet(("1", "2")))
    unpublish_game(event, 2, by=BY)
    replace(event)
    seat_next_game(event, by=BY)

    table, teams = table_of(event, 2, 1), seating(event, 2).tables[1]
    assert (table.status, table.revision.sheet) == ("out", Sheet(tuple(map(str, teams))))
    assert [each.who for each in table.revisions.all()] == ["First desk", BY, BY]
    history = reverse("sheet-history", args=[event.slug, 2, 1])
    assert "12,345" in text_of(coordinator.get(history))
    assert save(event, 2, 1, totals_sheet(dict.fromkeys(teams, 5000))).number == 4
    assert table_of(import_event(export_event(event), by=BY, slug="c"), 2, 1).revisions.count() == 4
