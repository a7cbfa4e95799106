"""The ways in which a team's boxes can be explained, weighed by the ink and by the sums.

"The players added wrongly" is always among them, so a sum never forces a reading.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple, TypeVar

from reading.meanings import ILLEGAL, Ink, is_legal
from scoring.checker.context import Context
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL, Entry
from scoring.totals import score_entry

Option = TypeVar("Option")

# The odds of a written total, where one that is right has 1. About one sum in eight is wrong, and
# that chance is shared among the wrong totals.
COMMON_SLIP = 0.006
MISCOPIED = 0.001
ODD_SLIP = 0.0002
UNCHECKED = 0.001  # a total with no boxes, or boxes with no total
NOT_PLAYED = 0.03  # a round with nothing in it

COUNTS_TRIED = 13  # the network may be wrong beyond its own doubt, so every small count is tried
UNFORESEEN = 1e-6
FIGURES = 200  # about how many values an unreadable figure could have
MOST_WAYS = 100
NEGLIGIBLE = 1e-6
FAR_FETCHED = 1e-3  # ink this much less likely is considered only if it makes a sum come out


class Explanation(NamedTuple):
    values: Mapping[str, int]  # by field
    odds: float
    score: int  # of the boxes
    total: int  # as written, or the score where none is
    is_slip: bool = False

    def times(self, factor: float) -> "Explanation":
        return self._replace(odds=self.odds * factor)


def explain_round(context: Context, inks: Mapping[str, Ink], is_whole: bool) -> list[Explanation]:
    """One team's round, likeliest first. Only a whole one, not split over pages, has a sum."""
    parts = {field: ink for field, ink in inks.items() if field != WRITTEN_TOTAL}
    if not is_whole or not parts:
        return _unchecked(context, inks)
    total = inks[WRITTEN_TOTAL]
    totals = _options(context, total)
    ways = dict(likeliest([_options(context, ink) for ink in parts.values()]))
    ways = _solved(context, parts, ways, totals) | ways
    least = max(ways.values()) * max(totals.values()) * FAR_FETCHED
    found = []
    for way, odds in ways.items():
        values = dict(zip(parts, way, strict=True))
        score = _score(context, values)
        is_empty = not any(way) and all(ink.is_blank for ink in parts.values())
        for written, chance in ({score: total.unreadable / FIGURES} | totals).items():
            if written != score and odds * chance < least:
                continue
            is_blank = not written and total.is_blank
            if is_blank or is_empty:
                fit = NOT_PLAYED if is_blank and not any(way) else UNCHECKED
            else:
                fit = _fit(score, written, values.get(CARDS_LEFT, 0))
            found.append(
                Explanation(
                    values | {WRITTEN_TOTAL: written},
                    odds * chance * fit,
                    score=written if is_empty else score,
                    total=score if is_blank else written,
                    is_slip=not is_blank and not is_empty and written != score,
                )
            )
    return ranked(found)


def explain_game(
    context: Context, rounds: Sequence[Sequence[Explanation]], ink: Ink
) -> tuple[list[list[Explanation]], list[Explanation]]:
    """A team's rounds, if there are any, and its game total, each weighed by the other."""
    if not rounds:
        return [], _unchecked(context, {WRITTEN_TOTAL: ink})
    sums = [summed(((e.total, e.score), e.odds) for e in row) for row in rounds]
    options = _options(context, ink)
    support = [dict.fromkeys(pairs, 0.0) for pairs in sums]
    game: defaultdict[tuple[int, bool], float] = defaultdict(float)
    for way, odds in likeliest(sums):
        as_written, score = map(sum, zip(*way, strict=True))
        for written, chance in ({as_written: ink.unreadable / FIGURES} | options).items():
            # As for the checker, the game total may carry a round's slip or put it right.
            fit = 1 if written == score else _fit(as_written, written)
            is_blank = not written and ink.is_blank
            joint = odds * chance * (UNCHECKED if is_blank else fit)
            game[written, not is_blank and fit < 1] += joint
            for after, pair in zip(support, way, strict=True):
                after[pair] += joint
    weighed = [
        ranked(e.times(after[e.total, e.score] / before[e.total, e.score]) for e in row)
        for row, before, after in zip(rounds, sums, support, strict=True)
    ]
    return weighed, ranked(
        Explanation({WRITTEN_TOTAL: written}, odds, written, written, is_slip)
        for (written, is_slip), odds in game.items()
    )


