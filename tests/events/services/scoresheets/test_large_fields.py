"""More tables than SQLite allows variables in a query. The limit is lowered to keep this quick."""

import sqlite3

import pytest
from django.db import connection
from django.urls import reverse

from events.models import Revision, Seat, Status, Table
from events.services.common.changes import changing
from events.services.scoresheets.recording import make_current, rescore_sheets
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, seat, text_of

pytestmark = pytest.mark.embedded

LIMIT, TABLES = 1024, 1030


@pytest.fixture
def event(db):
    event = make_event(teams=2 * TABLES)
    seat(event, *((n, n + 1) for n in range(1, 2 * TABLES, 2)))
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, LIMIT)
    yield event
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)


def one_round(table):
    teams = (str(2 * table.number - 1), str(2 * table.number))
    entries = tuple(Entry(1, team, {"clean": 1, "cards_played": 300}) for team in teams)
    return Revision(table=table, number=1, written=Sheet(teams, entries).as_json(), who=BY)


def test_every_sheet_is_stored_rescored_and_shown(coordinator, event):
    revisions = Revision.objects.bulk_create(map(one_round, Table.objects.all()), batch_size=50)
    with changing(event, by=BY):
        make_current(event, [(revision, False) for revision in revisions])
        event.rule_file = 'name = "Short"\nextends = "senior-games"\n[lines.clean]\npoints = 300'
        Table.objects.update(status=Status.OUT)
        rescore_sheets(event)
    assert Seat.objects.filter(total=600).count() == 2 * TABLES
    assert Table.objects.filter(status=Status.IN_PART).count() == TABLES
    assert "In part" in text_of(coordinator.get(reverse("scoresheets", args=[event.slug])))
