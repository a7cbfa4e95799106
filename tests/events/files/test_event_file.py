import json
import tracemalloc

import pytest

from events.errors import Refusal
from events.files import envelope
from events.files.event_file import read_event, write_event
from events.services.files.event_export import export_event
from tests.builders import make_event, play

ENVELOPE = b'{"kind":"handfoot event","format":2,"checksum":"","event":{"log":[%b0]}}'


@pytest.fixture
def event(db):
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8000})
    return json.loads(export_event(event))["event"]


def test_format_2_is_written_and_the_next_is_refused(event):
    data = write_event(event)
    assert (json.loads(data)["format"], read_event(data).settings.name) == (2, "Spring Open")
    with pytest.raises(Refusal, match="in format 3, from a newer version"):
        read_event(data.replace(b'"format":2', b'"format":3'))


@pytest.mark.parametrize("value", [b"{},", b"[],", b"0,", b'"ab",', b'{"a":{}},'])
def test_a_file_of_tiny_values_is_refused_before_it_is_parsed(value):
    data = ENVELOPE % (value * 2_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="not a handfoot event file"):
            read_event(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1_000_000


def test_texts_full_of_brackets_are_read_back(event):
    event["log"][0]["why"] = why = "{[," * 500_000
    assert read_event(write_event(event)).log[0].why == why


def test_a_file_too_large_to_read_is_never_written(event, monkeypatch):
    monkeypatch.setattr(envelope, "MOST_BYTES", len(write_event(event)) - 1)
    with pytest.raises(Refusal, match="Take a backup instead"):
        write_event(event)
