"""What the commands that read a table share."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.files.limits import read_path
from events.files.listing import Choices, Columns, Listing, read_listing


def add_file_arguments(parser: CommandParser) -> None:
    parser.add_argument("file", type=Path, help="CSV, TSV, XLSX, XLS or ODS")
    parser.add_argument("--worksheet", default="", help="which to read, if a workbook has several")


def listing_from(options: dict[str, Any], columns: Columns) -> Listing:
    return read_listing(read_path(options["file"]), columns, Choices(options["worksheet"]))
