"""Adding someone to a club night."""

from django import forms

from events.forms.teams.teams import name_box
from events.wording import tidy

NO_NAME = "Type the person's name."


class NewcomerForm(forms.Form):
    name = name_box("Someone who is not listed", NO_NAME)

    def clean_name(self) -> str:
        if name := tidy(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError(NO_NAME)
