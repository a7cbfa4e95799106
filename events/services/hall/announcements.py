"""The coordinator's message on the TV and the players' phones."""

from events.errors import Refusal
from events.models import Event
from events.services.common.changes import changing
from events.wording import tidy

MOST_LETTERS = 240


def announce(event: Event, message: str, *, by: str) -> None:
    """An empty message takes the announcement down."""
    message = tidy(message)
    if len(message) > MOST_LETTERS:
        raise Refusal(
            f"The TV has room for {MOST_LETTERS} letters, and this has {len(message):,}. "
            "Shorten it."
        )
    with changing(event, by=by, even_when_finalised=True) as change:
        if message != event.announcement:
            event.announcement = message
            change.log(f"Announced: {message}" if message else "Took the announcement down")
