"""Creating a season, and changing its settings and members under its own lock."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from events.errors import Refusal
from events.models import Event, Person, Season
from events.models.event import new_version
from events.services.common import form_guard
from events.services.common.changes import Change, changing
from events.services.common.slugs import check_slug_and_fields, free_slug, is_taken
from events.services.system.storage import refusing_storage_faults
from events.wording import listed, tidy
from rules.files import dump_rules
from rules.schema import RuleSet

MOST_MINIMUM_GAMES = MOST_BEST_EVENTS = 9_999


@refusing_storage_faults()
@transaction.atomic
def create_season(
    *, name: str, rules: RuleSet, slug: str = "", organiser: User | None = None, **settings: Any
) -> Season:
    """`settings` are the season's own fields. Without a slug, one is made from the name."""
    if is_taken(slug, Season):
        raise Refusal(f"There is already a season called {slug}. Choose another short name.")
    season = Season(
        slug=slug or free_slug(name, Season),
        name=tidy(name),
        organiser=organiser,
        rule_file=dump_rules(rules),
        **settings,
    )
    check_settings(season)
    form_guard.issue_receipt(f"Created {season.name}")
    season.save()
    return season


@contextmanager
def changing_season(season: Season) -> Iterator[Change]:
    """Lock and reload the season, run the block, and save it under a new version if it logged.

    It may hold an event's `changing` block, or stand inside one.
    """
    with refusing_storage_faults(), transaction.atomic():
        # Not a lock on the key, which PostgreSQL shares with whoever is saving one of its events.
        season.refresh_from_db(from_queryset=Season.objects.select_for_update(no_key=True))
        form_guard.refuse_repeat()
        change = Change()
        try:
            yield change
        except Refusal:
            if not transaction.get_rollback():
                season.refresh_from_db()  # the page that shows the refusal uses this season
            raise
        if change.what:
            form_guard.issue_receipt(change.what)
            season.version = new_version()
            season.save()


def change_settings(season: Season, **settings: Any) -> None:
    with changing_season(season) as change:
        if any(getattr(season, key) != value for key, value in settings.items()):
            for key, value in settings.items():
                setattr(season, key, value)
            check_settings(season)
            change.log(f"Changed the settings of {season}")


def may_delete(season: Season) -> bool:
    return season.practice or not season.events.exists()


@transaction.atomic
def delete_season(season: Season, *, by: str) -> None:
    """For the demo, or a season made by mistake. Its people stay, and so does any real event."""
    with changing_season(season) as change:
        if not may_delete(season):
            raise Refusal(f"{season} has nights, so it is kept. Take them out of it first.")
        for event in Event.with_deleted.filter(season=season):
            with changing(event, by=by, even_when_finalised=True) as night:
                event.season, event.deleted = None, event.deleted or event.practice
                night.log("Deleted the event's season")
        change.log(f"Deleted {season}")
    season.delete()


def join_season(season: Season, people: Iterable[Person]) -> None:
    """Makes them members, so the nights that they played as guests count too."""
    with changing_season(season) as change:
        members = set(season.members.values_list("pk", flat=True))
        joining = [person for person in dict.fromkeys(people) if person.pk not in members]
        for person in joining:
            if person.organiser_id != season.organiser_id:
                raise Refusal(f"{person} is another organiser's, so cannot join {season}.")
        if joining:
            season.members.add(*joining)
            change.log(f"{listed(joining)} joined {season}")


def leave_season(season: Season, person: Person) -> None:
    """Takes them out of the standings. Their games are kept, and count again if they rejoin."""
    with changing_season(season) as change:
        if season.members.contains(person):
            season.members.remove(person)
            change.log(f"{person} left {season}")


def check_settings(season: Season) -> None:
    if not 0 <= season.minimum_games <= MOST_MINIMUM_GAMES:
        raise Refusal(
            f"The minimum is from 0 to {MOST_MINIMUM_GAMES:,} games, not {season.minimum_games}."
        )
    if season.best_events is not None and not 1 <= season.best_events <= MOST_BEST_EVENTS:
        raise Refusal(
            f"From 1 to {MOST_BEST_EVENTS:,} best nights can count, not {season.best_events}. "
            "To count every night, give no number."
        )
    check_slug_and_fields(season)
