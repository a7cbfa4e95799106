"""A scoresheet's boxes as a form, built from the rule set's lines."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any, Self

from django import forms

from events.errors import Refusal
from events.forms.common.fields import CountField
from events.forms.scoresheets.boxes import CountBox, FigureBox, PenaltyBox
from events.models import Event, Table
from events.models.team import HIGHEST_NUMBER
from events.services.scoresheets.board import find_table, sides_of
from events.services.scoresheets.names import BY_NUMBER, Names, names_at
from events.wording import tidy
from rules.schema import RuleSet
from scoring.sheet import (
    CARD_LABELS,
    CARDS_LEFT,
    CARDS_NET,
    CARDS_PLAYED,
    WRITTEN_TOTAL,
    Entry,
    Sheet,
)

LONGEST_REASON = 500


def box_name(round_number: int | None, side: int, key: str) -> str:
    """r2-s1-clean is round 2 of the team seated first. With no round it is the game's total."""
    return f"{f'r{round_number}' if round_number else 'game'}-s{side}-{key}"


def sheet_data(sheet: Sheet) -> dict[str, str]:
    """A sheet as its form sends it."""
    sides = {team: side for side, team in enumerate(sheet.teams, 1)}
    data = {
        box_name(entry.round, sides[entry.team], key): str(value)
        for entry in sheet.entries
        for key, value in entry.boxes.items()
    }
    marks = [f"no_show-s{sides[team]}" for team in sheet.forfeits] + ["stopped"] * sheet.stopped
    return data | dict.fromkeys(marks, "on") | {"teams": " ".join(sheet.teams)}


def saved_data(table: Table) -> dict[str, str]:
    """The table's sheet as its form would send it."""
    saved = table.revision
    data = sheet_data(saved.sheet if saved else Sheet(sides_of(table)))
    return data | {"base": str(saved.number if saved else 0)}


class RevisionField(CountField):
    """A revision's number, sent by the page that showed it. 0 is the blank sheet."""

    def __init__(self) -> None:
        super().__init__(10**6, "The page was out of date. Reload it, and try again.")


class ReasonField(forms.CharField):
    def __init__(self) -> None:
        too_long = f"Shorten the reason to {LONGEST_REASON} characters."
        super().__init__(
            required=False, max_length=LONGEST_REASON, error_messages={"max_length": too_long}
        )

    def to_python(self, value: Any) -> str:
        return tidy(value or "")


