"""Registering and correcting a team."""

from django import forms

from events.forms.common.fields import TidyField
from events.forms.people.picking import PickingForm
from events.models.team import NAME_LENGTH
from events.services.teams.teams import NewTeam


def name_box(label: str, missing: str = "") -> TidyField:
    return TidyField(
        label=label,
        max_length=NAME_LENGTH,
        required=bool(missing),
        error_messages={
            "required": missing,
            "max_length": f"Shorten this to {NAME_LENGTH} letters, so that it fits a certificate.",
        },
        widget=forms.TextInput({"autocomplete": "off", "data-player": bool(missing)}),
    )


class TeamForm(PickingForm):
    picks = {"player_1": "person_1", "player_2": "person_2"}

    player_1 = name_box("First player", "A team needs two players. Give the first one's name.")
    player_2 = name_box("Second player", "A team needs two players. Give the second one's name.")
    name = name_box("Team name (optional)")

    def focused(self) -> "TeamForm":
        """With the cursor in the first box that needs attention."""
        box = next((key for key in self.fields if key in self.errors), "player_1")
        self.fields[box].widget.attrs["autofocus"] = True
        return self

    @property
    def team(self) -> NewTeam:
        return NewTeam(**self.cleaned_data)
