"""What the commands that read a table share."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.files.limits import read_path
from events.files.listing import Choices, Columns, Listing, read_listing
from events.wording import listed


def add_file_arguments(parser: CommandParser) -> None:
    parser.add_argument("file", type=Path, help="CSV, TSV, XLSX, XLS or ODS")
    parser.add_argument("--worksheet", default="", help="which to read, if a workbook has several")


def left_out(listing: Listing) -> list[str]:
    """Said after an import, so that a misspelt heading does not go unnoticed."""
    return [f"Columns left out: {listed(listing.unread)}."] if listing.unread else []


def listing_from(options: dict[str, Any], columns: Columns) -> Listing:
    return read_listing(read_path(options["file"]), columns, Choices(options["worksheet"]))
