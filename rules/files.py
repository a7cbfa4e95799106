"""Reading and writing rule files."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from rules.schema import RuleSet

PRESET_FOLDER = Path(__file__).parent / "presets"
DEFAULT_PRESET = "senior-games"


class RuleError(Exception):
    """A rule file cannot be used. The message names the key and says what to do."""


def preset_names() -> list[str]:
    names = (path.stem for path in PRESET_FOLDER.glob("*.toml"))
    return sorted(names, key=lambda name: (name != DEFAULT_PRESET, name))


def load_rules(name_or_path: str | Path) -> RuleSet:
    """A preset by its name, or a rule file by its path."""
    if name_or_path in preset_names():
        name_or_path = PRESET_FOLDER / f"{name_or_path}.toml"
    try:
        return parse_rules(Path(name_or_path).read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise RuleError(f"There is no rule set or file called {name_or_path}.") from error


@lru_cache(maxsize=64)
def parse_rules(text: str) -> RuleSet:
    try:
        keys = tomllib.loads(text)
        if "extends" in keys:
            keys = _merged(load_rules(keys.pop("extends")).model_dump(), keys)
        return RuleSet.model_validate(keys)
    except (tomllib.TOMLDecodeError, ValidationError) as error:
        raise RuleError(str(error)) from error


def dump_rules(rules: RuleSet) -> str:
    """The whole rule set as one file that leans on no preset."""
    return tomli_w.dumps(rules.model_dump(exclude_none=True))


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merged(base[key], value) if both_tables else value
    return merged
