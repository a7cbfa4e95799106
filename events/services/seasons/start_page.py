"""Which seasons the start page lists, and which events it leaves to them."""

from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from events.models import Event, Season
from events.services.seasons.ownership import seasons_run_by


class ListedSeason(NamedTuple):
    season: Season
    is_mine: bool
    finished: list[Event]


def listed_seasons(user: User | None) -> list[ListedSeason]:
    """The user's own first. Each holds its finalised nights, which would swamp the page."""
    mine = set(seasons_run_by(user))
    seasons = Season.objects.filter(Q(unlisted=False) | Q(pk__in=[each.pk for each in mine]))
    listed = {season.pk: ListedSeason(season, season in mine, []) for season in seasons}
    for event in Event.objects.filter(season__in=listed, finalised=True).defer("rule_file"):
        under = listed[event.season_id or 0]
        if under.is_mine or not event.unlisted:
            under.finished.append(event)
    return sorted(listed.values(), key=lambda each: (not each.is_mine, each.season.practice))


def besides_seasons(events: QuerySet[Event], listed: list[ListedSeason]) -> QuerySet[Event]:
    """Leaves out the nights that the user can run from their own seasons' lists."""
    return events.exclude(
        finalised=True, season__in=[each.season for each in listed if each.is_mine]
    )


def public_besides_seasons() -> QuerySet[Event]:
    outside = Q(season=None) | Q(season__unlisted=False, finalised=False)
    return Event.objects.filter(outside, unlisted=False)
