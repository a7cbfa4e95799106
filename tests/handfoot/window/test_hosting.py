from datetime import timedelta

import pytest
from django.utils import timezone

from events.models import LogEntry
from handfoot.window import hosting, signals
from tests.builders import make_event


@pytest.mark.django_db
def test_the_computer_stays_awake_for_some_hours_after_a_change():
    assert not hosting._is_event_on()
    make_event()
    assert hosting._is_event_on()
    LogEntry.objects.update(at=timezone.now() - timedelta(hours=5))
    assert not hosting._is_event_on()


def test_a_signal_that_no_window_takes_is_withdrawn(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(signals, "ANSWER_SECONDS", 0)
    assert (signals.send("close"), list(tmp_path.iterdir())) == (False, [])
