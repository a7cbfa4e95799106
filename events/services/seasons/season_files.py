"""Exporting a whole season, and making a new one from its file."""

from django.contrib.auth.models import User
from django.db import transaction

from events.errors import Refusal
from events.files.season_file import Settings, WholeSeason, read_season, write_season
from events.models import Season
from events.services.access.roles import appoint_coordinator
from events.services.backups.backups import back_up_on
from events.services.common.slugs import free_slug, is_taken
from events.services.files.event_export import event_values
from events.services.files.event_import import store_event
from events.services.people.keys import people_by_key
from events.services.seasons.seasons import create_season, join_season
from events.wording import tidy
from rules.files import RuleError, parse_rules


def export_season(season: Season) -> bytes:
    """Like an event's file, it holds no phone number or email address, and lets nobody in."""
    members = season.members.order_by("key")
    return write_season(
        {
            "slug": season.slug,
            "settings": {name: getattr(season, name) for name in Settings.model_fields},
            "rules": season.rule_file,
            "members": [{"key": str(person.key), "name": person.name} for person in members],
            "nights": [event_values(event) for event in season.events.order_by("date", "pk")],
        }
    )


def import_season(data: bytes, *, by: str, slug: str = "", name: str = "") -> Season:
    """Keeps the slug and the name that the season was exported with, unless others are given."""
    whole = read_season(data)
    slug = slug or whole.slug
    if is_taken(slug, Season):
        raise Refusal(
            f"There is already a season with the short name “{slug}”. "
            f"Give the copy another with --slug, such as {free_slug(slug, Season)}."
        )
    return _store(whole, slug, tidy(name) or whole.settings.name, None, by)


def import_named_season(data: bytes, *, by: str, name: str, organiser: User | None) -> Season:
    """Requires a new name if the organiser has the season already, and finds it a free slug."""
    whole = read_season(data)
    called = tidy(name) or whole.settings.name
    if Season.objects.filter(organiser=organiser, name__iexact=called).exists():
        raise Refusal(
            f"“{called}” is here already. To keep both, give the copy a name of its own, "
            f"such as “{called} (copy)”, and choose the file again."
        )
    slug = free_slug(called, Season) if is_taken(whole.slug, Season) else whole.slug
    return _store(whole, slug, called, organiser, by)


def _store(whole: WholeSeason, slug: str, name: str, organiser: User | None, by: str) -> Season:
    """All of it or nothing. A key in the file can match only the organiser's own people."""
    try:
        rules = parse_rules(whole.rules)
    except RuleError as error:
        raise Refusal(f"The season file's rules cannot be read. {error}") from error
    settings = whole.settings.model_dump() | {"name": name}
    back_up_on("before importing a season")
    with transaction.atomic():
        season = create_season(slug=slug, rules=rules, organiser=organiser, **settings)
        names = {member.key: member.name for member in whole.members}
        join_season(season, people_by_key(names, organiser, practice=season.practice).values())
        for night in whole.nights:
            taken = not night.slug or is_taken(night.slug)
            address = free_slug(night.slug) if taken else night.slug
            event = store_event(night, by=by, slug=address, organiser=organiser, season=season)
            if organiser:
                appoint_coordinator(event, organiser)
    return season
