"""A whole event as one JSON file."""

from events.files.envelope import MOST_BYTES as MOST_BYTES
from events.files.envelope import Envelope
from events.files.event_schema import WholeEvent

_FILE = Envelope("event", format=2, schema=WholeEvent, page="Files")

AGAIN = _FILE.again
read_event, write_event = _FILE.read, _FILE.write
