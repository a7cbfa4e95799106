"""Simulated photographs and scans of filled-in sheets, each made once."""

import io

from PIL import Image

from events.services.scoresheets.board import sides_of
from tests.builders import table_of
from tests.paper import photograph_sheet
from tests.sheets import full_sheet

_photos = {}


def photo_of(event, table=1):
    """A simulated photograph of a table's paper in game 1, with `full_sheet` written on it."""
    teams = sides_of(table_of(event, 1, table))
    key = event.sheet_mark, event.rule_file, table, teams
    if key not in _photos:
        _photos[key] = photograph_sheet(event, full_sheet(teams), game=1, table=table)
    return _photos[key]


def as_pdf(*images):
    """As a scanner makes it."""
    first, *others = (Image.open(io.BytesIO(image)) for image in images)
    first.save(pdf := io.BytesIO(), "PDF", save_all=True, append_images=others, quality=90)
    return pdf.getvalue()
