"""What the coordinator types for the hall's screens."""

from django import forms

from events.forms.common.fields import WholeNumberField
from events.services.hall.clock import MOST_MINUTES


class ClockForm(forms.Form):
    minutes = WholeNumberField(
        1,
        MOST_MINUTES,
        f"Type the length of the game in minutes, from 1 to {MOST_MINUTES}.",
        # Kept as typed when a change elsewhere redraws the panel.
        widget=forms.TextInput({"inputmode": "numeric", "hx-preserve": "true"}),
    )


class AnnouncementForm(forms.Form):
    message = forms.CharField(
        label="Message for the TV and phones",
        error_messages={"required": "Type the message first."},
        widget=forms.Textarea({"rows": 3}),
    )