def ranked(explanations: Iterable[Explanation]) -> list[Explanation]:
    """Likeliest first, with odds that add up to 1."""
    ordered = sorted(explanations, key=lambda e: -e.odds)
    kept = [e for e in ordered[:MOST_WAYS] if e.odds > ordered[0].odds * NEGLIGIBLE]
    whole = sum(e.odds for e in kept)
    return [e.times(1 / whole) for e in kept]


def likeliest(choices: Sequence[Mapping[Option, float]]) -> list[tuple[tuple[Option, ...], float]]:
    """The likeliest ways to take one option from each choice, with their odds."""
    ways: list[tuple[tuple[Option, ...], float]] = [((), 1.0)]
    for choice in choices:
        least = ways[0][1] * max(choice.values()) * NEGLIGIBLE
        longer = [
            ((*way, option), odds * chance)
            for way, odds in ways
            for option, chance in choice.items()
            if odds * chance > least
        ]
        ways = nlargest(MOST_WAYS, longer, key=itemgetter(1))
    return ways


def _options(context: Context, ink: Ink) -> dict[int, float]:
    options = {
        value: chance * (ILLEGAL if value in ink.illegal else 1)
        for value, chance in ink.chances.items()
    }
    if ink.box.kind == "points":
        options[0] += ink.unreadable / FIGURES / 2
        return options
    counts = [count for count in range(COUNTS_TRIED) if is_legal(context, ink.box, count)]
    for count in counts:
        options[count] = options.get(count, 0) + ink.unreadable / len(counts) + UNFORESEEN
    return options


def _unchecked(context: Context, inks: Mapping[str, Ink]) -> list[Explanation]:
    found = []
    for way, odds in likeliest([_options(context, ink) for ink in inks.values()]):
        values = dict(zip(inks, way, strict=True))
        total = values.get(WRITTEN_TOTAL, 0)
        found.append(Explanation(values, odds, total, total))
    return ranked(found)


def _solved(
    context: Context,
    parts: Mapping[str, Ink],
    ways: Mapping[tuple[int, ...], float],
    totals: Mapping[int, float],
) -> dict[tuple[int, ...], float]:
    """The likeliest way, with each box of cards in turn worked out from the total."""
    way, odds = next(iter(ways.items()))
    values = dict(zip(parts, way, strict=True))
    gap = max(totals, key=totals.__getitem__) - _score(context, values)
    solved = {}
    for field, sign in ((CARDS_PLAYED, 1), (CARDS_LEFT, -1)):
        ink, value = parts[field], values[field] + sign * gap
        if is_legal(context, ink.box, value):
            options = _options(context, ink)
            chance = options.get(value, 0) + ink.unreadable / FIGURES
            solved[tuple((values | {field: value}).values())] = (
                odds * chance / options[values[field]]
            )
    return solved


def _score(context: Context, values: Mapping[str, int]) -> int:
    return score_entry(context.rules, Entry(context.number, "", values))


def _fit(score: int, written: int, cards_left: int = 0) -> float:
    """The odds that players whose figures add up to this score write this total."""
    gap = written - score
    if not gap:
        return 1
    is_one_digit = len(str(abs(gap)).rstrip("0")) == 1
    # A lost carry, a line counted wrongly, or the cards left not taken off.
    if abs(gap) == 10 or (is_one_digit and gap % 50 == 0) or gap in (cards_left, 2 * cards_left):
        return COMMON_SLIP
    is_transposed = sorted(str(score)) == sorted(str(written))
    return MISCOPIED if is_one_digit or is_transposed or gap % 100 == 0 else ODD_SLIP


def summed(pairs: Iterable[tuple[Option, float]]) -> dict[Option, float]:
    sums: defaultdict[Option, float] = defaultdict(float)
    for option, odds in pairs:
        sums[option] += odds
    return sums
