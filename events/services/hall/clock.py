"""The game clock. It is stored as the moment when it ends, so that every screen agrees."""

from datetime import timedelta
from math import ceil
from typing import Literal, NamedTuple

from django.utils import timezone

from events.errors import Refusal
from events.models import Event
from events.services.common.changes import changing
from events.wording import counted

MOST_MINUTES = 600


class Clock(NamedTuple):
    state: Literal["off", "running", "paused", "over"]
    seconds_left: int


def read_clock(event: Event) -> Clock:
    if event.clock_ends:
        left = ceil((event.clock_ends - timezone.now()).total_seconds())
        return Clock("running", left) if left > 0 else Clock("over", 0)
    if event.clock_seconds_left is not None:
        return Clock("paused", event.clock_seconds_left)
    return Clock("off", 0)


def start_clock(event: Event, minutes: int, *, by: str) -> None:
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refusal(f"The clock runs for 1 to {MOST_MINUTES} minutes, not {minutes}.")
    with changing(event, by=by, even_when_finalised=True) as change:
        if read_clock(event).state in ("off", "over"):
            event.game_minutes = minutes
            _run(event, 60 * minutes)
            change.log(f"Started the clock at {counted(minutes, 'minute')}")


def pause_clock(event: Event, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        clock = read_clock(event)
        if clock.state == "running":
            event.clock_ends, event.clock_seconds_left = None, clock.seconds_left
            change.log("Paused the clock")


def resume_clock(event: Event, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        clock = read_clock(event)
        if clock.state == "paused":
            _run(event, clock.seconds_left)
            change.log("Let the clock run on")


def extend_clock(event: Event, minutes: int, *, by: str) -> None:
    """Add minutes, or take them off."""
    with changing(event, by=by, even_when_finalised=True) as change:
        clock = read_clock(event)
        if clock.state == "off":
            return
        left = clock.seconds_left + 60 * minutes
        if left <= 0:
            raise Refusal(f"There are fewer than {-minutes} minutes left to take off.")
        if left > 60 * MOST_MINUTES:
            raise Refusal(f"The clock holds at most {MOST_MINUTES} minutes.")
        if clock.state == "paused":
            event.clock_seconds_left = left
        elif event.clock_ends and clock.state == "running":
            event.clock_ends += timedelta(minutes=minutes)
        else:
            _run(event, left)
        span = counted(abs(minutes), "minute")
        change.log(f"Added {span} to the clock" if minutes > 0 else f"Took {span} off the clock")


def clear_clock(event: Event, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        clock = read_clock(event)
        if clock.state != "off":
            event.clock_ends = event.clock_seconds_left = None
            left = counted(ceil(clock.seconds_left / 60), "minute")
            change.log(f"Cleared the clock with {left} left")


def _run(event: Event, seconds: int) -> None:
    event.clock_ends, event.clock_seconds_left = timezone.now() + timedelta(seconds=seconds), None
