"""Whether two names may be one person's. That is a reason to ask, never to assume."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from events.nicknames import full_names
from events.searching import words_of
from events.surnames import around_surname

_TITLES = {"mr", "mrs", "ms", "miss", "dr", "rev"}
_GENERATIONS = {"jr", "sr", "ii", "iii", "iv"}
SHORTEST_PART = 3  # letters of a name that can stand for the whole, as Ben does for Benedict


class _Name(NamedTuple):
    given: tuple[str, ...]
    family: tuple[str, ...]  # empty for someone known by one name
    generation: frozenset[str]

    @property
    def surname(self) -> str:
        return "".join(self.family)

    @property
    def spellings(self) -> set[str]:
        """With no spaces, and with the surname last or first."""
        return {"".join(self.given + self.family), "".join(self.family + self.given)} - {""}


def is_near(one: str, other: str) -> bool:
    """True of the same name, a nickname, an initial, a middle name, "Ray, Bob" or a typing slip."""
    a, b = _read(one), _read(other)
    if not (a.given and b.given):
        return one == other
    if a.generation and b.generation and a.generation != b.generation:
        return False
    if not a.spellings.isdisjoint(b.spellings):
        return True
    if not (a.family and b.family):
        return _is_same_first_name(a.given[0], b.given[0])
    if a.surname == b.surname:
        return _do_given_names_agree(a.given, b.given)
    return _is_same_first_name(a.given[0], b.given[0]) and _do_surnames_agree(a, b)


def near_pairs(names: Sequence[str]) -> list[tuple[int, int]]:
    """The positions of each two near names, without comparing every name with every other."""
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    brief: dict[int, set[str]] = {}
    for index, name in enumerate(map(_read, names)):
        initials = {full[0] for given in name.given for full in (given, *full_names(given))}
        for key in {*_group_keys(name, initials)}:
            groups[key].append(index)
        if len(name.surname) <= 1:
            brief[index] = initials
    tried = {pair for key, group in groups.items() if key[1] for pair in combinations(group, 2)}
    # With no surname to go by, a name is compared with all that start alike.
    for index, initials in brief.items():
        others = {other for initial in initials for other in groups[initial, ""]} - {index}
        tried.update((min(index, other), max(index, other)) for other in others)
    return sorted(pair for pair in tried if is_near(names[pair[0]], names[pair[1]]))


def near_between(ones: Sequence[str], others: Sequence[str]) -> list[tuple[int, int]]:
    """Each two near names of different lists, by their positions in those."""
    pairs = near_pairs([*ones, *others])
    return [(one, other - len(ones)) for one, other in pairs if one < len(ones) <= other]


def _group_keys(name: _Name, initials: set[str]) -> Iterator[tuple[str, str]]:
    """Near names share a key. Surnames one slip apart are equal once each drops a letter."""
    surname = name.surname
    dropped = (surname[:at] + surname[at + 1 :] for at in range(len(surname)))
    stems = {"", surname, *dropped, *name.family, *name.given[1:]}
    yield from ((_sound(initial), stem) for initial in initials for stem in stems)
    yield from ((initial, "") for initial in initials)
    yield from (("", spelling) for spelling in name.spellings)


@lru_cache(maxsize=32_768)
def _read(name: str) -> _Name:
    before, family, after = map(words_of, around_surname(name))
    others = [word for word in before + after if word not in _TITLES]
    given = tuple(word for word in others if word not in _GENERATIONS)
    generation = frozenset(_GENERATIONS.intersection(others))
    if not given:
        return _Name(tuple(family[:1]), tuple(family[1:]), generation)
    return _Name(given, tuple(family), generation)


def _do_given_names_agree(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    if _may_be_one_name(a[0], b[0]):
        return all(map(_may_be_one_name, a[1:], b[1:]))
    return (len(a) == 1 and a[0] in b) or (len(b) == 1 and b[0] in a)  # goes by a middle name


def _do_surnames_agree(a: _Name, b: _Name) -> bool:
    return (
        _is_initial(a.surname, b.surname)
        or _is_slip(a.surname, b.surname)
        or a.surname in (*b.given[1:], *b.family)  # Ann Lee, who is now Ann Lee-Fox
        or b.surname in (*a.given[1:], *a.family)
    )


def _may_be_one_name(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    return (
        _is_same_first_name(a, b)
        or _is_initial(a, b)
        or (len(short) >= SHORTEST_PART and long.startswith(short) and long.isalpha())
        or (_sound(a[0]) == _sound(b[0]) and _is_slip(a, b))
    )


def _is_same_first_name(a: str, b: str) -> bool:
    return not full_names(a).isdisjoint(full_names(b))


def _is_initial(a: str, b: str) -> bool:
    return a[0] == b[0] and min(len(a), len(b)) == 1 and a[0].isalpha()


def _sound(initial: str) -> str:
    return "k" if initial == "c" else initial  # Carolyn and Karolyn


def _is_slip(a: str, b: str) -> bool:
    """One letter added, dropped or swapped with the next, or changed in a longer word.

    Short words that differ in a letter are different names: Mary and Mark, Hall and Hill.
    """
    short, long = sorted((a, b), key=len)
    if len(long) - len(short) > 1 or len(long) < SHORTEST_PART or not (a + b).isalpha():
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[:at] + short[at : at + 2][::-1] + short[at + 2 :]
    return swapped == long or (len(long) > 4 and short[at + 1 :] == long[at + 1 :])
