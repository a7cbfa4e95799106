"""Putting an existing event into a season, and taking one out."""

from django.db.models import QuerySet

from events.errors import Refusal
from events.models import Event, Role, Season
from events.services.common.changes import changing
from events.services.people.ownership import organiser_of


def events_to_add(season: Season) -> list[Event]:
    """The organiser's own events that are in no season. Practice never mixes with real play."""
    events: QuerySet[Event] = Event.objects.filter(season=None, practice=season.practice)
    if season.organiser:
        events = events.filter(memberships__user=season.organiser)
    return [each for each in events.filter(at_home=False) if organiser_of(each) == season.organiser]


def add_event(season: Season, event: Event, *, by: str) -> None:
    """Its players are guests until they join, or are matched to members."""
    with changing(event, by=by, even_when_finalised=True) as change:
        if event.season == season:
            return
        if event not in events_to_add(season):
            raise Refusal(
                f"{event} cannot be added: a season takes only its organiser's own events that "
                "are in no other season. Choose from the list."
            )
        event.season = season
        change.log(f"Added the event to the season {season}")


def take_out_event(season: Season, event: Event, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        if event.season == season:
            event.season = None
            if season.organiser:  # or the event's people would no longer be its maker's
                event.memberships.get_or_create(
                    user=season.organiser, defaults={"role": Role.COORDINATOR}
                )
            change.log(f"Took the event out of the season {season}")
