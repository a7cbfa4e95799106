"""The results as files to send. They hold only what the players' pages may show."""

from collections.abc import Callable
from typing import NamedTuple

from events.errors import Refusal
from events.files.spreadsheets import as_csv
from events.models import Event
from events.services.medals.qualifiers import nobody_qualifies, qualifier_rows, qualifiers_of
from events.services.medals.results_page import results_page
from events.services.medals.results_paragraph import results_paragraph
from events.services.standings.standings import Standings, is_secret, standings_of


class Format(NamedTuple):
    file_name: str
    write: Callable[[Event], bytes]


def _roster(event: Event) -> bytes:
    if not event.qualifier_count:
        raise Refusal(
            f"{nobody_qualifies(event)} from this event. Say how many do under More, Qualifiers."
        )
    return as_csv(qualifier_rows(qualifiers_of(event, standings_of(event))))


FORMATS = {
    "text": Format("results.txt", lambda e: f"{results_paragraph(e)}\n".encode()),
    "html": Format("results.html", lambda event: results_page(event).encode()),
    "roster": Format("qualifiers.csv", _roster),
}


def results_file(event: Event, kind: str) -> bytes:
    if why := why_no_results(event, standings_of(event)):
        raise Refusal(why)
    return FORMATS[kind].write(event)


def why_no_results(event: Event, standings: Standings) -> str:
    """Empty if results can be sent."""
    if is_secret(event, standings):
        step = (
            "Finalise the event again on Medals first."
            if standings.award and not event.finalised
            else "Show them first, under More, TV, clock and ceremony."
        )
        return f"The standings are hidden, so the results cannot be sent yet. {step}"
    if not any(row.played for row in standings.rows):
        return "There are no results to send until a played game’s sheet counts."
    return ""
