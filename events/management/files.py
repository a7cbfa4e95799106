"""What the commands that read or write a file share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from events.errors import Refusal
from events.files.encoding_choices import (
    ENCODINGS,
    EncodingNeeded,
    accented_cells,
    how_it_was_read,
    readings,
)
from events.files.grid import quoted
from events.files.limits import read_path
from events.files.listing import Choices, Columns, Listing, read_listing
from events.files.row_choice import Kept, Only, keep_rows, likely_choice, values_told
from events.wording import listed
from rules.decoding import decode_text
from rules.files import preset_names, read_rule_file


class TableFile(NamedTuple):
    listing: Listing
    notes: list[str]  # how it was read, so that wrong letters or a misspelt heading are noticed


def chosen_rows(listing: Listing, options: dict[str, Any]) -> Kept:
    """The rows that `--only` keeps. Without it, a file of several sports gets a note."""
    kept = keep_rows(listing, map(Only.parse, options["only"]))
    column, ours = likely_choice(listing)
    if column is not None and ours and not options["only"]:
        heading = listing.headings[column]
        only = " ".join(f'--only "{heading}={value}"' for value in ours)
        kept.notes.append(
            f"Not every row is for this game: {quoted(heading)} holds "
            f"{values_told(listing, column)}. To keep only its rows, add {only}."
        )
    return kept


@contextmanager
def table_file(options: dict[str, Any], columns: Columns) -> Iterator[TableFile]:
    """Reads the file. A refusal in the block gains a note on the encoding, its possible cause."""
    data = read_path(options["file"])
    choices = Choices(options["worksheet"], encoding=options["encoding"])
    try:
        listing = read_listing(data, columns, choices)
    except EncodingNeeded as refusal:
        raise Refusal(
            f"{refusal} Save it as “CSV UTF-8”, or add the option that spells these rightly:"
            + _encoding_options(data, accented_cells(data))
        ) from refusal
    notes = []
    if note := how_it_was_read(listing.accented, listing.encoding):
        notes.append(
            f"{note} If they are wrong, run the command again with --encoding:"
            + _encoding_options(data, listing.accented, listing.encoding)
        )
    left_out = [f"Columns left out: {listed(listing.unread)}."] if listing.unread else []
    try:
        yield TableFile(listing, notes + left_out)
    except Refusal as refusal:
        raise Refusal("\n".join([str(refusal), *notes])) from refusal


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}. Choose another.") from error


def rule_file_notes(name_or_path: str) -> list[str]:
    """A note that shows a loaded rule file's accented letters, if it is not Unicode."""
    data = b"" if name_or_path in preset_names() else read_rule_file(name_or_path)
    decoded = decode_text(data)
    note = decoded and how_it_was_read(accented_cells(data), decoded.encoding)
    return [f"{name_or_path}: {note} If they are wrong, save it as UTF-8."] if note else []


def _encoding_options(data: bytes, cells: Sequence[bytes], current: str = "") -> str:
    return "".join(
        f"\n  --encoding {encoding:<9}  {ENCODINGS[encoding]}: {names}"
        for encoding, names in readings(data, cells, current)
        if encoding != current
    )
