"""Choosing each box's value from what its ink may say, and deciding what to ask about."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import prod

from reading import layout
from reading.explanations import Explanation, explain_game, explain_round, ranked, summed
from reading.layout import Box
from reading.meanings import Ink, Texts, ink_of
from reading.network import CROSS, TICK
from reading.readings import BoxReading, Doubt, SheetReading
from rules.schema import RuleSet
from scoring.checker import check_sheet
from scoring.checker.context import Context
from scoring.checker.supply import supply_of
from scoring.sheet import WRITTEN_TOTAL, Entry, Sheet

Row = tuple[int | None, int]  # a round, or None for the game total, and a side

SURE = 0.99  # a value less likely than this, all things considered, is asked about
SURE_IN_A_SLIP = 0.97  # there, the mismatch already sends a person to the paper
CLEAR = 0.003  # a value with less than this share of the ink's first choice is never taken
RELUCTANCE = 0.04  # to override the ink: in a close call, the players' slip is shown
FINDING_ODDS = {"impossible": 0.02, "unusual": 0.3}
MOST_CHECKED = 8  # explanations of a row that the checker is asked about
MOST_ALTERNATIVES = 3


def choose(
    rules: RuleSet,
    teams: int,
    texts: Mapping[Box, Texts],
    is_short: bool = False,
    *,
    singles: bool = False,
) -> SheetReading:
    """`texts` holds every box of some pages of a sheet. A short sheet has only totals."""
    supply = supply_of(rules, rules.decks_for(teams) or rules.decks_for(2))

    def context(number: int | None) -> Context:
        return Context(rules, supply, number or 1, {}, teams, singles)

    inks: defaultdict[Row, dict[str, Ink]] = defaultdict(dict)
    for box in texts:
        ink = ink_of(context(box.round), box, texts[box], _is_rival_marked(box, texts))
        inks[box.round, box.side][box.field] = ink
    fields = len(layout.fields(rules))
    whole = {row for row in inks if is_short or len(inks[row]) == fields}
    rows = {row: explain_round(context(row[0]), inks[row], row in whole) for row in inks if row[0]}
    for row in sorted(whole & rows.keys(), key=lambda row: -rows[row][0].odds):
        table = {other: rows[other][0] for other in whole if other[0] == row[0]}
        rows[row] = _checked(context(row[0]), row, rows[row], table)
    for side in range(teams):
        if total := inks.get((None, side)):
            own = [(number, side) for number in range(1, rules.rounds + 1)]
            # Rounds on another page, or left blank beside a lone total, say nothing of the total.
            if not whole.issuperset(own) or not any(
                any(rows[row][0].values.values()) for row in own
            ):
                own = []
            rounds = [rows[row] for row in own]
            weighed, rows[None, side] = explain_game(context(None), rounds, total[WRITTEN_TOTAL])
            rows.update(zip(own, weighed, strict=True))
    read = {box: reading for row in inks for box, reading in _decided(inks[row], rows[row])}
    return SheetReading(tuple(read[box] for box in texts))


def _is_rival_marked(box: Box, texts: Mapping[Box, Texts]) -> bool:
    """A cross by itself means yes, but beside another team's tick or cross it means no."""
    return box.kind == "tick" and any(
        texts[other].get(TICK, 0) + texts[other].get(CROSS, 0) > 0.5
        for other in texts
        if (other.round, other.field) == (box.round, box.field) and other.side != box.side
    )


def _checked(
    context: Context,
    row: Row,
    explanations: list[Explanation],
    table: Mapping[Row, Explanation],
) -> list[Explanation]:
    """Weighed by what the checker says of each, beside the other teams' likeliest boxes."""

    def odds(explanation: Explanation) -> float:
        entries = []
        for (number, side), each in {**table, row: explanation}.items():
            boxes = {field: value for field, value in each.values.items() if value}
            if len(boxes) > 1:
                boxes.pop(WRITTEN_TOTAL, None)  # the sum has been weighed already
            entries.append(Entry(number, str(side), boxes))
        sheet = Sheet(tuple(map(str, range(context.teams))), tuple(entries))
        findings = check_sheet(context.rules, sheet, singles=context.singles)
        return prod(FINDING_ODDS.get(level, 1) for level in {f.level for f in findings})

    factors = [odds(explanations[0])]
    # A rival matters only if it could now cast doubt on the first.
    least = explanations[0].odds * factors[0] * (1 - SURE) / 10
    factors += [odds(rival) for rival in explanations[1:MOST_CHECKED] if rival.odds > least]
    factors += [factors[0]] * (len(explanations) - len(factors))
    return ranked(e.times(factor) for e, factor in zip(explanations, factors, strict=True))


def _decided(
    inks: Mapping[str, Ink], explanations: list[Explanation]
) -> Iterator[tuple[Box, BoxReading]]:
    def merit(explanation: Explanation) -> float:
        values = explanation.values
        return explanation.odds * prod(_freedom(inks[field], values[field]) for field in inks)

    best = max(explanations, key=merit)
    # If every likely explanation overrides clear ink, the ink stands and is asked about.
    values = best.values if merit(best) else {key: ink.first or 0 for key, ink in inks.items()}
    is_slip = best.is_slip or not merit(best)
    for field, ink in inks.items():
        value = values[field]
        chances = summed((e.values[field], e.odds) for e in explanations)
        doubt = _doubt(ink, value, chances.get(value, 0), is_slip)
        others = sorted(chances, key=lambda other: -chances[other])
        others = [other for other in others if chances[other] > (1 - SURE) / 10]
        if ink.first is not None and ink.first not in others:
            others.insert(0, ink.first)
        alternatives = [_shown(ink, other) for other in others if doubt and other != value]
        yield (
            ink.box,
            BoxReading(
                ink.box.side,
                ink.box.round,
                field,
                _shown(ink, value),
                doubt,
                tuple(alternatives[:MOST_ALTERNATIVES]),
            ),
        )


def _freedom(ink: Ink, value: int) -> float:
    """How readily the ink gives way to this value."""
    if ink.first is None:
        return 1 if ink.favourite in (None, value) else RELUCTANCE
    if value == ink.first or (ink.first in ink.illegal and value == ink.favourite):
        return 1
    chance = ink.chances.get(value, 0) + ink.unreadable / 10
    return RELUCTANCE if chance >= CLEAR * max(ink.chances.values()) else 0


def _doubt(ink: Ink, value: int, chance: float, is_slip: bool) -> Doubt | None:
    if ink.flaw:
        return ink.flaw
    if value != ink.first:
        return "by-sum"
    if value in ink.illegal:
        return "unclear"
    if chance >= (SURE_IN_A_SLIP if is_slip else SURE):
        return None
    if value in ink.as_points:
        return "points"
    return "mismatch" if is_slip else "unclear"


def _shown(ink: Ink, value: int) -> int | None:
    return None if not value and (ink.is_blank or ink.first is None) else value
