"""The rules of play that show on a sheet: opening, going out, and what only one team can have."""

from collections.abc import Iterator, Mapping

from rules.cards import Card
from rules.schema import Meaning
from scoring.checker import words
from scoring.checker.context import Boxes, Context
from scoring.checker.unwritten_books import books_lacking, likely_house_books, shows_every_card
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, Finding
from scoring.totals import books_of

CAUGHT: tuple[Meaning, ...] = ("red-threes-caught", "black-threes-caught")
THREES: dict[Card, tuple[str, tuple[Meaning, ...]]] = {
    "red3": ("red threes", ("red-threes-laid", "red-threes-caught")),
    "black3": ("black threes", ("black-threes-caught",)),
}


def team_findings(context: Context, team: str, boxes: Boxes) -> Iterator[Finding]:
    rules = context.rules
    out = rules.line_meaning("went-out") or ""
    short = books_lacking(context, boxes) if boxes.get(out) else {}
    if short and sum(short.values()) > sum(likely_house_books(context, boxes).values()):
        needed = words.books(rules.books_to_go_out(context.number))
        yield context.impossible(
            team,
            [out, *(key for key, line in rules.lines.items() if line.book in short)],
            f"Going out needs {needed}, but this {context.who} is short of {words.books(short)}.",
        )
    if context.is_spared(boxes):
        caught = [key for key, line in rules.lines.items() if line.means in CAUGHT]
        for key in (CARDS_LEFT, *caught):
            if boxes.get(key):
                lead = f"Under these rules a {context.who} that goes out loses nothing"
                yield context.impossible(
                    team,
                    [key, out],
                    f"{lead} for cards in hand, but {words.box_is(rules, boxes, key)}.",
                )
    if CARDS_NET in boxes:
        yield from _net_findings(context, team, boxes)
    elif boxes.get(CARDS_PLAYED, 0) < fewest_played(context, team, boxes):
        yield context.impossible(
            team,
            [CARDS_PLAYED],
            f"This {context.who} had to lay {words.figure(context.openings[team])} points "
            f"to open, but {words.box_is(rules, boxes, CARDS_PLAYED)}.",
        )


def table_findings(context: Context, rows: Mapping[str, Boxes]) -> Iterator[Finding]:
    rules = context.rules
    for key, line in rules.lines.items():
        if not line.one_team and line.means != "went-out":
            continue
        if (teams := sum(boxes.get(key, 0) > 0 for boxes in rows.values())) > 1:
            what = "go out" if line.means == "went-out" else f"score {words.box(rules, key)}"
            who = context.who
            message = f"Only one {who} can {what} in a round, but it is marked for {teams} {who}s."
            yield context.impossible(None, [key], message)
    for card, (name, meanings) in THREES.items():
        keys = list(filter(None, map(rules.line_meaning, meanings)))
        counts = {team: sum(boxes.get(key, 0) for key in keys) for team, boxes in rows.items()}
        if (total := sum(counts.values())) > (exist := context.supply.count(card)):
            holders = [team for team, count in counts.items() if count]
            yield context.impossible(
                holders[0] if len(holders) == 1 else None,
                sorted(keys, key=lambda key: -max(boxes.get(key, 0) for boxes in rows.values())),
                f"The {name} in this round add up to {total}, but there are only {exist} in "
                f"{words.counted(context.supply.decks, 'deck')}.",
            )


def fewest_played(context: Context, team: str, boxes: Boxes) -> int:
    """The lowest possible cards played: the opening meld, if the team surely opened."""
    if context.openings[team] > context.supply.playable_points:
        return 0  # a house whose cards score nothing must count its opening some other way
    if not shows_every_card(context, boxes):
        return 0
    has_books = books_of(context.rules, boxes).total() > 0
    has_cards_down = boxes.get(CARDS_NET, boxes.get(CARDS_PLAYED, 0)) > 0
    opened = has_books or has_cards_down or context.count(boxes, "went-out") > 0
    return context.openings[team] if opened else 0


def _net_findings(context: Context, team: str, boxes: Boxes) -> Iterator[Finding]:
    if CARDS_PLAYED in boxes and CARDS_LEFT in boxes:
        net = boxes[CARDS_PLAYED] - abs(boxes[CARDS_LEFT])
        if net != boxes[CARDS_NET] and (boxes[CARDS_PLAYED] or boxes[CARDS_LEFT]):
            yield context.impossible(
                team,
                [CARDS_NET, CARDS_PLAYED, CARDS_LEFT],
                f"The cards played less the cards left make {words.figure(net)}, "
                f"but {words.box_is(context.rules, boxes, CARDS_NET)}.",
            )
