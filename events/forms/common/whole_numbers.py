"""A box for a whole number, with one message for whatever is wrong with it."""

from typing import Any

from django import forms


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
