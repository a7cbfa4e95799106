"""A written total that differs from its boxes, and the likeliest reasons.

Slips are ranked by Bayes' rule: the chance of the slip, times how ordinary the corrected round is.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

from scoring.checker import words
from scoring.checker.boxes import box_fault
from scoring.checker.context import Boxes, Context
from scoring.checker.impossible import impossible_findings
from scoring.checker.slips import Slip, explanations
from scoring.checker.typical import plausibility
from scoring.sheet import WRITTEN_TOTAL, Entry, Finding
from scoring.totals import score_entry

MOST_GUESSES = 5
MOST_IN_MESSAGE = 3
# A guess needs this share of the best guess's odds to be in the message, and in the fields.
WORTH_SAYING = 0.1
WORTH_LISTING = 0.002

Guess = tuple[float, Slip]


def mismatch_finding(context: Context, entry: Entry, others: Mapping[str, Boxes]) -> Finding:
    """`others` holds the other teams' rows that are not in doubt themselves."""
    score, written = score_entry(context.rules, entry), entry.boxes[WRITTEN_TOTAL]
    readable = max(abs(score), *map(abs, entry.boxes.values())) <= words.LARGEST_FIGURE
    guesses = list(islice(_guesses(context, entry, others), MOST_GUESSES)) if readable else []
    fields = [key for _, slip in guesses for key in slip.fields] + [WRITTEN_TOTAL]
    likely = [
        slip for odds, slip in guesses[:MOST_IN_MESSAGE] if odds >= WORTH_SAYING * guesses[0][0]
    ]
    message = (
        f"The boxes add up to {words.figure(score)}, but the total written is "
        f"{words.figure(written)}: {_advice(likely)}"
    )
    return Finding("mismatch", context.number, entry.team, tuple(dict.fromkeys(fields)), message)


def _guesses(context: Context, entry: Entry, others: Mapping[str, Boxes]) -> Iterator[Guess]:
    """The slips that leave the round possible, likeliest first."""
    faulty = {key for key, value in entry.boxes.items() if box_fault(context, key, value)}
    weighed = [
        (slip.chance * plausibility(context, slip.boxes, list(others.values())), slip)
        for slip in explanations(context, entry.boxes)
        if faulty <= {*slip.fields}
        and not any(box_fault(context, key, slip.boxes.get(key, 0)) for key in slip.fields)
    ]

    @cache
    def is_possible(boxes: tuple[tuple[str, int], ...]) -> bool:
        return not impossible_findings(context, {**others, entry.team: dict(boxes)})

    best = 0.0
    for odds, slip in sorted(weighed, key=lambda guess: -guess[0]):
        if odds >= WORTH_LISTING * best and is_possible(tuple(slip.boxes.items())):
            best = max(best, odds)
            yield odds, slip


def _advice(likely: list[Slip]) -> str:
    if all(slip.fields == (WRITTEN_TOTAL,) for slip in likely):
        return "check the players' sum, then each box against the paper."
    return f"{', or '.join(slip.question for slip in likely)}?"
