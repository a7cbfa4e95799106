"""The short names of events and seasons, which go in addresses."""

from itertools import count
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import slug_re
from django.db.models import Manager
from django.utils.text import capfirst, slugify

from events.errors import Refusal
from events.models import Event, Season

_STORED: dict[type, Manager[Any]] = {Event: Event.with_deleted, Season: Season.objects}


def is_taken(slug: str, kind: type[Event | Season] = Event) -> bool:
    return slug.isprintable() and _STORED[kind].filter(slug=slug).exists()


def free_slug(name: str, kind: type[Event | Season] = Event) -> str:
    stem = slugify(name)[:50].strip("-_") or kind.__name__.lower()
    taken = set(_STORED[kind].filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(s for n in count(1) if (s := stem if n == 1 else f"{stem}-{n}") not in taken)


def check_slug_and_fields(named: Event | Season) -> None:
    if not slug_re.match(named.slug):
        raise Refusal(
            f"“{named.slug}” cannot be a short name, which goes in addresses. "
            f"Use only letters, numbers and hyphens, as in {free_slug(named.slug, type(named))}."
        )
    try:
        named.clean_fields()
    except ValidationError as error:
        key, problems = next(iter(error.message_dict.items()))
        raise Refusal(f"{capfirst(key.replace('_', ' '))}: {problems[0]}") from error
