"""Totals that lie far from the rest of the field's, such as 51,060 typed for 15,060.

A total alone cannot be checked against its books and cards, but it can be compared.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

from rules.schema import RuleSet
from scoring.checker.supply import supply_of
from scoring.sheet import Sheet
from scoring.totals import rounds_played, score_entry, score_sheet

# The standard deviation of simulated totals: a game's as a share of par or, where books are cheap,
# a round's as a share of all the cards' value.
SPREAD_OF_PAR, SPREAD_OF_CARDS = 0.16, 0.33
ENOUGH_TO_MEASURE = 8  # with fewer totals, the field's own spread is mostly chance
GAME_DEVIATIONS, ROUND_DEVIATIONS = 3.5, 4
SINGLES_SPREAD = 2  # times that of pairs, as what singles score turns on how many decks they use


class Usual(NamedTuple):
    """What a whole game's total is expected to be."""

    total: int
    spread: float  # a standard deviation

    def is_far(self, total: int, *, single: bool = False) -> bool:
        """A single's total is never too low: nothing says what singles usually score."""
        if single:
            return total - self.total > GAME_DEVIATIONS * SINGLES_SPREAD * self.spread
        return abs(total - self.total) > GAME_DEVIATIONS * self.spread


class FarTotal(NamedTuple):
    team: str
    round: int | None  # None for the whole game
    total: int
    usual: int


def par(rules: RuleSet, round_number: int) -> int:
    """A good round: the books that going out needs, and half of the cards."""
    books = sum(
        count * rules.lines[key].points_in(round_number)
        for kind, count in rules.books_to_go_out(round_number).items()
        if (key := rules.book_line(kind))
    )
    return max(1, books + _all_cards(rules) // 2)


def game_par(rules: RuleSet) -> int:
    return sum(par(rules, number) for number in range(1, rules.rounds + 1))


def usual_among(rules: RuleSet, field: Sequence[int]) -> Usual:
    """Par counts as one more total, so that the day's first sheet has something to go by.

    Medians, so that a slip which is already saved does not make the next one look ordinary.
    """
    totals = [game_par(rules), *field]
    middle = median(totals)
    by_cards = SPREAD_OF_CARDS * _all_cards(rules) * sqrt(rules.rounds)
    spread = max(SPREAD_OF_PAR * max(totals[0], abs(middle)), by_cards)
    if len(field) >= ENOUGH_TO_MEASURE:
        # 1.48 turns a median deviation into a standard one.
        spread = max(spread, 1.48 * median(abs(total - middle) for total in field))
    return Usual(round(middle), spread * sqrt(1 + 1 / len(totals)))


def far_totals(
    rules: RuleSet, sheet: Sheet, field: Sequence[int], *, singles: bool = False
) -> Iterator[FarTotal]:
    """The sheet's totals that stand alone and are far from `field`, other tables' whole games."""
    if len(sheet.playing) < 2:
        return
    is_whole = not sheet.stopped and rounds_played(rules, sheet) is not None
    totals = score_sheet(rules, sheet)
    for team in filter(sheet.has_unchecked_total, sheet.playing):
        if singles:
            if (usual := usual_among(rules, field)).is_far(totals[team], single=True):
                yield FarTotal(team, None, totals[team], usual.total)
            continue
        opponents = [totals[other] for other in sheet.playing if other != team and is_whole]
        usual = usual_among(rules, [*field, *opponents])
        total = totals[team]
        # People score less than par, so a low total must also be far below a real one.
        can_be_low = is_whole and usual._replace(total=max([*field, *opponents])).is_far(total)
        if rounds := list(_high_rounds(rules, sheet, team, usual)):
            yield from rounds
        elif usual.is_far(total) and (total > usual.total or can_be_low):
            # A slip at one side of a table makes the other look far too, if few sheets are in.
            alone = usual_among(rules, field)
            if not any(map(alone.is_far, opponents)) or alone.is_far(total):
                yield FarTotal(team, None, total, usual.total)


def _high_rounds(rules: RuleSet, sheet: Sheet, team: str, usual: Usual) -> Iterator[FarTotal]:
    """A low round is not questioned: a team can be caught with its foot unplayed."""
    for entry in sheet.entries:
        if entry.team == team and entry.round and entry.is_total_only:
            expected = usual.total * par(rules, entry.round) // game_par(rules)
            total = score_entry(rules, entry)
            if total > expected + ROUND_DEVIATIONS * usual.spread / sqrt(rules.rounds):
                yield FarTotal(team, entry.round, total, expected)


def _all_cards(rules: RuleSet) -> int:
    return supply_of(rules, rules.decks.two_teams).points
