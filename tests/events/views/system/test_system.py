import errno
import shutil

import pytest
from django.db import connection

from events.services.printing import jobs
from tests.builders import make_event, text_of

pytestmark = pytest.mark.django_db


def test_health_tells_of_the_worker_and_fails_only_without_the_database(client):
    waiting = client.get("/healthz")
    assert (waiting.status_code, waiting.json()["worker"]) == (200, "down")
    jobs.record_heartbeat(can_make_pdfs=True)
    assert set(client.get("/healthz").json().values()) == {"ok"}
    connection.cursor().execute("ALTER TABLE events_event RENAME TO gone")  # rolled back after
    down = client.get("/healthz")
    assert (down.status_code, down.json()["database"]) == (503, "down")


def test_a_full_disk_is_named_on_the_error_page(coordinator, monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("events.views.system.system.last_listening", full)
    coordinator.raise_request_exception = False
    response = coordinator.get("/phones/")
    assert (response.status_code, "The disk is full" in text_of(response)) == (503, True)


def test_the_coordinator_is_warned_of_a_disk_that_is_nearly_full(coordinator, monkeypatch):
    make_event()
    usage = shutil.disk_usage(".")._replace(free=30 * 2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    warned = "only 30 MB left" in text_of(coordinator.get("/e/spring-open/run/"))
    assert warned == (connection.vendor == "sqlite")  # PostgreSQL's disk is elsewhere
    assert "MB left" not in text_of(coordinator.get("/e/spring-open/standings/"))
