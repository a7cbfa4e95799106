"""The keys of a rule file, as questions for someone who has never seen one."""

import re
from typing import Any

from django import forms

from rules.cards import CARDS, plural

_MINUS = str.maketrans("−–—", "---")
# With the lines' points, these are what clubs change most. The form folds the others away.
USUAL_KEYS = (
    "opening.points", "deal.hand", "deal.foot",
    "going_out.books.clean", "going_out.books.dirty", "going_out.books.wild",
)  # fmt: skip


class FigureField(forms.Field):
    """A whole number, whose range the rule set checks. With `blank`, it defaults to that."""

    def __init__(self, label: str, help_text: str = "", *, blank: Any = ...) -> None:
        super().__init__(label=label, help_text=help_text, required=blank is ...)
        self.blank = None if blank is ... else blank

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, list):
            return ", ".join(map(str, value))
        return None if value == self.blank else value

    def to_python(self, value: Any) -> Any:
        text = (value or "").translate(_MINUS).strip()
        return self.read(text) if text and text.lower() != self.blank else self.blank

    def read(self, text: str) -> Any:
        if not re.fullmatch(r"[-+]?([0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4})", text):
            raise forms.ValidationError("Type a whole number, such as 100.")
        return int(text.replace(",", ""))


class ByRoundField(FigureField):
    """One figure, or one for each round with commas between them."""

    def read(self, text: str) -> Any:
        if re.fullmatch(r"[-+]?([0-9],[0-9]{3}|[0-9]{1,3}(,000)+)", text):
            return super().read(text)
        parts = [part.strip() for part in text.rstrip(",").split(",")]
        could_be_one = re.fullmatch(r"[-+]?[0-9]{1,3},[0-9]{3}", text)
        if could_be_one or (len(parts) > 1 and re.search(r"[0-9],[0-9]{3}", text) and " " in text):
            raise forms.ValidationError(
                "That could be read in two ways. Leave the comma out of a large number (12500), "
                "and put a comma and a space between rounds (50, 100)."
            )
        if len(parts) > 1 and any(re.fullmatch(r"0[0-9]+", part) for part in parts):
            raise forms.ValidationError("Leave the comma out of a large number: 12050.")
        figures = [FigureField.read(self, part) for part in parts]
        return figures if len(figures) > 1 else figures[0]


def tick(label: str, *, initial: bool = False) -> forms.Field:
    return forms.BooleanField(label=label, required=False, initial=initial)


def choice(label: str, choices: dict[str, str]) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices, required="" not in choices)


def words(label: str, help_text: str = "", *, required: bool = False) -> forms.Field:
    return forms.CharField(label=label, help_text=help_text, required=required)


def rule_fields() -> dict[str, dict[str, forms.Field]]:
    """The fields by heading, then by rule key. Scoring lines have a form of their own."""
    return {
        "Rounds and opening": {
            "rounds": FigureField("Rounds in a game"),
            "opening.points": ByRoundField("Points to open"),
            "opening.serves_partner": tick("One partner's opening serves both"),
        },
        "Going out": {
            "going_out.books.clean": ByRoundField("Clean books to go out", blank=None),
            "going_out.books.dirty": ByRoundField("Dirty books to go out", blank=None),
            "going_out.books.wild": ByRoundField("Wild books to go out", blank=None),
            "going_out.permission": choice(
                "The partner",
                {"required": "Must agree", "advised": "Should be asked", "none": "Has no say"},
            ),
            "going_out.last_card": choice(
                "The last card is",
                {"either": "Melded or discarded", "discarded": "Discarded", "melded": "Melded"},
            ),
            "going_out.partner_loses_cards": tick("The partner's cards count against the team"),
        },
        "Card values": {
            f"card_values.{card}": FigureField(plural(card).capitalize())
            for card in CARDS
            if card != "red3"
        },
        "Decks and the deal": {
            "decks.two_teams": FigureField("Decks for two teams"),
            "decks.three_teams": FigureField(
                "Decks for three teams", "Blank: no tables of three.", blank=0
            ),
            "draw": FigureField("Cards drawn in a turn"),
            "deal.hand": ByRoundField("Cards in the hand"),
            "deal.foot": ByRoundField("Cards in the foot"),
            "deal.knee": ByRoundField("Cards in the knee", "Blank: no third packet.", blank=0),
            "deal.how": words("How to deal, in your own words"),
            "deal.turn_up_discard": tick("A card is turned up to start the pile"),
            "foot_waits_after_discard": tick("A foot reached by discarding waits a turn"),
        },
        "Melds and books": {
            "melds.smallest": FigureField("Fewest cards in a meld"),
            "melds.book_size": FigureField("Cards in a book"),
            "melds.wilds": choice(
                "Wild cards in a mixed meld",
                {
                    "fewer-than-naturals": "Fewer than the naturals",
                    "up-to-naturals": "Up to as many as the naturals",
                },
            ),
            "melds.most_wilds": FigureField(
                "Most wild cards in a mixed meld", "Blank: no other limit.", blank=None
            ),
            "melds.after_closing": choice(
                "More cards for a closed book",
                {
                    "bury": "Are buried in it",
                    "bank": "Go in the bank",
                    "nothing": "Cannot be laid",
                },
            ),
            "melds.second_book": tick("A team may make a second book of a rank"),
            "melds.book_cards_count": tick("Cards in books also count as cards played"),
            "melds.buried_cards_count": tick("Buried or banked cards count as cards played"),
        },
        "The discard pile": {
            "pile.take": FigureField("Cards taken from the pile", "Blank: all of it.", blank="all"),
            "pile.matching_naturals": FigureField("Matching naturals needed to take it"),
            "pile.or_fits_meld": tick("It may also be taken if the top card fits a meld"),
            "pile.short_pile": tick("A shorter pile may be taken too"),
            "pile.needs_opening": tick("The team must have opened on an earlier turn"),
            "pile.black_three_blocks": tick("A black three on top blocks the pile"),
        },
        "Name": {
            "name": words("Name of these rules", required=True),
            "about": words("A sentence about them, for the rules page"),
        },
    }
