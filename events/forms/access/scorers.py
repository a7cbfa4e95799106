"""Bringing someone in to help."""

from django import forms

from events.models import Role


class InviteForm(forms.Form):
    name = forms.CharField(
        label="Their name",
        max_length=60,
        help_text="The log shows it beside everything they save.",
        error_messages={"required": "Give the helper's name."},
    )
    role = forms.TypedChoiceField(
        label="What they may do",
        choices=[
            (Role.SCORER, "Scorer: enter and correct scoresheets, and nothing else"),
            (Role.COORDINATOR, "Coordinator: everything in this event"),
        ],
        coerce=Role,
        initial=Role.SCORER,
        widget=forms.RadioSelect,
    )
