"""A document's content as HTML, which WeasyPrint and browsers print alike."""

from collections.abc import Sequence

from django.template.loader import get_template
from django.utils.safestring import SafeString, mark_safe

from events.printing.content import Content, Part, Values

PICTURES = "picture:"  # begins a picture's address, for an engine to fill in


def stylesheets(paper: str) -> list[str]:
    """As paths among the static files."""
    names = ("base", "lists", "scoresheet", "cards", "certificate", paper)
    return [f"css/printing/documents/{name}.css" for name in names]


def fill(content: Content, part: Part, pages: Sequence[Values], pictures: str) -> SafeString:
    """Some of a part's pages. `pictures` is the address to which a picture's name is added."""
    template = get_template(f"printing/documents/{part.template}.html")
    common = {
        "event": content.event | {"line": " · ".join(filter(None, content.event.values()))},
        "paper": content.paper,
        "logo": bool(content.logo),
        "pictures": pictures,
        **part.shared,
    }
    return mark_safe("".join(template.render(common | page) for page in pages))


def fill_all(content: Content, pictures: str) -> SafeString:
    filled = (fill(content, part, part.pages, pictures) * part.copies for part in content.parts)
    return mark_safe("".join(filled))
