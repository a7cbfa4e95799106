"""Starting a game at home."""

from typing import Any

from django import forms

from events.forms.teams.teams import name_box
from events.services.teams.teams import NewTeam
from rules.files import DEFAULT_PRESET, load_rules, preset_names
from rules.schema import RuleSet

MISSING = "Give this player's name."
NAMES = ("player_1", "player_2", "player_3", "player_4")


class HomeGameForm(forms.Form):
    player_1 = name_box("First player", MISSING)
    player_2 = name_box("Their partner", MISSING)
    player_3 = name_box("First opponent", MISSING)
    player_4 = name_box("The opponent’s partner", MISSING)

    def __init__(self, data: Any, last_rules: RuleSet | None) -> None:
        """`last_rules` are those of the last game at home, which are offered first."""
        super().__init__(data)
        self._rules = {name: load_rules(name) for name in preset_names()}
        same = (name for name, rules in self._rules.items() if rules == last_rules)
        chosen = next(same, "last") if last_rules else DEFAULT_PRESET
        if last_rules:
            self._rules[chosen] = last_rules
        choices = [(name, rules.name) for name, rules in self._rules.items()]
        self.fields["rules"] = forms.ChoiceField(choices=choices, initial=chosen)
        first = next((name for name in NAMES if name in self.errors), NAMES[0])
        self.fields[first].widget.attrs["autofocus"] = True

    def clean_rules(self) -> RuleSet:
        return self._rules[self.cleaned_data["rules"]]

    @property
    def teams(self) -> list[NewTeam]:
        one, two, three, four = (self.cleaned_data[name] for name in NAMES)
        return [NewTeam(one, two), NewTeam(three, four)]