class SheetForm(forms.Form):
    """Always bound: a stored sheet is shown through `sheet_data`, so both are read one way."""

    base = RevisionField()
    stopped = forms.BooleanField(required=False)
    replace = RevisionField()  # after a conflict: the revision that was seen and rejected

    def __init__(
        self,
        rules: RuleSet,
        teams: Iterable[str],
        data: Mapping[str, Any],
        names: Names = BY_NUMBER,
    ) -> None:
        super().__init__(data)
        self.rules, self.names = rules, names
        self.sides = dict(enumerate(teams, 1))
        self.rounds = range(1, rules.rounds + 1)
        self.labels = {key: line.label for key, line in rules.lines.items()} | CARD_LABELS
        for side in self.sides:
            self.fields[f"no_show-s{side}"] = forms.BooleanField(required=False)
            self.fields[box_name(None, side, WRITTEN_TOTAL)] = FigureBox()
            for number in self.rounds:
                for key in self.labels:
                    self.fields[box_name(number, side, key)] = self._box(key, number)

    @classmethod
    def at(cls, table: Table, data: Mapping[str, Any]) -> Self:
        return cls(table.game.event.rules, sides_of(table), data, names_at(table))

    def _box(self, key: str, round_number: int) -> FigureBox:
        if key in self.rules.lines:
            return CountBox(self.rules.lines[key], round_number)
        return PenaltyBox() if key == CARDS_LEFT else FigureBox()

    def typed(self, name: str) -> str:
        return str(self.data.get(name, ""))

    @property
    def problem(self) -> str:
        """The first thing that stops it being saved."""
        name, messages = next(iter(self.errors.items()))
        is_box = isinstance(self.fields.get(name), FigureBox)
        return "Check the marked boxes." if is_box else str(messages[0])

    def clean(self) -> None:
        seated = " ".join(self.sides.values())
        if self.data.get("teams", seated) != seated:
            self.add_error(
                None,
                "The seating changed while this sheet was open. Check the names against "
                "the paper, then save again.",
            )
        for side, team in self.sides.items():
            for number in self.rounds:
                self._choose_card_boxes(number, side)
            written = (self._boxes(number, side) for number in (*self.rounds, None))
            if self.cleaned_data[f"no_show-s{side}"] and any(any(b.values()) for b in written):
                self.add_error(None, self._no_show_with_scores(team))

    def _no_show_with_scores(self, team: str) -> str:
        if team in self.names.people:
            name = self.names(team)
            return (
                f"“No-show” is ticked for {name}, but there are scores. If they played, untick it."
            )
        return (
            f"Team {team} is marked as a no-show, but has scores. If it played, untick “No-show”."
        )

    def _choose_card_boxes(self, round_number: int, side: int) -> None:
        boxes = self._boxes(round_number, side)
        if CARDS_NET not in boxes:
            return
        if not (boxes.get(CARDS_PLAYED) or boxes.get(CARDS_LEFT)):
            unused = [CARDS_PLAYED, CARDS_LEFT]
        else:
            unused = [CARDS_NET]
            if boxes[CARDS_NET]:
                message = "Give the net figure, or the cards played and left, but not both."
                self.add_error(box_name(round_number, side, CARDS_NET), message)
        for key in unused:
            self.cleaned_data[box_name(round_number, side, key)] = None

    def _boxes(self, round_number: int | None, side: int) -> dict[str, int]:
        read = {k: self.cleaned_data.get(box_name(round_number, side, k)) for k in self.labels}
        return {key: value for key, value in read.items() if value is not None}

    @cached_property
    def sheet(self) -> Sheet:
        """What the boxes say, leaving out any that cannot be read."""
        self.is_valid()
        entries = (
            Entry(number, team, boxes)
            for side, team in self.sides.items()
            for number in (*self.rounds, None)
            if (boxes := self._boxes(number, side))
        )
        absent = (team for s, team in self.sides.items() if self.cleaned_data[f"no_show-s{s}"])
        return Sheet(
            tuple(self.sides.values()),
            tuple(entries),
            frozenset(absent),
            self.cleaned_data["stopped"],
        )


class DeskForm(SheetForm):
    why = ReasonField()
    pictures: Sequence[str] = ()  # the keys of those that filled it in

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """The teams whose sides can be swapped."""
        return list(combinations(self.sides.values(), 2))

    def pair_in(self, name: str) -> tuple[str, str] | None:
        """The two teams that a field names."""
        return next((pair for pair in self.pairs if " ".join(pair) == self.typed(name)), None)

    @property
    def is_answer(self) -> bool:
        """Whether it answers a question that held up an earlier save."""
        return bool(self.typed("replace") or self.typed("sure"))

    def as_intended(self) -> "DeskForm":
        """The form to show beside a question. If Swap was pressed its boxes are swapped, so that
        whichever button then saves them gives each team its own figures.
        """
        pair = self.pair_in("swap")
        if pair is None:
            return self
        one, other = (f"-s{side}" for side, team in self.sides.items() if team in pair)
        across = {one: other, other: one}
        data = {
            re.sub(f"{one}|{other}", lambda side: across[side[0]], name, count=1): self.typed(name)
            for name in self.data
        }
        data["swapped"] = data.pop("swap")
        return DeskForm(self.rules, self.sides.values(), data, self.names)


class TableChoiceForm(forms.Form):
    """A table by its number, in a game that may be left to the page to choose."""

    table = FigureBox()
    game = FigureBox()

    def clean_table(self) -> int:
        number: int | None = self.cleaned_data["table"]
        if number is None or not 0 < number <= HIGHEST_NUMBER:
            raise forms.ValidationError("Type the table number from the top of the paper sheet.")
        return number

    def table_in(self, event: Event, usual_game: int | None = None) -> Table:
        if not (self.is_valid() and (game := self.cleaned_data["game"] or usual_game)):
            raise Refusal("Type the numbers of the table and the game that this sheet is from.")
        number = self.cleaned_data["table"]
        if table := find_table(event, game__number=game, number=number):
            return table
        raise Refusal(f"Check the paper: game {game} has no table {number}.")


class GoBackForm(forms.Form):
    """A revision to go back to."""

    base = RevisionField()
    revision = RevisionField()
