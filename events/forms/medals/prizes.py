"""Choosing prizes and qualifiers, and naming a prize's winner."""

from collections.abc import Sequence
from typing import Any

from django import forms

from events.errors import Refusal
from events.forms.common.fields import CountField, TidyField
from events.models import Event
from events.services.medals.entrants import people_to_choose
from events.services.medals.prize_list import (
    BY_HAND,
    PRIZE_NAME_LENGTH,
    prize_choices,
    prize_setting,
)
from events.services.medals.prizes import chosen_prizes
from events.services.medals.qualifiers import MOST_QUALIFIERS
from events.services.standings.standings import Standing, standings_of
from events.wording import tidy
from rules.files import DEFAULT_PRESET, load_rules
from scoring.prizes import Winner


class QualifyingForm(forms.Form):
    qualifier_count = CountField(
        MOST_QUALIFIERS, label="How many teams qualify", help_text="Leave it empty if none do."
    )
    qualify_for = TidyField(
        label="They qualify for (optional)",
        required=False,
        max_length=100,
        help_text="For example: the State Senior Games",
    )
    alternate_count = CountField(MOST_QUALIFIERS, label="How many alternates to list")


class AwardChoicesForm(QualifyingForm):
    """Part of New event."""

    field_order = ["rules"]  # the prizes are checked against them
    alternate_count = None  # type: ignore[assignment]
    prizes_by_hand = forms.CharField(
        label="Prizes that you will award by hand (optional)",
        required=False,
        max_length=2_000,
        help_text="One on each line, such as Best dressed.",
        widget=forms.Textarea({"rows": 2}),
    )
    prizes = forms.MultipleChoiceField(
        label="Prizes to work out from the sheets",
        required=False,
        choices=lambda: prize_choices(load_rules(DEFAULT_PRESET)).items(),
        widget=forms.CheckboxSelectMultiple,
    )

    def clean_prizes(self) -> list[dict[str, Any]]:
        names = self.cleaned_data.pop("prizes_by_hand", "").splitlines()
        choices = [(choice, "") for choice in self.cleaned_data["prizes"]]
        choices += [(BY_HAND, name) for name in names if tidy(name)]
        rules = self.cleaned_data.get("rules")
        try:
            return prize_setting(rules, choices) if rules else []
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class PrizeNameForm(forms.Form):
    name = forms.CharField(label="Name of the prize", required=False, max_length=PRIZE_NAME_LENGTH)


class NewPrizeForm(forms.Form):
    choice = forms.ChoiceField(
        label="What is it for?",
        error_messages={
            "required": "Choose what the prize is for.",
            "invalid_choice": "That prize is already there, or its scoring line is gone.",
        },
    )
    name = forms.CharField(
        label="Its name",
        required=False,
        max_length=PRIZE_NAME_LENGTH,
        help_text="As it should stand on the certificate. Leave it empty for the usual name.",
    )

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        taken = {f"{p.kind}:{p.line}".removesuffix(":") for p in chosen_prizes(event)}
        free = [each for each in prize_choices(event.rules).items() if each[0] not in taken]
        by_hand = (BY_HAND, "Something else, which I award by hand")
        self.fields["choice"].choices = [*free, by_hand]  # type: ignore[attr-defined]


class WinnerForm(forms.Form):
    feat = forms.CharField(
        label="For what (optional)",
        required=False,
        max_length=80,
        help_text="It goes on the certificate and the TV.",
    )

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        standings = standings_of(event)
        self.rows = sorted((r for r in standings.rows if r.record.played), key=lambda r: r.team)
        choices: list[tuple[str, Any]]
        if event.is_club_night:
            prompt, people = "Choose a person", people_to_choose(standings, self.rows)
            choices = [(f"{person} 0", name) for person, name in people.items()]
        else:
            prompt, choices = "Choose a team or a player", _teams_and_players(self.rows)
        self.fields["winner"] = forms.ChoiceField(
            label="Who wins it?",
            choices=[("", prompt), *choices],
            error_messages={"required": f"{prompt}.", "invalid_choice": f"{prompt} from the list."},
        )
        self.order_fields(["winner"])

    @property
    def chosen(self) -> Winner:
        team, player = map(int, self.cleaned_data["winner"].split())
        return Winner(team, player, self.cleaned_data["feat"])


def _teams_and_players(rows: Sequence[Standing]) -> list[tuple[str, Any]]:
    teams = [(f"{row.team} 0", f"Team {row.team}: {' & '.join(row.players)}") for row in rows]
    players = [
        (f"{row.team} {position}", f"{player} (team {row.team})")
        for row in rows
        for position, player in enumerate(row.players, start=1)
    ]
    return [("A team", teams), ("One player", players)]
