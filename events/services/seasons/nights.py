"""Starting a season's next night."""

from datetime import date
from itertools import count
from typing import Any

from django.utils import timezone

from events.models import Event, Partners, Season
from events.services.access.roles import appoint_coordinator
from events.services.common.slugs import free_slug
from events.services.seasons.seasons import changing_season
from events.services.setup.events import copy_event, create_event


def last_night(season: Season) -> Event | None:
    """The latest club night. A tournament of fixed teams is no pattern for the next."""
    return season.events.filter(partners=Partners.ROTATING).first()


def night_under_way(season: Season, day: date | None = None) -> Event | None:
    """The day's club night, until it is first finalised."""
    nights = season.events.filter(partners=Partners.ROTATING, date=day or timezone.localdate())
    return nights.exclude(awards__taken_back=False).first()


def start_night(season: Season, *, by: str, day: date | None = None) -> Event:
    """Makes the day's night like the last one, or returns the one that is under way."""
    day = day or timezone.localdate()
    with changing_season(season) as change:
        if night := night_under_way(season, day):
            return night
        new: dict[str, Any] = {
            "name": _next_name(season),
            "slug": free_slug(f"{season.slug[:39]}-{day}"),
            "date": day,
            "season": season,
            "partners": Partners.ROTATING,
            "practice": season.practice,
            "by": by,
        }
        if last := last_night(season):
            night = copy_event(last, with_teams=False, **new)
        else:
            night = create_event(rules=season.rules, **new)
        if season.organiser:
            appoint_coordinator(night, season.organiser)
        change.log(f"Started {night.name}")
    return night


def _next_name(season: Season) -> str:
    taken = list(season.events.filter(partners=Partners.ROTATING).values_list("name", flat=True))
    names = (f"{season.name[:85]}, night {number}" for number in count(len(taken) + 1))
    return next(name for name in names if name not in taken)
