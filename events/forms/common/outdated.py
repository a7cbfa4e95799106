"""Bringing an outdated form up to date: typed values stay, and the rest become the stored ones.

Pressing Save again then keeps both people's changes.
"""

from typing import Any
from urllib.parse import urlencode

from django.forms import BaseForm, BoundField, CheckboxInput
from django.http import QueryDict

from rules.files import build_rules
from rules.schema import RuleSet

_ABSENT = object()


def stored_values(form: BaseForm) -> str:
    return urlencode({field.name: _as_sent(field) for field in form if field.name in form.initial})


def catch_up(form: BaseForm) -> None:
    data = QueryDict(mutable=True)
    data.update(form.data)
    for name, shown in QueryDict(form.data.get("shown", "")).items():
        if name in form.fields and data.get(name, "") == shown:
            data[name] = _as_sent(form[name])
    form.data = data


def _as_sent(field: BoundField) -> str:
    value = field.field.prepare_value(field.initial)
    if isinstance(field.field.widget, CheckboxInput):
        return "on" if value else ""
    return "" if value is None else str(value)


def rules_caught_up(shown: RuleSet, typed: RuleSet, stored: RuleSet) -> RuleSet:
    """Raises RuleError if the two changes contradict each other."""
    return build_rules(_merged(shown.model_dump(), typed.model_dump(), stored.model_dump()))


def _merged(shown: Any, typed: Any, stored: Any) -> Any:
    if not all(isinstance(each, dict) for each in (shown, typed, stored)):
        return stored if typed == shown else typed
    merged = {
        key: _merged(*(each.get(key, _ABSENT) for each in (shown, typed, stored)))
        for key in typed | stored
    }
    return {key: value for key, value in merged.items() if value is not _ABSENT}
