"""A whole event as one JSON file, with its format's version and a checksum."""

import json
from hashlib import sha256
from typing import Any

from pydantic import ValidationError

from events.errors import Refusal
from events.files.event_schema import WholeEvent
from events.files.limits import MEGABYTE

KIND = "handfoot event"
FORMAT = 2
MOST_BYTES = 256 * MEGABYTE  # twice what 5,000 teams and 30 games of full sheets take
AGAIN = "Export the event again."


def write_event(event: dict[str, Any]) -> bytes:
    """`event` is plain JSON values, in the shape of `WholeEvent`."""
    checksum = sha256(_canonical(event)).hexdigest()
    file = {"kind": KIND, "format": FORMAT, "checksum": checksum, "event": event}
    data = json.dumps(file, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
    data = data.ljust(_least_size(data))  # pads only a file whose texts are full of brackets
    if len(data) > MOST_BYTES:
        raise Refusal("The event is too large for an event file. Take a backup instead.")
    return data


def read_event(data: bytes) -> WholeEvent:
    if not data.strip():
        raise Refusal(f"The file is empty. {AGAIN}")
    try:
        file = json.loads(data) if len(data) >= _least_size(data) else None
    except (ValueError, RecursionError) as error:
        if KIND.encode() in data[:200]:
            raise Refusal(f"The event file is damaged or cut short. {AGAIN}") from error
        file = None
    if not isinstance(file, dict) or file.get("kind") != KIND:
        raise Refusal(
            "This is not a handfoot event file. Choose the .json file that an event's Files page "
            "or the export_event command made."
        )
    version = file.get("format")
    if type(version) is not int or version < 1:
        raise Refusal(f"The event file is damaged: it does not say its format. {AGAIN}")
    if version > FORMAT:
        raise Refusal(
            f"The event file is in format {version}, from a newer version of handfoot; this one "
            f"reads format {FORMAT}. Update handfoot, then import it again."
        )
    event = _canonical(file.pop("event", None))  # frees the parsed copy
    if file.get("checksum") != sha256(event).hexdigest():
        raise Refusal(f"The event file was changed or damaged after it was exported. {AGAIN}")
    try:
        return WholeEvent.model_validate_json(event)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, ("event", *first["loc"])))[:100]
        problem = first["msg"].removeprefix("Value error, ")
        raise Refusal(f"The event file is damaged at {where}: {problem}. {AGAIN}") from error


def _canonical(event: object) -> bytes:
    """The bytes that are checksummed, so that indenting the file does not change its checksum."""
    return json.dumps(event, sort_keys=True).encode()


def _least_size(data: bytes) -> int:
    """The least size of a real event with this many values. A denser file could fill the memory."""
    return 12 * (data.count(b"{") + data.count(b"[")) + 6 * data.count(b",") - MEGABYTE
