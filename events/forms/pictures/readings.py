"""A reading as the sheet's form, with the ink behind each box."""

from typing import NamedTuple

from events.forms.scoresheets.sheet import box_name, saved_data
from events.models import Table
from events.services.pictures.waiting import Paper
from events.services.scoresheets.board import sides_of
from events.wording import figure
from reading.layout import Rect
from reading.readings import BoxReading
from rules.schema import RuleSet
from scoring.sheet import CARDS_NET

MARGIN = 1.5  # mm of the neighbouring boxes, because people write over the lines


class Ink(NamedTuple):
    key: str  # its picture's
    view: Rect | None  # in the layout's mm
    question: str  # empty if the reader is sure


def reading_data(paper: Paper, table: Table) -> dict[str, str]:
    """What the form would send if the paper were typed. Its other pages keep what is saved."""
    saved, names = saved_data(table), _box_names(paper, table)
    data = {name: value for name, value in saved.items() if name not in names.values()}
    if not paper.missing_pages:
        data = {name: value for name, value in data.items() if not _is_a_box(name)}
    for box, name in names.items():
        data.pop(name.rpartition("-")[0] + f"-{CARDS_NET}", None)
        if box.value is not None:
            data[name] = str(box.value)
        if box.value:
            data.pop(f"no_show-{name.split('-')[1]}", None)
    return data


def inks_of(paper: Paper, table: Table, rules: RuleSet) -> dict[str, Ink]:
    """By the name of each box. A box that the rules have moved since has a question but no view."""
    names, inks = _box_names(paper, table), {}
    for picture in paper.pages:
        page = picture.code.page_under(rules)
        rects = {(b.side, b.round, b.field): b.rect for b in (page.boxes if page else ())}
        for box in picture.reading.boxes:
            rect = rects.get((box.side, box.round, box.field))
            inks[names[box]] = Ink(
                picture.key, _with_margin(rect) if rect else None, _question(box)
            )
    return inks


def _box_names(paper: Paper, table: Table) -> dict[BoxReading, str]:
    """Each column goes to the team that heads it, wherever that team is seated."""
    seats = [sides_of(table).index(team) + 1 for team in paper.teams]
    return {box: box_name(box.round, seats[box.side], box.field) for box in paper.reading.boxes}


def _is_a_box(name: str) -> bool:
    return name.count("-") >= 2


def _with_margin(rect: Rect) -> Rect:
    x, y, width, height = (round(length, 1) for length in rect)
    return Rect(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN)


def _question(box: BoxReading) -> str:
    others = ["blank" if value is None else figure(value) for value in box.alternatives[:2]]
    return box.reason + f" It may be {' or '.join(others)}." * bool(others and box.reason)
