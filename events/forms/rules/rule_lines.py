"""The form for one scoring line of a rule set."""

from typing import Any

from django import forms

from events.forms.rules.rule_fields import ByRoundField, FigureField, choice, tick, words
from rules.cards import NATURALS, plural
from rules.schema import MOST_LINES, Line

_BOOKS = {"clean": "Clean books", "dirty": "Dirty books", "wild": "Wild books"}
_MEANINGS = {
    "went-out": "Going out",
    "red-threes-laid": "Red threes laid",
    "red-threes-caught": "Red threes caught",
    "black-threes-caught": "Black threes caught",
}
# The keys of a line whose field has another name.
FIELD_FOR = {"book": "counts", "means": "counts", "bonus.at": "bonus_at", "bonus.points": "bonus"}


class LineForm(forms.Form):
    label = words("Line", required=True)
    points = ByRoundField("Points for each")
    counts = choice("What it counts", {"": "Something else", **_BOOKS, **_MEANINGS})
    rank = choice("Only books of", {"": "Any rank"} | {r: plural(r).capitalize() for r in NATURALS})
    also_called = words("Also called")
    max = FigureField("Most in a round", "Blank: no limit.", blank=None)
    yes_no = tick("It is a yes or a no, not a count")
    one_team = tick("Only one team can score it in a round")
    bonus_at = FigureField("A bonus once the count reaches", blank=None)
    bonus = FigureField("Points for that bonus", blank=None)
    only_if = choice(
        "It scores",
        {
            "": "Always",
            "has-books": "With the books to go out",
            "went-out": "For the team that went out",
            "opened": "For a team that has opened",
        },
    )
    otherwise = FigureField("Points for each otherwise", "Blank: none.", blank=None)

    @staticmethod
    def initial_for(line: Line) -> dict[str, Any]:
        return line.model_dump() | {
            "counts": line.book or line.means,
            "yes_no": line.kind == "yes-no",
            "bonus_at": line.bonus and line.bonus.at,
            "bonus": line.bonus and line.bonus.points,
            "otherwise": line.otherwise or None,
        }

    def name(self) -> str:
        return self["label"].value() or "New line"

    def details(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ("label", "points", "DELETE")]

    def has_faulty_details(self) -> bool:
        return any(field.errors for field in self.details())

    def clean(self) -> None:
        for name, other in (("bonus_at", "bonus"), ("bonus", "bonus_at")):
            if self.cleaned_data.get(name, 0) is None and self.cleaned_data.get(other) is not None:
                self.add_error(name, "A bonus needs both its count and its points.")

    def line_keys(self) -> dict[str, Any]:
        given = self.cleaned_data
        has_bonus = given["bonus"] is not None
        return {
            **{name: given[name] for name in ("label", "also_called", "points", "max", "one_team")},
            "kind": "yes-no" if given["yes_no"] else "count",
            "book" if given["counts"] in _BOOKS else "means": given["counts"] or None,
            "rank": given["rank"] or None,
            "bonus": {"at": given["bonus_at"], "points": given["bonus"]} if has_bonus else None,
            "only_if": given["only_if"] or None,
            "otherwise": given["otherwise"] or 0,
        }


LineForms = forms.formset_factory(
    LineForm, extra=0, can_delete=True, max_num=2 * MOST_LINES, absolute_max=2 * MOST_LINES
)
