"""Finding stored people by part of a name, or by a name like theirs."""

from collections.abc import Iterable

from django.db.models import QuerySet

from events.models import Person
from events.near_names import is_near
from events.searching import has_all, without_fillers, words_of
from events.services.common.bulk_rows import rows_of
from events.wording import folded, surname_key, tidy


def search_people(people: QuerySet[Person], typed: str, most: int | None = None) -> list[Person]:
    """Those with every typed word in their name, by surname. With nothing typed, everyone.

    Names with a word that starts as typed come before those that merely hold it.
    """
    typed = tidy(typed)
    words = without_fillers(words_of(typed))
    rows = rows_of(people, "pk", "name")
    if words:
        rows = [(pk, name) for pk, name in rows if has_all([name], words)]
    else:  # a name may be all punctuation
        rows = [(pk, name) for pk, name in rows if folded(typed) in folded(name)]
    rows.sort(key=lambda row: (not _starts_with(row[1], words), surname_key(row[1]), row[0]))
    return _fetched(people, (pk for pk, _ in rows[:most]))


def near_matches(people: QuerySet[Person], name: str) -> list[Person]:
    """Those whom the name may mean, with its exact namesakes first. Offer them; never assume."""
    name = tidy(name)
    rows = [(pk, stored) for pk, stored in rows_of(people, "pk", "name") if is_near(name, stored)]
    rows.sort(key=lambda row: (row[1] != name, surname_key(row[1]), row[0]))
    return _fetched(people, (pk for pk, _ in rows))


def people_like(people: QuerySet[Person], typed: str, most: int | None = None) -> list[Person]:
    """Those that a search finds, then near matches of what was typed."""
    found = search_people(people, typed, most)
    if tidy(typed) and len(found) != most:
        found = list(dict.fromkeys(found + near_matches(people, typed)))
    return found[:most]


def _starts_with(name: str, words: list[str]) -> bool:
    parts = words_of(name)
    return all(any(part.startswith(word) for part in parts) for word in words)


def _fetched(people: QuerySet[Person], ids: Iterable[int]) -> list[Person]:
    ids = list(ids)
    found = people.in_bulk(ids)
    return [found[pk] for pk in ids if pk in found]
