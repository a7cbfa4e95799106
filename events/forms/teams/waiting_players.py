"""Adding a player who has no partner, and giving them one."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.auth.models import User

from events.forms.people.picking import PickingForm
from events.forms.teams.teams import name_box
from events.models import Event, WaitingPlayer
from events.services.people.entering import Player


class WaitingPlayerForm(PickingForm):
    picks = {"name": "person"}

    name = name_box("Name", "Type the player's name.")


class PartnerForm(PickingForm):
    picks = {"name": "person"}

    waiting = forms.TypedChoiceField(
        label="Somebody else who is waiting",
        coerce=int,
        required=False,
        error_messages={"invalid_choice": "That player is no longer waiting. Choose another."},
    )
    name = name_box("Somebody new")

    def __init__(
        self, data: Any, event: Event, user: User, others: Sequence[WaitingPlayer]
    ) -> None:
        super().__init__(data, event, user)
        choices = [(each.pk, each.name) for each in others]
        self.fields["waiting"].choices = [("", "Nobody"), *choices]  # type: ignore[attr-defined]
        if not others and not (data and data.get("waiting")):
            self.fields["waiting"].widget = forms.HiddenInput()
            self.fields["name"].label = "The partner's name"

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        if self.cleaned_data["waiting"] and self.cleaned_data["name"]:
            raise forms.ValidationError("Choose somebody who is waiting or type a name, not both.")
        if not (self.cleaned_data["waiting"] or self.cleaned_data["name"]):
            raise forms.ValidationError("Choose somebody who is waiting, or type a name.")

    @property
    def partner(self) -> int | Player:
        waiting: int | None = self.cleaned_data["waiting"]
        return waiting or Player(self.cleaned_data["name"], self.cleaned_data["person"])
