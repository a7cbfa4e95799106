"""What a table's phone sends."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from events.forms.scoresheets.sheet import ReasonField, RevisionField, SheetForm, saved_data
from events.models import Table, Team


class TeamCodeForm(forms.Form):
    team = forms.ChoiceField()  # made for each table
    code = forms.CharField(
        label="Your team's code",
        help_text="The six figures on your team card.",
        max_length=20,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        error_messages={"required": "Type the six figures from your team card."},
    )

    def __init__(self, teams: Iterable[Team], data: Any = None, **options: Any) -> None:
        self.teams = {str(team.number): team for team in teams}
        only = {"team": next(iter(self.teams))} if len(self.teams) == 1 else {}
        super().__init__(data, initial=only, **options)
        self.fields["team"] = forms.ChoiceField(
            label="Your team",
            choices=[(number, str(team)) for number, team in self.teams.items()],
            widget=forms.RadioSelect,
            error_messages={
                "required": "Choose your team.",
                "invalid_choice": "That team cannot answer for this sheet. Choose from these.",
            },
        )
        if any(team.goes_by_names for team in self.teams.values()):
            self._speak_of_people()

    def _speak_of_people(self) -> None:
        name, code = self.fields["team"], self.fields["code"]
        name.label, code.label = "Your name", "Your code"
        name.error_messages["required"] = "Choose your name."
        name.error_messages["invalid_choice"] = "Only an opponent can answer. Choose from these."
        code.help_text = "Your own six figures. The desk can tell you them."
        code.error_messages["required"] = "Type your six figures, or ask at the desk."

    @property
    def chosen(self) -> Team:
        return self.teams[self.cleaned_data["team"]]


class AnswerForm(TeamCodeForm):
    """The other team confirms or disputes the revision that its page showed."""

    seen = RevisionField()
    why = ReasonField()


def round_form(table: Table, number: int, sent: Mapping[str, Any] | None = None) -> SheetForm:
    """The table's sheet, with one round as it was sent. A phone can set nothing else."""

    def is_ours(name: str) -> bool:
        return name.startswith(f"r{number}-") or name in ("stopped", "base", "replace", "teams")

    data = saved_data(table)
    if sent is not None:
        data = {name: value for name, value in data.items() if not is_ours(name)}
        data |= {name: sent[name] for name in sent if is_ours(name)}
    return SheetForm.at(table, data)
