"""A whole event or season as one JSON file, with its format's version and a checksum."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from events.errors import Refusal
from events.files.limits import MEGABYTE

MOST_BYTES = 256 * MEGABYTE  # twice what 5,000 teams and 30 games of full sheets take
WHOLE = {"event": "an event", "season": "a season"}

Whole = TypeVar("Whole", bound=BaseModel)


@dataclass(frozen=True)
class Envelope(Generic[Whole]):
    noun: str  # a key of WHOLE
    format: int
    schema: type[Whole]
    page: str  # where it is exported

    @property
    def kind(self) -> str:
        return f"handfoot {self.noun}"

    @property
    def again(self) -> str:
        return f"Export the {self.noun} again."

    def write(self, whole: dict[str, Any]) -> bytes:
        """`whole` is plain JSON values, in the shape of the schema."""
        checksum = sha256(_canonical(whole)).hexdigest()
        file = {"kind": self.kind, "format": self.format, "checksum": checksum, self.noun: whole}
        data = json.dumps(file, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
        data = data.ljust(_least_size(data))  # pads only a file whose texts are full of brackets
        if len(data) > MOST_BYTES:
            raise Refusal(
                f"The {self.noun} is too large for {WHOLE[self.noun]} file. Take a backup instead."
            )
        return data

    def read(self, data: bytes) -> Whole:
        file, called = self._opened(data), f"The {self.noun} file"
        version = file.get("format")
        if type(version) is not int or version < 1:
            raise Refusal(f"{called} is damaged: it does not say its format. {self.again}")
        if version > self.format:
            raise Refusal(
                f"{called} is in format {version}, from a newer version of handfoot; this one "
                f"reads format {self.format}. Update handfoot, then import it again."
            )
        whole = _canonical(file.pop(self.noun, None))  # frees the parsed copy
        if file.get("checksum") != sha256(whole).hexdigest():
            raise Refusal(f"{called} was changed or damaged after it was exported. {self.again}")
        try:
            return self.schema.model_validate_json(whole)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, (self.noun, *first["loc"])))[:100]
            problem = first["msg"].removeprefix("Value error, ")
            raise Refusal(f"{called} is damaged at {where}: {problem}. {self.again}") from error

    def _opened(self, data: bytes) -> dict[str, Any]:
        if not data.strip():
            raise Refusal(f"The file is empty. {self.again}")
        try:
            file = json.loads(data) if len(data) >= _least_size(data) else None
        except (ValueError, RecursionError) as error:
            if self.kind.encode() in data[:200]:
                damaged = f"The {self.noun} file is damaged or cut short. {self.again}"
                raise Refusal(damaged) from error
            file = None
        kind = file.get("kind") if isinstance(file, dict) else None
        if isinstance(file, dict) and kind == self.kind:
            return file
        for noun, whole in WHOLE.items():
            if kind == f"handfoot {noun}":
                raise Refusal(
                    f"This file holds {whole}, not {WHOLE[self.noun]}. Use “Load {whole} from a "
                    f"file” on the start page, or the import_{noun} command."
                )
        raise Refusal(
            f"This is not a handfoot {self.noun} file. Choose the .json file that "
            f"{WHOLE[self.noun]}'s {self.page} page or the export_{self.noun} command made."
        )


def _canonical(whole: object) -> bytes:
    """The bytes that are checksummed, so that indenting the file does not change its checksum."""
    return json.dumps(whole, sort_keys=True).encode()


def _least_size(data: bytes) -> int:
    """The least size of a real event with this many values. A denser file could fill the memory."""
    return 12 * (data.count(b"{") + data.count(b"[")) + 6 * data.count(b",") - MEGABYTE
