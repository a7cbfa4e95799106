"""Checks on a total that was written with no other boxes."""

from collections.abc import Iterator
from math import gcd, inf

from rules.schema import Line, RuleSet
from scoring.checker import words
from scoring.checker.boxes import limit_by_cards
from scoring.checker.supply import Supply
from scoring.sheet import WRITTEN_TOTAL, Entry, Finding


def bare_total_findings(
    rules: RuleSet, supply: Supply, entry: Entry, who: str
) -> Iterator[Finding]:
    total = entry.boxes[WRITTEN_TOTAL]
    rounds = range(1, rules.rounds + 1) if entry.round is None else [entry.round]
    lines = rules.lines.values()
    worths = (worth for line in lines for number in rounds for worth in _worths(line, number))
    step = gcd(supply.step, *worths, *(line.bonus.points for line in lines if line.bonus))
    reach = sum(_reach(rules, supply, number, -1 if total < 0 else 1) for number in rounds)
    if abs(total) > min(reach, words.LARGEST_FIGURE):
        span = "game" if entry.round is None else "round"
        verb = "lose" if total < 0 else "score"
        fault = f"no {who} can {verb} that much in one {span}"
    elif step and total % step:
        fault = f"every score under these rules is a multiple of {step}"
    else:
        return
    message = f"The total cannot be {words.figure(total)}, as {fault}."
    yield Finding("impossible", entry.round, entry.team, (WRITTEN_TOTAL,), message)


def _worths(line: Line, number: int) -> list[int]:
    return [line.points_in(number), *([line.otherwise] if line.only_if else [])]


def _reach(rules: RuleSet, supply: Supply, number: int, sign: int) -> float:
    """A bound on how far above zero one round can score, or below it if `sign` is negative."""
    reach: float = supply.points
    books: list[int] = []
    for line in rules.lines.values():
        each = max(sign * worth for worth in _worths(line, number))
        reach += max(0, sign * line.bonus.points) if line.bonus else 0
        if each <= 0:
            continue
        limits = [n for n in (line.limit, limit_by_cards(supply, line)) if n is not None]
        if not limits:
            return inf
        if line.book:
            books += [each] * min(limits)
        else:
            reach += each * min(limits)
    return reach + sum(sorted(books)[::-1][: len(supply.playable) // rules.melds.book_size])
