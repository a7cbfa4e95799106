"""Choosing which of a list's rows to import: by a column's value, and one by one."""

from collections.abc import Iterable

from django import forms
from django.http import QueryDict

from events.files.listing import Listing
from events.files.row_choice import (
    MOST_VALUES,
    Only,
    choosable_columns,
    likely_choice,
    value_counts,
)
from events.services.files.team_plan import Ticks
from events.wording import counted


class RowChoiceForm(forms.Form):
    """Always unbound, like `ColumnsForm`. Until something is chosen, it holds our suggestion."""

    def __init__(self, listing: Listing, post: QueryDict, *, same_columns: bool) -> None:
        super().__init__(use_required_attribute=False)
        column, wanted = likely, suggested = likely_choice(listing)
        headings = {str(n): listing.headings[n] for n in choosable_columns(listing)}
        was_shown = post.get("only_shown", "").splitlines()
        if same_columns and "only_column" in post:
            chosen = str(post["only_column"])
            column = int(chosen) if chosen in headings else None
            if [chosen] == was_shown[:1]:
                wanted = post.getlist("only_value")
            else:
                wanted = suggested if column == likely else []
        counts = [] if column is None else value_counts(listing, column)
        counts = [each for n, each in enumerate(counts) if n < MOST_VALUES or each[0] in suggested]
        ticked = [value for value, _ in counts if _sent_as(value) in map(_sent_as, wanted)]
        self.only = [Only(headings[str(column)], value) for value in ticked]
        self.shown = "\n".join(["" if column is None else str(column), *map(_sent_as, ticked)])
        self.is_as_shown = self.shown.splitlines() == was_shown
        self.is_open = column is not None
        if headings:
            self.fields["only_column"] = forms.ChoiceField(
                label="Choose rows by",
                choices=[("", "Keep every row"), *headings.items()],
                initial="" if column is None else str(column),
            )
        if counts:
            self.fields["only_value"] = forms.MultipleChoiceField(
                label="Keep the rows that say",
                choices=[
                    (_sent_as(value), f"{value[:80] or 'Nothing'} ({counted(rows, 'row')})")
                    for value, rows in counts
                ],
                initial=list(map(_sent_as, ticked)),
                widget=forms.CheckboxSelectMultiple,
            )


def _sent_as(value: str) -> str:
    return value or ";"  # no value holds one, and an empty one could not be ticked


def ticks_in(post: QueryDict) -> Ticks:
    """A browser sends no unticked box, so the page also sends the lines that had one."""
    shown = _lines(post.get("listed", "").split())
    return Ticks(_lines(post.getlist("accept")), shown - _lines(post.getlist("keep")))


def _lines(texts: Iterable[str]) -> set[int]:
    return {int(text) for text in texts if text.isascii() and text.isdigit() and len(text) < 8}
