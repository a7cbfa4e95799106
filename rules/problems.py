"""Saying what is wrong with a rule file, key by key."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.schema import RuleSet
from rules.words import figure, listed

MOST_LISTED = 5
_EXPECTED = {
    "int_type": "a whole number",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "list_type": "a list in square brackets",
    "dict_type": "a [heading] with keys under it",
    "model_type": "a [heading] with keys under it",
}


class Problem(NamedTuple):
    key: str  # such as "lines.clean.points"
    fault: str  # what follows the key in a sentence

    def __str__(self) -> str:
        return f"{self.key} {self.fault}"


class RuleError(Exception):
    """A rule file cannot be used. The message names the key and says what to do."""

    def __init__(self, *faults: Problem | str) -> None:
        listing = [str(fault) for fault in faults]
        if len(faults) > MOST_LISTED + 1:
            listing[MOST_LISTED:] = [f"There are {len(faults) - MOST_LISTED} more."]
        super().__init__(" ".join(listing))
        self.problems = [fault for fault in faults if isinstance(fault, Problem)]


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest of the known words or, failing that, all of them."""
    by_folded = {each.lower(): each for each in known}
    if near := get_close_matches(word[:60].lower().strip(), by_folded, n=1, cutoff=0.7):
        return f"Did you mean {by_folded[near[0]]}?"
    return f"Choose from {listed(by_folded.values(), 'or')}."


def shown(value: object) -> str:
    """A value or key from the file, short and printable."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return figure(value) if abs(value) < 10**18 else "a number that large"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a heading"
    return "".join(letter if letter.isprintable() else "?" for letter in str(value)[:40])


def explain(error: ValidationError) -> list[Problem]:
    """One problem for each key, unknown keys first: a misspelling explains what is missing."""
    found: dict[str, Problem] = {}
    for detail in sorted(error.errors(), key=_most_useful_first)[:200]:
        path, holder = _key_path(detail["loc"])
        key = ".".join(map(shown, path))
        found.setdefault(key, Problem(key, _fault(detail, path, holder)))
    return list(found.values())


def _most_useful_first(detail: ErrorDetails) -> int:
    """A key that takes a figure or a list gets an error for each. The relevant one goes first."""
    if detail["type"] == "int_type":
        return 3 if isinstance(detail["input"], list) else 2
    return {"extra_forbidden": 0, "list_type": 4}.get(detail["type"], 1)


def _key_path(location: Sequence[int | str]) -> tuple[list[str], Any]:
    """The file's own keys in pydantic's location, and the type that holds the last of them."""
    path: list[str] = []
    holder: Any = None
    current: Any = RuleSet
    for step in location:
        if isinstance(step, int):
            continue
        if get_origin(current) is dict:
            holder, current = current, get_args(current)[1]
        elif model := next(_models_in(current), None):
            field = model.model_fields.get(step)
            holder, current = model, field and field.annotation
        else:
            break
        path.append(step)
    return path, holder


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _literals_in(annotation: Any) -> Iterator[str]:
    if isinstance(annotation, str):
        yield annotation
    for argument in get_args(annotation):
        yield from _literals_in(argument)


def _keys_of(model: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in model.model_fields.items():
        yield prefix + name
        for inner in _models_in(field.annotation):
            yield from _keys_of(inner, f"{prefix}{name}{'.KEY' * (name == 'lines')}.")


def _unknown_key(name: str, holder: type[BaseModel]) -> str:
    for home in ("extends", *_keys_of(RuleSet)):
        heading, _, key = home.rpartition(".")
        if key == name:
            place = f"under [{heading}]" if heading else "at the top, above every [heading]"
            return f"is in the wrong place. It goes {place}."
    extra = {"RuleSet": ["extends"], "Line": ["remove"]}.get(holder.__name__, [])
    return f"is not a key of a rule file. {suggestion(name, [*holder.model_fields, *extra])}"


def _fault(detail: ErrorDetails, path: list[str], holder: Any) -> str:
    kind, value, limits = detail["type"], detail["input"], detail.get("ctx", {})
    given = f"“{shown(value)}”" if isinstance(value, str) else shown(value)
    match kind:
        case "extra_forbidden":
            return _unknown_key(path[-1], holder)
        case "missing":
            return "is missing. Add it" + (
                ", or start from a preset with extends." if len(path) == 1 else "."
            )
        case "literal_error" if detail["loc"][-1] == "[key]":
            return f"is not a key of a rule file. {suggestion(path[-1], _literals_in(holder))}"
        case "literal_error":
            words = list(_literals_in(holder.model_fields[path[-1]].annotation))
            if path[-1] == "take":
                return f'must be a number of cards or "all", not {given}.'
            if not isinstance(value, str):
                return f"must be one of {listed(words, 'or')}, in quotes, not {given}."
            return f"cannot be {given}. {suggestion(value, words)}"
        case "greater_than_equal":
            return f"must be at least {figure(limits['ge'])}, not {given}."
        case "less_than_equal":
            return f"can be {figure(limits['le'])} at most, not {given}."
        case "string_too_long":
            return f"can be {limits['max_length']} letters long at most."
        case "too_long":
            return f"can list {limits['max_length']} at most."
        case "too_short":
            return "is an empty list. Give it a figure."
        case "value_error":
            return f"{limits['error']}."
    if kind in _EXPECTED:
        is_quoted = isinstance(value, str) and kind in ("int_type", "bool_type")
        return f"must be {_EXPECTED[kind]}{', with no quotes' * is_quoted}, not {given}."
    return f"cannot be {given}."
