"""Asking for a document, and knowing which printed certificates have since gone wrong."""

import base64

from django.http import HttpRequest

from events.documents.content import Content, Values
from events.documents.engine import Pdf, make_pdf
from events.errors import Refusal
from events.models import Event, PrintedCertificates
from events.network import players_site
from events.services.logos import logo_of
from events.services.printouts import KINDS
from events.services.printouts.certificates import medal_pages, participation_pages
from events.services.printouts.order import Order
from events.services.seating_chart import Chart, published_chart
from events.wording import listed, numbered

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


def make_now(event: Event, kind: str, game: int | None = None) -> Pdf:
    """In this process, with no worker."""
    return make_pdf(compose(event, kind, game))


def note_printed(event: Event, content: Content) -> None:
    """Remember certificates as they are handed over, to know later which have gone wrong."""
    if content.kind not in CERTIFICATES:
        return
    (part,) = content.parts
    provisional = part.shared["provisional"]
    printed = event.printed_certificates.filter(kind=content.kind)
    # A look at provisional ones replaces none of the real ones that people already hold.
    if not (provisional and printed.filter(provisional=False).exists()):
        said = {"heading": content.event, "certificates": part.pages, "provisional": provisional}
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
        told += _differences(printed.certificates, CERTIFICATES[printed.kind](event))
    return told


def _differences(printed: list[Values], current: list[Values]) -> list[str]:
    """Team by team, since a certificate names the partner too."""
    before, now = _by_team(printed), _by_team(current)
    told = []
    for team in now | before:
        old, new = list(before.get(team, {}).values()), now.get(team, {})
        if old == list(new.values()):
            continue
        pages = numbered("page", new)
        if old and new:
            change = _change(old[0], next(iter(new.values())))
            told.append(f"{_named(old)} are wrong: {change}. Print {pages} again.")
        elif old and old[0].get("medal"):
            told.append(f"{_named(old)} are wrong: that team now has no medal. Take them back.")
        elif new:
            told.append(f"{_named(list(new.values()))} have not been printed. Print {pages}.")
    return told


def _by_team(pages: list[Values]) -> dict[int, dict[int, Values]]:
    teams: dict[int, dict[int, Values]] = {}
    for number, page in enumerate(pages, start=1):
        teams.setdefault(page["team"], {})[number] = page
    return teams


def _named(pages: list[Values]) -> str:
    sort, players = pages[0].get("medal", "participation"), (page["player"] for page in pages)
    return f"The {sort} certificates of {listed(players)} (team {pages[0]['team']})"


def _change(old: Values, new: Values) -> str:
    changes = []
    if old.get("medal") != new.get("medal"):
        changes.append(f"the medal is now {new['medal']}")
    elif old.get("shared") != new.get("shared"):
        changes.append(f"the medal is {'now' if new['shared'] else 'no longer'} shared")
    if [old["player"], *old["partners"]] != (names := [new["player"], *new["partners"]]):
        changes.append(f"the names are now {listed(names)}")
    if old["team_name"] != new["team_name"]:
        changes.append("the team’s name has changed")
    return ", and ".join(changes)


def _heading(event: Event) -> dict[str, str]:
    date = f"{event.date:%B} {event.date.day}, {event.date.year}"
    return {"name": event.name, "date": date, "place": event.place}


def _chart(event: Event, game: int | None) -> Chart | None:
    chart = published_chart(event, game) if game is None or 0 < game <= event.last_game else None
    if game is not None and chart is None:
        raise Refusal(f"Game {game} is not seated. Seat and publish it first, then print.")
    return chart
