"""A team's substitute and its fixed table."""

from typing import Any

from django import forms
from django.contrib.auth.models import User

from events.forms.common.fields import WholeNumberField
from events.forms.people.picking import PickingForm
from events.models import Certified, Team
from events.models.team import NAME_LENGTH
from events.services.teams.attendance import HIGHEST_TABLE, first_unscored_game


class SubstituteForm(PickingForm):
    picks = {"name": "person"}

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
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    certified = forms.TypedChoiceField(
        label="Whom should the certificate name?",
        choices=Certified.choices,
        coerce=Certified,
        initial=Certified.SUBSTITUTE,
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, team: Team, user: User) -> None:
        super().__init__(data, team.event, user)
        self.fields["position"].choices = list(enumerate(team.players, 1))  # type: ignore[attr-defined]
        if team.event.season_id:
            games = range(1, team.event.last_game + 1)
            self.fields["first_game"] = forms.TypedChoiceField(
                label="From which game does the season credit the substitute?",
                choices=[*((n, f"Game {n}") for n in games), (games.stop, "None: play is over")],
                coerce=int,
                empty_value=None,
                required=False,
                initial=first_unscored_game(team),
            )


class FixedTableForm(forms.Form):
    table = WholeNumberField(
        1,
        HIGHEST_TABLE,
        label="Table number",
        required=False,
        help_text="Leave it empty to let the team move like the others.",
    )
