"""Pictures of a sheet on a page, whole or a box at a time."""

from typing import Any

from django import template

from events.forms.pictures.readings import Ink
from events.forms.scoresheets.sheet_grid import Cell, Row
from events.models import Event, Picture
from events.services.pictures.keeping import is_viewable
from events.services.pictures.uploads import uploads_at_the_desk
from events.services.pictures.waiting import waiting_pictures
from reading import layout
from reading.picture_limits import MOST_BYTES

register = template.Library()


@register.inclusion_tag("pictures/paper.html")
def paper(picture: Picture, heading: str = "") -> dict[str, Any]:
    return {"picture": picture, "heading": heading, "is_viewable": is_viewable(picture)}


@register.inclusion_tag("pictures/ink.html", takes_context=True)
def ink(context: dict[str, Any], cell: Cell) -> dict[str, Any]:
    """The handwriting in a box, from a picture that the page has, and the reader's question."""
    found = context["inks"].get(cell.name)
    has_view = found and found.view and found.key in context.get("viewable", ())
    return {"ink": found, "cell": cell, "has_view": has_view}


@register.inclusion_tag("pictures/warning.html")
def pictures_warning(event: Event) -> dict[str, Any]:
    """For beside Finalise: a picture that nobody has looked at may be a corrected sheet."""
    count = len(waiting_pictures(event)) + uploads_at_the_desk(event).unread
    return {"slug": event.slug, "count": count}


@register.filter
def has_doubt(row: Row, inks: dict[str, Ink]) -> bool:
    found = (inks.get(cell.name) for part in row.parts for cell in part.cells)
    return any(ink and ink.question for ink in found)


@register.simple_tag
def picture_frame() -> layout.Rect:
    """What a stored picture covers, in the layout's mm."""
    border = layout.BORDER
    return layout.Rect(-border, -border, layout.WIDTH + 2 * border, layout.HEIGHT + 2 * border)


@register.simple_tag
def most_picture_bytes() -> int:
    return MOST_BYTES
