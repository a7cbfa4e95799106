"""Asking for a document, and knowing which printed certificates have since gone wrong."""

import base64
from contextlib import suppress

from django.db import DatabaseError
from django.http import HttpRequest

from events.documents.content import Content
from events.documents.reprints import differences
from events.errors import Refusal
from events.models import Event, PrintedCertificates
from events.network import players_site
from events.services.printing.logos import logo_of
from events.services.printing.printouts import KINDS
from events.services.printing.printouts.certificates import medal_pages, participation_pages
from events.services.printing.printouts.order import Order
from events.services.seating.chart import Chart, published_chart

CERTIFICATES = {"certificates": medal_pages, "participation": participation_pages}


def compose(
    event: Event, kind: str, game: int | None = None, request: HttpRequest | None = None
) -> Content:
    """What the document shows now. One of a single game is of the latest, unless told."""
    chart = _chart(event, game) if KINDS[kind].of_one_game else None
    parts = KINDS[kind].parts(Order(event, players_site(request), chart))
    return Content(
        kind=kind,
        title=KINDS[kind].title + (f" for {chart.title.lower()}" if chart else ""),
        paper=event.paper,
        event=_heading(event),
        parts=parts,
        game=chart.game if chart else None,
        logo=base64.b64encode(logo_of(event) or b"").decode(),
    )


def note_printed(event: Event, content: Content) -> None:
    """Remember certificates as they are handed over, to know later which have gone wrong."""
    if content.kind not in CERTIFICATES:
        return
    (part,) = content.parts
    provisional = part.shared["provisional"]
    said = {"heading": content.event, "certificates": part.pages, "provisional": provisional}
    if before := event.printed_certificates.filter(kind=content.kind).first():
        if provisional and not before.provisional:
            return  # a look at provisional ones replaces none of those that people hold
        said["replaced"] = differences(before.certificates, part.pages) or before.replaced
    with suppress(DatabaseError):  # a full disk must not hold up the ceremony
        PrintedCertificates.objects.update_or_create(event=event, kind=content.kind, defaults=said)


def certificates_to_reprint(event: Event) -> list[str]:
    """A sentence for each certificate that was printed and is now wrong, or is now missing."""
    told = []
    for printed in event.printed_certificates.order_by("kind"):
        title = KINDS[printed.kind].title.lower()
        if printed.provisional:
            if event.final:
                told.append(f"The {title} were printed as provisional. Print them all again.")
        elif printed.heading != _heading(event):
            told.append(
                f"The event’s name, date or place has changed since the {title} were printed. "
                "Print them all again."
            )
        told += differences(printed.certificates, CERTIFICATES[printed.kind](event))
    return told


def last_reprints(event: Event) -> list[str]:
    """What the latest printing put right. Opening a PDF does not yet take the old ones back."""
    sets = event.printed_certificates.order_by("kind").values_list("replaced", flat=True)
    return [sentence for replaced in sets for sentence in replaced]


def _heading(event: Event) -> dict[str, str]:
    date = f"{event.date:%B} {event.date.day}, {event.date.year}"
    return {"name": event.name, "date": date, "place": event.place}


def _chart(event: Event, game: int | None) -> Chart | None:
    chart = published_chart(event, game) if game is None or 0 < game <= event.last_game else None
    if game is not None and chart is None:
        raise Refusal(f"Game {game} is not seated. Seat and publish it first, then print.")
    return chart
