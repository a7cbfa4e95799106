"""The referee's five questions. Each form hands its answers to one function of `rules.referee`."""

from typing import Any, ClassVar

from django import forms

from events.forms.common.fields import radios
from events.forms.rules.cards import CardsField, MeldsField, count_field, round_field
from events.forms.rules.rule_fields import tick
from rules.cards import CARDS, NAMES
from rules.referee.melds import judge_meld_as_laid, judge_opening
from rules.referee.pile import judge_pile
from rules.referee.turns import judge_foot, judge_going_out
from rules.referee.verdict import Verdict
from rules.schema import MOST_POINTS, RuleSet


class Question(forms.Form):
    tab: ClassVar[str]
    title: ClassVar[str]

    def __init__(self, data: Any = None, *, rules: RuleSet) -> None:
        super().__init__(data)
        self.rules = rules
        self.fields.update(self.ask())

    def ask(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    def judge(self) -> Verdict | None:
        """The verdict, or None until enough of the form is filled in."""
        raise NotImplementedError

    def _ask_opening(self) -> dict[str, forms.Field]:
        fields = {"round_number": round_field(self.rules)}
        if self.rules.opening.by_score:
            fields["running_score"] = forms.IntegerField(
                label="The team's score before this round",
                min_value=-MOST_POINTS,
                max_value=MOST_POINTS,
                initial=0,
            )
        return fields


class MeldQuestion(Question):
    tab, title = "A meld", "Is this meld legal?"

    def ask(self) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {
            "meld": CardsField("The cards of the meld", "In the order in which they were laid.")
        }
        if not self.rules.melds.second_book:
            fields["has_book"] = tick("The team already has a book of this rank")
        return fields

    def judge(self) -> Verdict | None:
        given = self.cleaned_data
        return judge_meld_as_laid(self.rules, **given) if given["meld"] else None


class OpeningQuestion(Question):
    tab, title = "Opening", "Do these melds open the round?"

    def ask(self) -> dict[str, forms.Field]:
        return {**self._ask_opening(), "melds": MeldsField("The melds laid", "One meld to a line.")}

    def judge(self) -> Verdict | None:
        given = self.cleaned_data
        return judge_opening(self.rules, **given) if given["melds"] else None


class PileQuestion(Question):
    tab, title = "The pile", "May this player take the pile?"

    def ask(self) -> dict[str, forms.Field]:
        who = "The team" if self.rules.opening.serves_partner else "The player"
        cards = [("", "Choose"), *((card, NAMES[card].capitalize()) for card in CARDS)]
        return {
            "top": forms.ChoiceField(label="The top card", choices=cards, required=False),
            "pile_size": count_field("Cards in the pile"),
            "opened": tick(f"{who} has already opened", initial=True),
            **({} if self.rules.pile.needs_opening else self._ask_opening()),
            "from_hand": MeldsField(
                "The cards that the player shows",
                "Those that match the top card"
                + ("." if self.rules.pile.needs_opening else ", and any melds needed to open."),
            ),
            "on_table": MeldsField(
                "The team's meld or book for the top card", "If it has one.", threes=False
            ),
        }

    def judge(self) -> Verdict | None:
        given = self.cleaned_data
        if not given["top"] or given["pile_size"] is None:
            return None
        return judge_pile(self.rules, **given)


class GoingOutQuestion(Question):
    tab, title = "Going out", "May this team go out?"

    def ask(self) -> dict[str, forms.Field]:
        fields = {"round_number": round_field(self.rules)}
        for kind in self.rules.going_out.books:
            if self.rules.book_line(kind) or self.rules.going_out.books[kind]:
                fields[kind] = count_field(f"{kind.capitalize()} books")
        fields["in_foot"] = tick("The player is playing the foot", initial=True)
        fields["last_card"] = radios(
            "The player's last card",
            {"melded": "Is melded", "discarded": "Is discarded", "held": "Cannot be played yet"},
        )
        if self.rules.going_out.permission != "none":
            answers = {"yes": "Said yes", "no": "Said no", "not-asked": "Was not asked"}
            fields["partner"] = radios("The partner", answers)
        return fields

    def judge(self) -> Verdict | None:
        given = {"partner": "not-asked", **self.cleaned_data}
        books = {kind: given.pop(kind, 0) or 0 for kind in self.rules.going_out.books}
        return judge_going_out(self.rules, books=books, **given)


class FootQuestion(Question):
    tab, title = "The foot", "May the foot be played now?"

    def ask(self) -> dict[str, forms.Field]:
        packet = "knee" if self.rules.deal.knee else "hand"
        choices = {
            "melded": "Was melded",
            "discarded": "Was discarded, in this turn",
            "discarded-earlier": "Was discarded, and it is the player's turn again",
            "held": "Has not been played yet",
        }
        field = radios(f"The last card of the {packet}", choices)
        field.initial, field.required = None, False
        return {"last_card": field}

    def judge(self) -> Verdict | None:
        last_card, _, earlier = self.cleaned_data["last_card"].partition("-")
        if not last_card:
            return None
        return judge_foot(self.rules, last_card=last_card, same_turn=not earlier)


QUESTIONS: dict[str, type[Question]] = {
    "meld": MeldQuestion,
    "opening": OpeningQuestion,
    "pile": PileQuestion,
    "going-out": GoingOutQuestion,
    "foot": FootQuestion,
}
