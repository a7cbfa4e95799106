"""A whole event as one JSON file, with its format's version and a checksum."""

import hashlib
import json
from typing import Any

from pydantic import ValidationError

from events.errors import Refusal
from events.files.event_schema import WholeEvent
from events.files.limits import MOST_UNPACKED

KIND = "handfoot event"
FORMAT = 1
MOST_BYTES = MOST_UNPACKED
AGAIN = "Export the event again."


def write_event(event: dict[str, Any]) -> bytes:
    """`event` is plain JSON values, in the shape of `WholeEvent`."""
    file = {"kind": KIND, "format": FORMAT, "checksum": checksum(event), "event": event}
    return json.dumps(file, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def read_event(data: bytes) -> WholeEvent:
    if not data.strip():
        raise Refusal(f"The file is empty. {AGAIN}")
    try:
        file = json.loads(data)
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
    if file.get("checksum") != checksum(file.get("event")):
        raise Refusal(f"The event file was changed or damaged after it was exported. {AGAIN}")
    try:
        return WholeEvent.model_validate_json(json.dumps(file.get("event")))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, ("event", *first["loc"])))[:100]
        problem = first["msg"].removeprefix("Value error, ")
        raise Refusal(f"The event file is damaged at {where}: {problem}. {AGAIN}") from error


def checksum(event: object) -> str:
    """Of the content, so that indenting the file or changing its line ends does no harm."""
    return hashlib.sha256(json.dumps(event, sort_keys=True).encode()).hexdigest()
