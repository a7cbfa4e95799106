"""A team's substitute and its fixed table."""

from typing import Any

from django import forms

from events.models import Certified, Team
from events.models.team import NAME_LENGTH
from events.services.teams.attendance import HIGHEST_TABLE


class SubstituteForm(forms.Form):
    position = forms.TypedChoiceField(
        label="Who is leaving?",
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"required": "Choose the player who is leaving."},
    )
    name = forms.CharField(
        label="The substitute's name",
        max_length=NAME_LENGTH,
        error_messages={"required": "Give the substitute's name."},
    )
    certified = forms.TypedChoiceField(
        label="Whom should the certificate name?",
        choices=Certified.choices,
        coerce=Certified,
        initial=Certified.SUBSTITUTE,
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, team: Team) -> None:
        super().__init__(data)
        self.fields["position"].choices = list(enumerate(team.players, 1))  # type: ignore[attr-defined]


class FixedTableForm(forms.Form):
    table = forms.IntegerField(
        label="Table number",
        required=False,
        min_value=1,
        max_value=HIGHEST_TABLE,
        help_text="Leave it empty to let the team move like the others.",
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"), f"Give a number from 1 to {HIGHEST_TABLE:,}."
        ),
    )
