"""Readings left at the desk as the worker leaves them, for tests that need no real photograph."""

import io
from dataclasses import replace
from itertools import count

from django.urls import reverse
from PIL import Image

from events.models import Picture, Team
from events.services.pictures.intake import leave_at_desk
from reading import layout
from reading.readings import BoxReading, SheetReading
from reading.sheet_code import SheetCode, names_digest
from tests.builders import BY

_widths = count(8)  # so that no two images are the same


def leave_picture(event, sheet, table=1, *, game=1, page=1, doubts=None, automatic=False, **fields):
    """The paper's columns are `sheet.teams`. With no table it is a spare.

    `doubts` gives what was read instead, by column from 0, round and field.
    """
    printed = layout.pages(event.rules, len(sheet.teams))[page - 1]
    code = SheetCode.of_spare(event.sheet_mark, event.rules, printed)
    if table:
        teams = tuple(map(int, sheet.teams))
        names = names_digest(Team.with_sides.get(event=event, number=n).players for n in teams)
        code = replace(code, game=game, table=table, teams=teams, names=names)
    boxes = []
    for box in printed.boxes:
        entry, place = (
            sheet.entry(box.round, sheet.teams[box.side]),
            (box.side, box.round, box.field),
        )
        written = entry.boxes.get(box.field) if entry else None
        if place in (doubts or {}):
            boxes.append(BoxReading(*place, doubts[place], "unclear", (written,)))
        else:
            boxes.append(BoxReading(*place, written))
    Image.new("L", (next(_widths), 8), "white").save(jpeg := io.BytesIO(), "JPEG")
    read = SheetReading(tuple(boxes)).as_json()
    picture = Picture(event=event, name="a.jpg", who=BY, code_text=str(code), read=read, **fields)
    return leave_at_desk(picture, jpeg.getvalue(), automatic=automatic)


def picture_address(picture, route="reading"):
    return reverse(route, args=[picture.event.slug, picture.key])
