"""What the ink in one box may mean, before the other boxes have their say."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from reading.layout import Box
from reading.network import CROSS, SCRIBBLE, TICK
from reading.readings import Doubt
from scoring.checker.boxes import LOOKS_LIKE_POINTS, box_fault
from scoring.checker.context import Context
from scoring.sheet import CARDS_LEFT, WRITTEN_TOTAL
from scoring.totals import line_points

Texts = Mapping[str, float]  # what a box may say, with each text's chance

ODDLY_WRITTEN = 0.05  # as 045, or with a stray dash
OTHER_MEANING = 0.1  # a cross for yes where no was expected, or 10 for two of 5 points each
ILLEGAL = 0.01  # that the players wrote what the box cannot hold
FAIR = 0.05  # the least chance at which a figure still speaks for ink that is hard to read
CROSSED_OUT = 0.5  # a scribble at least this likely is asked about
_NUMBER = re.compile(r"(-*)([0-9]{1,12})(-?)")


@dataclass(frozen=True)
class Ink:
    """A blank box, a dash and a 0 all have the value 0."""

    box: Box
    chances: Mapping[int, float]  # by the ink alone
    unreadable: float  # the chance that is left over
    illegal: frozenset[int]
    is_blank: bool  # if its value is 0, nothing is written
    as_points: frozenset[int]  # the counts that were written as their points
    is_crossed_out: bool

    @property
    def first(self) -> int | None:
        """What the ink says by itself, if it says anything."""
        value = max(self.chances, key=self.chances.__getitem__)
        return value if self.chances[value] > self.unreadable else None

    @property
    def favourite(self) -> int | None:
        """The likeliest figure that the box can hold, if the ink gives one a fair chance."""
        legal = (value for value in self.chances if value and value not in self.illegal)
        value = max(legal, key=self.chances.__getitem__, default=None)
        return value if value and self.chances[value] >= FAIR else None

    @property
    def flaw(self) -> Doubt | None:
        """Why the box is asked about, whatever the sums say."""
        if self.is_crossed_out:
            return "crossed-out"
        return "unreadable" if self.first is None else None


def ink_of(context: Context, box: Box, texts: Texts, cross_means_no: bool = False) -> Ink:
    chances: defaultdict[int, float] = defaultdict(float, {0: 0.0})
    as_points: defaultdict[int, float] = defaultdict(float)
    counts = _counts_by_points(context, box.field) if box.kind != "points" else {}
    for text, chance in texts.items():
        # What stands after a crossing-out, or else before it, is the correction.
        kept = text.strip(SCRIBBLE).rpartition(SCRIBBLE)[2]
        if text and not kept:
            continue
        for value, share in _values(context, box, kept, cross_means_no):
            if (count := counts.get(value)) and count != value:
                converted = OTHER_MEANING if is_legal(context, box, value) else 1
                chances[count] += chance * share * converted
                as_points[count] += chance * share * converted
                share *= 1 - converted
            if share:
                chances[value] += chance * share
    return Ink(
        box,
        chances=dict(chances),
        unreadable=max(1 - sum(chances.values()), 1e-9),
        illegal=frozenset(value for value in chances if not is_legal(context, box, value)),
        is_blank=texts.get("", 0) >= chances[0] / 2,
        as_points=frozenset(count for count in as_points if as_points[count] > chances[count] / 2),
        is_crossed_out=sum(texts[text] for text in texts if SCRIBBLE in text) >= CROSSED_OUT,
    )


def is_legal(context: Context, box: Box, value: int) -> bool:
    if box.field == WRITTEN_TOTAL:
        return value % _score_step(context) == 0
    if box.field == CARDS_LEFT and value < 0:
        return False
    is_too_many = box.kind != "points" and value >= LOOKS_LIKE_POINTS
    return not is_too_many and not box_fault(context, box.field, value)


def _values(
    context: Context, box: Box, text: str, cross_means_no: bool
) -> Iterator[tuple[int, float]]:
    """Each value that the text may stand for, with its share. Any rest is unreadable."""
    if not text.strip("-"):
        yield 0, 1
    elif box.kind == "tick" and text == CROSS:
        yield int(not cross_means_no), 1 - OTHER_MEANING
        yield int(cross_means_no), OTHER_MEANING
    elif text == CROSS:
        yield 0, 0.7
    elif text == TICK and box.kind != "points":
        yield 1, 1 if box.kind == "tick" else 0.7
    elif number := _NUMBER.fullmatch(text):
        minus, digits, dash = number.groups()
        value = int(digits)
        share = ODDLY_WRITTEN if dash or (value and digits[0] == "0") else 1
        if minus and box.field == WRITTEN_TOTAL:
            value = -value
        elif minus and value and not _is_penalty(context, box.field):
            share *= ODDLY_WRITTEN
        yield value, share


def _is_penalty(context: Context, field: str) -> bool:
    line = context.rules.lines.get(field)
    if line is None:
        return field == CARDS_LEFT
    return min(line.points_in(context.number), line.otherwise) < 0


def _counts_by_points(context: Context, field: str) -> dict[int, int]:
    rules, line = context.rules, context.rules.lines[field]
    counts: dict[int, int] = {}
    for count in range(LOOKS_LIKE_POINTS - 1, 0, -1):
        if not box_fault(context, field, count):
            plain = count * line.points_in(context.number)
            bonus = line.bonus.points if line.bonus and count >= line.bonus.at else 0
            alone = line_points(rules, field, context.number, {field: count})
            counts |= {abs(points): count for points in (alone, plain, plain + bonus) if points}
    return counts


def _score_step(context: Context) -> int:
    """5 if every score under these rules is a multiple of it, and otherwise 1."""
    figures = list(context.rules.card_values.values())
    for line in context.rules.lines.values():
        figures += line.points if isinstance(line.points, list) else [line.points]
        figures += [line.otherwise, line.bonus.points if line.bonus else 0]
    return 1 if any(figure % 5 for figure in figures) else 5
