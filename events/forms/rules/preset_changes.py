"""How a rule set differs from its nearest preset, in the words of the House rules form."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms

from events.forms.rules.rule_fields import rule_fields
from events.forms.rules.rule_lines import LineForm
from rules.files import key_at, load_rules, preset_names
from rules.schema import RuleSet


class Change(NamedTuple):
    box: str  # the form's name for it, or blank if the form has no box for it
    label: str
    now: str
    was: str = ""


def nearest_preset(rules: RuleSet) -> RuleSet:
    """An event does not store its preset, so go by the name, and then by the fewest changes."""
    return min(
        map(load_rules, preset_names()),
        key=lambda each: (not rules.name.startswith(each.name), len(changes_from(each, rules))),
    )


def changes_from(preset: RuleSet, rules: RuleSet) -> list[Change]:
    changes = list(_line_changes(preset, rules))
    was, now = preset.model_dump(), rules.model_dump()
    for heading, fields in rule_fields().items():
        for key, field in fields.items() if heading != "Name" else ():
            changes += _change(key, str(field.label), field, key_at(was, key), key_at(now, key))
    if rules.opening.by_score != preset.opening.by_score:
        changes.append(Change("", "Points to open", "set by the running score"))
    return changes


def _line_changes(preset: RuleSet, rules: RuleSet) -> Iterator[Change]:
    for place, (key, line) in enumerate(rules.lines.items()):
        now = LineForm.initial_for(line)
        if key not in preset.lines:
            yield Change(f"lines-{place}-points", line.label, "added")
            continue
        was = LineForm.initial_for(preset.lines[key])
        for name, field in LineForm.base_fields.items():
            label = line.label if name == "points" else f"{line.label}, {str(field.label).lower()}"
            yield from _change(f"lines-{place}-{name}", label, field, was[name], now[name])
    for key, line in preset.lines.items():
        if key not in rules.lines:
            yield Change("", line.label, "removed")


def _change(box: str, label: str, field: forms.Field, was: Any, now: Any) -> list[Change]:
    was, now = _in_words(field, was), _in_words(field, now)
    return [] if was == now else [Change(box, label, now, was)]


def _in_words(field: forms.Field, value: Any) -> str:
    if isinstance(field, forms.BooleanField):
        return "yes" if value else "no"
    if isinstance(field, forms.ChoiceField):
        return str(dict(field.widget.choices)[value or ""]).lower()
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return "none" if value in (None, "") else str(value)
