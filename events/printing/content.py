"""All that a document shows, as plain values. Equal content gives an equal PDF."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from django.conf import settings

from reading import layout

Values = dict[str, Any]


class Part(NamedTuple):
    """A template in templates/printing/documents/, filled in once for each of `pages`.

    Each filling starts a new sheet of paper. Lists run on to further sheets; the rest never do.
    """

    template: str
    pages: list[Values]
    shared: Values
    copies: int = 1


@dataclass(frozen=True)
class Content:
    kind: str
    title: str
    paper: str
    event: dict[str, str]  # name, date and place
    parts: list[Part] = field(default_factory=list)
    game: int | None = None
    logo: str = ""  # a PNG, in base64

    def as_json(self) -> str:
        return json.dumps(vars(self))

    @classmethod
    def from_json(cls, stored: str) -> Self:
        values = json.loads(stored)
        return cls(**values | {"parts": [Part(*part) for part in values["parts"]]})

    @property
    def key(self) -> str:
        return hashlib.sha256(_design() + self.as_json().encode()).hexdigest()


class Pdf(NamedTuple):
    pdf: bytes
    warnings: list[str]


@cache
def _design() -> bytes:
    """A digest of what draws the documents, so that an upgrade serves no PDF of the old look."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in design_files())).digest()


def design_files() -> list[Path]:
    return [
        *sorted(Path(__file__).parent.glob("*.py")),
        Path(layout.__file__),
        *sorted(settings.ASSETS_DIR.glob("templates/printing/documents/**/*.*")),
        *sorted(settings.ASSETS_DIR.glob("static/css/printing/documents/*.css")),
    ]
