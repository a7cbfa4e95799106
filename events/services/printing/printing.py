"""Asking for a document, and knowing which printed certificates have since gone wrong."""

import base64
from contextlib import suppress
from typing import NamedTuple

from django.db import DatabaseError
from django.http import HttpRequest

from events.errors import Refusal
from events.models import Event, PrintedCertificates
from events.network import players_site
from events.printing.content import Content, Values
from events.printing.reprints import differences
from events.services.printing.documents import KINDS, kinds_of
from events.services.printing.documents.certificates import (
    medal_pages,
    pages_for,
    participation_pages,
    prize_pages,
)
from events.services.printing.documents.print_request import PrintRequest
from events.services.printing.logos import logo_of
from events.services.seating.seating_lists import SeatingList, published_seating_list
from events.services.standings.standings import standings_of

CERTIFICATES = {"certificates": medal_pages, "participation": participation_pages}


class Certificate(NamedTuple):
    team: int
    award: str  # a medal, or the name of a prize
    player: str


class CertificateStatus(NamedTuple):
    valid: list[Certificate]  # the present winners'; none until medals are awarded
    to_replace: list[str]  # a sentence for each team whose certificates are wrong or missing
    replaced: list[str]  # the same sentences, for what the latest printing put right


def compose(
    event: Event, kind: str, game: int | None = None, request: HttpRequest | None = None
) -> Content:
    """What the document shows now. `game` is for documents of one game; by default, the latest."""
    document, everywhere = kinds_of(event)[kind], {"club_night": event.is_club_night}
    seating_list = _seating_list(event, game) if document.of_one_game else None
    parts = document.parts(PrintRequest(event, players_site(request), seating_list))
    return Content(
        kind=kind,
        title=document.title + (f" for {seating_list.title.lower()}" if seating_list else ""),
        paper=event.paper,
        event=_heading(event),
        parts=[part._replace(shared=part.shared | everywhere) for part in parts],
        game=seating_list.game if seating_list else None,
        logo=base64.b64encode(logo_of(event) or b"").decode(),
    )


def note_printed(event: Event, content: Content) -> None:
    """Remember certificates as they are handed over, to know later which have gone wrong."""
    if content.kind not in CERTIFICATES:
        return
    (part,) = content.parts
    provisional = part.shared["provisional"]
    said = {"heading": content.event, "certificates": part.pages, "provisional": provisional}
    before = event.printed_certificates.filter(kind=content.kind).first()
    if provisional and before and not before.provisional:
        return  # a look at provisional ones replaces none of those that people hold
    if not provisional:
        held = _certificates_held(event, content.kind, before)
        said["replaced"] = differences(held or part.pages, part.pages) or (
            before.replaced if before else []
        )
    with suppress(DatabaseError):  # a full disk must not hold up the ceremony
        PrintedCertificates.objects.update_or_create(event=event, kind=content.kind, defaults=said)


def certificate_status(event: Event) -> CertificateStatus:
    """Which medal certificates are valid, and which certificates of any kind are to be replaced."""
    pages = medal_pages(event) if standings_of(event).award else []
    valid = [Certificate(p["team"], p.get("prize") or p["medal"], p["player"]) for p in pages]
    return CertificateStatus(valid, certificates_to_reprint(event), last_reprints(event))


def certificates_to_reprint(event: Event) -> list[str]:
    """A sentence for each certificate that people may hold and is now wrong, or is now missing."""
    told = []
    sets = {printed.kind: printed for printed in event.printed_certificates.all()}
    for kind, pages_now in CERTIFICATES.items():
        printed, title = sets.get(kind), KINDS[kind].title.lower()
        held = _certificates_held(event, kind, printed)
        wrong = differences(held, pages_now(event)) if held else []
        if printed is None:
            if wrong:
                told.append(
                    f"The {title} have not been printed here. If any were written by hand or "
                    "printed elsewhere, replace them as follows."
                )
        elif printed.provisional:
            if event.finalised:
                told.append(f"The {title} were printed as provisional. Print them all again.")
        elif printed.heading != _heading(event):
            told.append(
                f"The event’s name, date or place has changed since the {title} were printed. "
                "Print them all again."
            )
        told += wrong
    return told


def last_reprints(event: Event) -> list[str]:
    """What the latest printing corrected, since the old certificates may still be out."""
    sets = event.printed_certificates.order_by("kind").values_list("replaced", flat=True)
    return [sentence for replaced in sets for sentence in replaced]


def _certificates_held(
    event: Event, kind: str, printed: PrintedCertificates | None
) -> list[Values]:
    """The set last printed. With none, or only a provisional one, the first winners' pages."""
    if kind == "certificates" and (printed is None or printed.provisional):
        history = standings_of(event).history
        if history.net_changes or history.net_prize_changes:
            return pages_for(event, history.first_medals) + prize_pages(event, history.first_prizes)
    return printed.certificates if printed else []


def _heading(event: Event) -> dict[str, str]:
    date = f"{event.date:%B} {event.date.day}, {event.date.year}"
    return {"name": event.name, "date": date, "place": event.place}


def _seating_list(event: Event, game: int | None) -> SeatingList | None:
    planned = game is None or 0 < game <= event.last_game
    seating_list = published_seating_list(event, game) if planned else None
    if game is not None and seating_list is None:
        raise Refusal(f"Game {game} is not seated. Seat and publish it first, then print.")
    return seating_list
