"""The slips that people make, each with its chance, and which of them explain a written total."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, combinations

from rules.schema import Line
from scoring.checker import words
from scoring.checker.context import Boxes, Context
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, WRITTEN_TOTAL, Entry
from scoring.totals import line_points, score_entry

# The chance of each slip, given that a box is wrong. These are estimates, not measurements.
MISCOUNTED = 0.6  # by one, either way
NEIGHBOURING_KEY = 0.25
COUNT_LEFT_BLANK = 0.05
POINTS_FOR_COUNT = 0.05
ANY_OTHER_COUNT = 0.004
FIGURE_SLIP = 0.2  # each of: left blank, and a digit dropped, doubled, misread or transposed
ANY_OTHER_FIGURE = 0.00005
SWAPPED = 0.05  # two boxes, each written in the other's place
# The players' own sum, on the same scale.
TOTAL_MISCOPIED = 0.5
GOING_OUT_FORGOTTEN = 0.5
LEFT_ADDED = 0.1
LINE_FORGOTTEN = 0.03
BOOK_MISADDED = 0.02
CARRY_LOST = 0.005

# The keys that touch each digit, on a number pad or along the top row.
NEIGHBOURS = ("129", "024", "0135", "246", "1357", "2468", "3579", "468", "579", "068")
# Where points do not rise evenly with a count, each count up to this is tried.
COUNTS_TRIED = 16


@dataclass(frozen=True)
class Slip:
    fields: tuple[str, ...]
    chance: float
    boxes: Boxes  # the boxes with the slip corrected
    question: str  # to the person holding the paper, with no capital or question mark


def explanations(context: Context, boxes: Boxes) -> Iterator[Slip]:
    """Each single slip that accounts for the whole gap between the boxes and the written total."""
    written = boxes[WRITTEN_TOTAL]

    def score(changed: Boxes) -> int:
        return score_entry(context.rules, Entry(context.number, "", changed))

    gap = written - score(boxes)
    wrong_boxes = chain(
        _wrong_counts(context, boxes, gap),
        _wrong_figures(context, boxes, gap),
        _swaps(context, boxes),
    )
    yield from (slip for slip in wrong_boxes if score(slip.boxes) == written)
    yield from _wrong_sums(context, boxes, gap)


def count_chance(line: Line, each: int, true: int, typed: int) -> float:
    """The chance that a wrong count box, whose right value is `true`, holds `typed`."""
    chance = ANY_OTHER_COUNT + POINTS_FOR_COUNT * (abs(typed) == abs(true * each))
    if line.kind == "yes-no":
        return 1 if typed == 1 - true else chance
    chance += COUNT_LEFT_BLANK * (typed in (0, -true))
    if abs(typed - true) == 1:
        chance += MISCOUNTED / (2 if true else 1)
    keys = NEIGHBOURS[true % 10]
    if typed >= 0 and typed // 10 == true // 10 and str(typed % 10) in keys:
        chance += NEIGHBOURING_KEY / len(keys)
    return chance


def figure_chance(true: int, typed: int) -> float:
    """The chance that a wrong figure, whose right value is `true`, holds `typed`."""
    if typed in (0, -true):
        return FIGURE_SLIP
    if true * typed < 0:
        return ANY_OTHER_FIGURE
    digits = str(abs(true))
    cuts = [(digits[:at], digit, digits[at + 1 :]) for at, digit in enumerate(digits)]
    ways = (
        [before + after for before, _, after in cuts],
        [before + digit * 2 + after for before, digit, after in cuts],
        [before + after[0] + digit + after[1:] for before, digit, after in cuts[:-1]],
        [before + other + after for before, _, after in cuts for other in "0123456789"],
    )
    wanted = str(abs(typed))
    shares = (sum(text.lstrip("0") == wanted for text in way) / len(way) for way in ways if way)
    return ANY_OTHER_FIGURE + FIGURE_SLIP * sum(shares)


def _wrong_counts(context: Context, boxes: Boxes, gap: int) -> Iterator[Slip]:
    lines = context.rules.lines
    has_conditions = any(line.only_if for line in lines.values())
    for key, line in lines.items():
        typed, each = boxes.get(key, 0), line.points_in(context.number)
        counts = {typed + gap // each} if each and gap % each == 0 else set()
        if line.kind == "yes-no":
            counts = {0, 1}
        elif line.bonus or line.only_if or (line.book and has_conditions):
            counts.update(range(COUNTS_TRIED))
        for true in sorted(counts - {typed}):
            if true >= 0:
                shown = ("no", "yes")[true] if line.kind == "yes-no" else words.figure(true)
                question = f"should {words.box(context.rules, key)} be {shown}"
                chance = count_chance(line, each, true, typed)
                yield Slip((key,), chance, {**boxes, key: true}, question)


def _wrong_figures(context: Context, boxes: Boxes, gap: int) -> Iterator[Slip]:
    for key in [CARDS_NET] if CARDS_NET in boxes else [CARDS_PLAYED, CARDS_LEFT]:
        typed = abs(boxes.get(key, 0)) if key == CARDS_LEFT else boxes.get(key, 0)
        true = typed - gap if key == CARDS_LEFT else typed + gap
        question = f"should {words.box(context.rules, key)} be {words.figure(true)}"
        yield Slip((key,), figure_chance(true, typed), {**boxes, key: true}, question)


def _swaps(context: Context, boxes: Boxes) -> Iterator[Slip]:
    rules = context.rules
    books = [key for key, line in rules.lines.items() if line.book]
    threes = [key for key, line in rules.lines.items() if line.means not in (None, "went-out")]
    pairs = [*combinations(books, 2), *combinations(threes, 2), (CARDS_PLAYED, CARDS_LEFT)]
    for one, other in pairs:
        if boxes.get(one, 0) == boxes.get(other, 0):
            continue
        swapped = {**boxes, one: boxes.get(other, 0), other: boxes.get(one, 0)}
        question = f"are {words.box(rules, one)} and {words.box(rules, other)} swapped"
        yield Slip((one, other), SWAPPED, swapped, question)


def _wrong_sums(context: Context, boxes: Boxes, gap: int) -> Iterator[Slip]:
    """The boxes are right, and the players added them wrongly."""
    rules, number, written = context.rules, context.number, boxes[WRITTEN_TOTAL]
    parts = {key: line_points(rules, key, number, boxes) for key in rules.lines}
    if CARDS_NET in boxes:
        parts[CARDS_NET] = boxes[CARDS_NET]
    else:
        parts[CARDS_PLAYED] = boxes.get(CARDS_PLAYED, 0)
        parts[CARDS_LEFT] = -abs(boxes.get(CARDS_LEFT, 0))
    for key, points in parts.items():
        name = words.box(rules, key)
        if points < 0 and gap == -2 * points:
            question = f"did the players add {name} instead of subtracting"
            yield Slip((key,), LEFT_ADDED, boxes, question)
        elif gap == -points:
            question = f"did the players forget {name} in their sum"
            is_out = key == rules.line_meaning("went-out")
            yield Slip((key,), GOING_OUT_FORGOTTEN if is_out else LINE_FORGOTTEN, boxes, question)
        elif (line := rules.lines.get(key)) and line.book and abs(gap) == line.points_in(number):
            question = f"did the players miscount {name} by one in their sum"
            yield Slip((key,), BOOK_MISADDED, boxes, question)
    chance = TOTAL_MISCOPIED * figure_chance(written - gap, written)
    chance += CARRY_LOST * (abs(gap) in (10, 100, 1000))
    yield Slip((WRITTEN_TOTAL,), chance, boxes, "is the total itself wrong")
