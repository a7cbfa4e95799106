"""A simulated game, written down as its players would write it."""

import random
from collections import Counter
from collections.abc import Sequence

from rules.schema import Line, RuleSet
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL, Entry, Sheet
from scoring.simulator.side import Side
from scoring.simulator.table import MOST_TURNS, Table
from scoring.totals import score_entry

# How often a team earns a line that the cards do not decide, such as a perfect cut.
HOUSE_LINE_CHANCE = 0.1


def simulate_sheet(
    rules: RuleSet,
    teams: Sequence[str],
    rng: random.Random,
    *,
    turns: range | None = None,
    singles: bool = False,
) -> Sheet:
    """A complete legal sheet with true written totals. The same seed gives the same sheet.

    With `turns`, time is called in each round after a number of turns drawn from it.
    With `singles`, each team is one player.
    """
    if len(teams) not in (2, 3) or not rules.decks_for(len(teams)):
        raise ValueError(f"{rules.name} has no table of {len(teams)} teams.")
    scores = dict.fromkeys(teams, 0)
    entries = []
    for number in range(1, rules.rounds + 1):
        table = Table(rules, number, list(scores.values()), rng, singles=singles)
        table.play(rng.choice(turns) if turns else MOST_TURNS)
        for team, boxes in zip(teams, write_down(table), strict=True):
            score = score_entry(rules, Entry(number, team, boxes))
            entries.append(Entry(number, team, boxes | {WRITTEN_TOTAL: score}))
            scores[team] += score
    return Sheet(tuple(teams), tuple(entries))


def write_down(table: Table) -> list[dict[str, int]]:
    """Each team's boxes, for the cards as they lie."""
    rows: list[dict[str, int]] = []
    for side in table.sides:
        taken = {key for row in rows for key, count in row.items() if count}
        counts = _line_counts(table.rules, side, taken, table.rng)
        rows.append(counts | _card_boxes(table.rules, side))
    return rows


def _line_counts(rules: RuleSet, side: Side, taken: set[str], rng: random.Random) -> dict[str, int]:
    counts = dict.fromkeys(rules.lines, 0)

    def add_one(key: str, line: Line) -> bool:
        has_room = counts[key] != line.limit and not (line.one_team and key in taken)
        counts[key] += has_room
        return has_room

    special_first = sorted(rules.lines.items(), key=lambda item: item[1].rank is None)
    for book in side.books:
        for key, line in special_first:
            if line.book == book.kind and line.rank in (None, book.rank) and add_one(key, line):
                break
    held = Counter(side.cards_caught)
    meant = {
        "went-out": int(side.went_out),
        "red-threes-laid": side.red_threes,
        "red-threes-caught": held["red3"],
        "black-threes-caught": held["black3"],
    }
    for key, line in rules.lines.items():
        if line.means:
            earned = meant[line.means]
        else:
            earned = not line.book and rng.random() < HOUSE_LINE_CHANCE
        for _ in range(earned):
            add_one(key, line)
    return counts


def _card_boxes(rules: RuleSet, side: Side) -> dict[str, int]:
    melds = [*side.melds.values(), *(side.books if rules.melds.book_cards_count else ())]
    played = [card for meld in melds for card in meld.cards]
    played += side.buried if rules.melds.buried_cards_count else []
    scored_by_lines = {"red3", "black3"} if rules.line_meaning("black-threes-caught") else {"red3"}
    left = [card for card in side.cards_caught if card not in scored_by_lines]
    return {
        CARDS_PLAYED: sum(rules.card_values[card] for card in played),
        CARDS_LEFT: sum(rules.card_values[card] for card in left),
    }
