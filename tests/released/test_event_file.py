"""An event file that a release wrote must load for ever. Never regenerate one."""

from pathlib import Path

import pytest

from events.models import Person
from events.services.files.event_import import import_event
from events.services.people.appearances import people_in
from events.services.printing.logos import logo_of
from events.services.standings.standings import compute_standings
from tests.builders import BY, table_of


@pytest.mark.django_db
def test_the_event_file_of_1_0():
    event = import_event((Path(__file__).parent / "1.0" / "event.json").read_bytes(), by=BY)
    rows = compute_standings(event).rows
    assert [(row.team, row.record.points, row.medal) for row in rows] == [
        (2, 19_350, "gold"),
        (1, 18_200, "silver"),
        (3, 14_850, "bronze"),
        (6, 14_000, None),
        (4, 10_800, None),
        (5, 8_100, None),
    ]
    assert (event.slug, event.finalised, rows[-1].withdrawn) == ("made-up-open", True, True)
    assert rows[3].players == ("José Muñoz", "Łucja Żak")
    assert table_of(event, 1, 1).revision.why == "Misread"
    assert logo_of(event)
    assert event.teams.get(number=6).person_2.name == "Łucja Żak"
    assert len(people_in(event)) == Person.objects.count() == 13  # one was replaced
