"""A stored person's name, phone and email."""

from typing import Any

from django import forms

from events.forms.teams.teams import name_box

NO_NAME = "Type the person's name."
PRIVATE = {"autocomplete": "off"}  # or the browser would remember what handfoot has erased


class NewPersonForm(forms.Form):
    name = name_box("Name", NO_NAME)


class PersonForm(NewPersonForm):
    phone = forms.CharField(
        label="Phone (optional)",
        max_length=40,
        required=False,
        widget=forms.TelInput(PRIVATE),
    )
    email = forms.EmailField(
        label="Email (optional)",
        max_length=254,
        required=False,
        widget=forms.EmailInput(PRIVATE),
        error_messages={"invalid": "Type an address like ann@example.org, or leave this empty."},
    )

    def __init__(self, data: Any, initial: dict[str, str]) -> None:
        super().__init__(data, initial=initial)
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def typed(self) -> dict[str, str]:
        """Only what was typed over, so that an old tab cannot bring back an erased number."""
        return {name: self.cleaned_data[name] for name in self.changed_data}
