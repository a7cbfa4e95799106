"""Reading and writing rule files."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from rules.contradictions import find_contradictions
from rules.problems import Problem, explain, shown, suggestion
from rules.problems import RuleError as RuleError
from rules.readings import SETTLED_BY
from rules.schema import FORMAT, Line, RuleSet
from rules.toml_text import MOST_BYTES, decode, read_keys

PRESET_FOLDER = Path(__file__).parent / "presets"
DEFAULT_PRESET = "senior-games"

Keys = dict[str, Any]


def preset_names() -> list[str]:
    names = (path.stem for path in PRESET_FOLDER.glob("*.toml"))
    return sorted(names, key=lambda name: (name != DEFAULT_PRESET, name))


def load_rules(name_or_path: str | Path) -> RuleSet:
    """A preset by its name, or a rule file by its path."""
    if name_or_path in preset_names():
        return _preset(name_or_path)
    return read_rules(read_rule_file(name_or_path))


def read_rule_file(name_or_path: str | Path) -> bytes:
    try:
        with Path(name_or_path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError) as error:
        raise RuleError(
            f"There is no rule set or file called {name_or_path}. "
            f"The presets are {', '.join(preset_names())}."
        ) from error
    except OSError as error:
        raise RuleError(
            f"The rule file {name_or_path} cannot be read: {error.strerror}."
        ) from error


def read_rules(content: bytes) -> RuleSet:
    """A rule file as it was saved or uploaded."""
    return parse_rules(decode(content))


@lru_cache(maxsize=64)
def parse_rules(text: str) -> RuleSet:
    """Cached, since an event parses its rule file each time that it is asked for its rules."""
    keys = read_keys(text)
    if not keys:
        raise RuleError(f'The rule file is empty. It can start with extends = "{DEFAULT_PRESET}".')
    _check_format(keys.get("format", FORMAT))
    if "extends" not in keys:
        return build_rules(keys)
    name = keys.pop("extends")
    if name not in preset_names():
        advice = suggestion(shown(name), preset_names())
        raise RuleError(Problem("extends", f"must name a preset, not “{shown(name)}”. {advice}"))
    preset = _preset(name)
    merged = _merged(preset.model_dump(), keys)
    _remove_lines(merged, known=list(preset.lines))
    rules = build_rules(merged, changed_from=None if "readings" in keys else preset)
    return named_as_variant(rules)


def build_rules(keys: Keys, *, changed_from: RuleSet | None = None) -> RuleSet:
    """A whole rule set from its keys. A reading that the changes have settled is dropped."""
    try:
        rules = RuleSet.model_validate(keys)
    except ValidationError as error:
        raise RuleError(*explain(error)) from error
    if contradictions := find_contradictions(rules):
        raise RuleError(*contradictions)
    if changed_from is None:
        return rules
    old, new = changed_from.model_dump(), rules.model_dump()
    settled = {name for name, key in SETTLED_BY.items() if key_at(old, key) != key_at(new, key)}
    return rules.model_copy(update={"readings": [r for r in rules.readings if r not in settled]})


def named_as_variant(rules: RuleSet) -> RuleSet:
    """Adds "(house variant)" to a changed preset's name, and drops the preset's description."""
    for preset in map(_preset, preset_names()):
        if rules.model_copy(update={"name": preset.name, "about": preset.about}) == preset:
            continue
        if rules.name == preset.name:
            rules = rules.model_copy(update={"name": f"{preset.name} (house variant)"})
        if rules.about == preset.about:
            rules = rules.model_copy(update={"about": ""})
    return rules


def dump_rules(rules: RuleSet) -> str:
    """The whole rule set as one file that extends no preset."""
    keys = rules.model_dump(exclude_none=True)
    keys["lines"] = {
        key: line.model_dump(exclude_defaults=True) for key, line in rules.lines.items()
    }
    return tomli_w.dumps(keys)


def key_at(keys: Keys, path: str) -> Any:
    """The value of a dotted key such as "pile.take", or None."""
    value: Any = keys
    for step in path.split("."):
        value = (value or {}).get(step)
    return value


@cache
def _preset(name: str) -> RuleSet:
    return read_rules((PRESET_FOLDER / f"{name}.toml").read_bytes())


def _check_format(number: object) -> None:
    """Checked first, since a newer format's keys would all look like mistakes."""
    if type(number) is int and number > FORMAT:
        fault = f"is {shown(number)}, so this file needs a newer handfoot. This one reads {FORMAT}."
        raise RuleError(Problem("format", fault))
    if type(number) is not int or number < 1:
        raise RuleError(Problem("format", f"must be {FORMAT}, with no quotes, or be left out."))


def _merged(base: Keys, changes: Keys) -> Keys:
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merged(base[key], value) if both_tables else value
    return merged


def _remove_lines(keys: Keys, known: list[str]) -> None:
    """Take out the preset's lines marked `remove`, and catch a misspelt one before it is added."""
    lines = keys["lines"] if isinstance(keys["lines"], dict) else {}
    for key, line in list(lines.items()):
        if not isinstance(line, dict):
            continue
        remove, name = line.pop("remove", False), f"lines.{shown(key)}"
        if not isinstance(remove, bool):
            raise RuleError(Problem(f"{name}.remove", "must be true or false."))
        if key not in known and remove:
            raise RuleError(Problem(name, f"is not a line of the preset. {suggestion(key, known)}"))
        if "label" not in line and line.keys() <= Line.model_fields.keys():
            fault = "is missing. A new line needs one, and the preset has no line of this key."
            raise RuleError(Problem(f"{name}.label", f"{fault} {suggestion(key, known)}"))
        if remove:
            del lines[key]
