"""The card counter's form, built from the rule set."""

from typing import Any

from django import forms

from events.forms.rules.cards import CardsField, MeldsField, count_field, round_field
from rules.schema import RuleSet
from scoring.counter import Count, Position, count_cards, lines_from_cards


class CounterForm(forms.Form):
    """With `cards_only`, it asks nothing that the scoresheet around it already asks."""

    prefix = "counter"

    def __init__(self, data: Any = None, *, rules: RuleSet, cards_only: bool = False) -> None:
        super().__init__(data)
        self.rules, self.cards_only = rules, cards_only
        self.fields["melds"] = MeldsField(
            "Books and melds",
            "One to a line. For a book, tap its rank and any wild cards, then “Fill book”.",
            threes=False,
        )
        if rules.melds.after_closing != "nothing":
            label = "Buried cards" if rules.melds.after_closing == "bury" else "Cards in the bank"
            self.fields["buried"] = CardsField(label, threes=False)
        spared = "" if rules.going_out.partner_loses_cards else " None, if your team went out."
        self.fields["left"] = CardsField(
            "Cards left", f"Both partners' hands and feet, with any threes.{spared}"
        )
        self.asked = (
            [] if cards_only else [k for k in rules.lines if k not in lines_from_cards(rules)]
        )
        for key in self.asked:
            line = rules.lines[key]
            self.fields[f"line-{key}"] = (
                count_field(line.label)
                if line.kind == "count"
                else forms.BooleanField(label=line.label, required=False)
            )
        if not cards_only:
            self.fields["round"] = round_field(rules)

    def count(self) -> Count:
        given = self.cleaned_data
        said = {key: int(given[f"line-{key}"] or 0) for key in self.asked}
        position = Position(given["melds"], given.get("buried", ()), given["left"])
        return count_cards(self.rules, position, said)
