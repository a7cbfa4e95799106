"""The card counter's form, built from the rule set."""

from typing import Any

from django import forms

from events.forms.rules.cards import CardsField, MeldsField, count_field, round_field
from events.forms.rules.rule_fields import tick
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
        not_asked = rules.lines if cards_only else lines_from_cards(rules)
        self.asked = [key for key in rules.lines if key not in not_asked]
        for key in self.asked:
            line = rules.lines[key]
            make_field = count_field if line.kind == "count" else tick
            self.fields[f"line-{key}"] = make_field(line.label)
        if not cards_only:
            self.fields["round"] = round_field(rules)

    def count(self) -> Count:
        given = self.cleaned_data
        said = {key: int(given[f"line-{key}"] or 0) for key in self.asked}
        position = Position(given["melds"], given.get("buried", ()), given["left"])
        return count_cards(self.rules, position, said)
