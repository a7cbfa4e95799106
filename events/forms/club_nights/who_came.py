"""Adding someone to a club night."""

from django import forms

from events.forms.teams.teams import name_box


class NewcomerForm(forms.Form):
    name = name_box("Someone who is not listed", "Type the person's name.")
