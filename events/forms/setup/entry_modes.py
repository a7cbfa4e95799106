"""Asking how sheets will come in, with the time that each answer takes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms

from events.models import EntryMode
from events.models.team import MOST_TEAMS
from events.services.setup.entry_times import minutes_for_a_game
from events.wording import counted
from rules.schema import RuleSet

USUAL_TEAMS = 16
ABOUT = {
    EntryMode.PICTURES: "By phone, webcam or scanner. Fully checked.",
    EntryMode.BOXES: "The whole sheet is typed. Fully checked.",
    EntryMode.ROUNDS: "Books and cards are not checked.",
    EntryMode.TOTALS: "One figure a side. No sum is checked.",
}


class EntryChoice(NamedTuple):
    mode: EntryMode
    about: str
    time: str


class EntryModeForm(forms.Form):
    entry = forms.ChoiceField(
        label="How will sheets come in?",
        choices=EntryMode,
        initial=EntryMode.BOXES,
        required=False,  # earlier releases' posts lack it
    )

    def clean_entry(self) -> Any:
        return self.cleaned_data["entry"] or self["entry"].initial


def entry_question(rules: RuleSet, typed: Mapping[str, Any], teams: int = 0) -> dict[str, object]:
    """Context for setup/entry_modes.html. The number of teams is for the times, and is not kept."""
    try:
        teams = forms.IntegerField(min_value=2, max_value=MOST_TEAMS).clean(typed.get("field_size"))
    except forms.ValidationError:
        teams = teams if teams > 1 else USUAL_TEAMS
    choices = [
        EntryChoice(mode, about, _duration(minutes_for_a_game(rules, mode, teams)))
        for mode, about in ABOUT.items()
    ]
    return {"entry_choices": choices, "field_size": teams, "tables": teams // 2}


def _duration(minutes: int) -> str:
    return counted(minutes, "minute") if minutes < 120 else counted(round(minutes / 60), "hour")
