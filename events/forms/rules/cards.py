"""Form fields for cards, which are typed or tapped. `rules/card_field.html` shows one."""

from typing import Any

from django import forms

from rules.cards import CARDS, NAMES, THREES, Card
from rules.schema import RuleSet
from rules.typed_cards import CardError, read_melds

MOST_LETTERS = 1500
_FACES: dict[Card, str] = {"joker": "Joker", "black3": "3♠\ufe0e", "red3": "3♥\ufe0e"}


class MeldsField(forms.Field):
    """Cards in groups, one to a line."""

    widget = forms.Textarea(
        {"class": "form-control", "rows": 2, "autocomplete": "off", "spellcheck": "false"}
    )
    in_melds = True

    def __init__(self, label: str, help_text: str = "", *, threes: bool = True) -> None:
        super().__init__(label=label, help_text=help_text, required=False)
        self.pad = [
            (card, _FACES.get(card, card), NAMES[card] if card in THREES else "")
            for card in CARDS
            if threes or card not in THREES
        ]

    def to_python(self, value: Any) -> list[Any]:
        if len(value or "") > MOST_LETTERS:
            raise forms.ValidationError("That is more cards than one team can have.")
        try:
            return read_melds(value or "")
        except CardError as error:
            raise forms.ValidationError(str(error)) from error


class CardsField(MeldsField):
    """Cards in one list, however they are split over lines."""

    in_melds = False

    def to_python(self, value: Any) -> list[Any]:
        return [card for meld in super().to_python(value) for card in meld]


def round_field(rules: RuleSet) -> forms.Field:
    choices = [(number, f"Round {number}") for number in range(1, rules.rounds + 1)]
    first: Any = 1
    return forms.TypedChoiceField(
        label="Round", choices=choices, coerce=int, required=False, empty_value=first
    )


def count_field(label: str) -> forms.Field:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=0, max_value=999, required=False, widget=widget
    )
