"""The kinds of field that several forms have."""

from typing import Any

from django import forms

from events.wording import tidy


class WholeNumberField(forms.IntegerField):
    def __init__(self, least: int, most: int, message: str = "", **options: Any) -> None:
        message = message or f"Give a number from {least} to {most:,}."
        said = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(min_value=least, max_value=most, error_messages=said, **options)


class CountField(WholeNumberField):
    """Left blank, it is 0."""

    def __init__(self, most: int, message: str = "", **options: Any) -> None:
        super().__init__(0, most, message, required=False, **options)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class TidyField(forms.CharField):
    """One line of text, without stray spaces or control characters."""

    def clean(self, value: Any) -> str:
        text = tidy(super().clean(value))
        self.validate(text)
        return text


def radios(label: str, choices: Any, help_text: str = "") -> forms.ChoiceField:
    """Radio buttons, with the first one chosen."""
    field = forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)
    field.initial, field.help_text = next(iter(dict(choices))), help_text
    return field
