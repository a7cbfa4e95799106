"""Finds the keys of a rule file that are valid alone but contradict each other."""

import re
from collections.abc import Iterator

from rules.cards import CARDS, DECK_SIZE, NATURALS, ONE_DECK, WILDS
from rules.problems import Problem, shown
from rules.schema import MOST_LINES, Line, RuleSet, in_round
from rules.words import books, counted

LINE_KEY = re.compile(r"[a-z][a-z0-9_]{0,29}")
RESERVED_KEYS = {
    # The other columns of a sheet file
    "game", "table", "round", "team", "status", "total",
    "cards_played", "cards_left", "cards_net", "written_total", "plays_for",
    # A template would take these for the methods of a mapping
    "items", "keys", "values",
}  # fmt: skip


def find_contradictions(rules: RuleSet) -> list[Problem]:
    if not 1 <= len(rules.lines) <= MOST_LINES:
        fault = f"must hold from 1 to {MOST_LINES} scoring lines, not {len(rules.lines)}."
        return [Problem("lines", fault)]
    if problems := list(_line_keys(rules)):
        return problems
    for key, line in rules.lines.items():
        faults = (*_within_line(rules, line), *_between_lines(rules, key))
        problems += (Problem(f"lines.{key}.{part}", fault) for part, fault in faults)
    return [*problems, *_cards(rules), *_deal(rules), *_going_out(rules)]


def key_for(label: str) -> str:
    """A usable line key, made from any words."""
    words = re.sub(r"[^a-z0-9]+", "_", label.lower()).strip("_")
    usable = LINE_KEY.match(words) and words not in RESERVED_KEYS
    return (words if usable else f"line_{words}")[:26].strip("_")


def _line_keys(rules: RuleSet) -> Iterator[Problem]:
    for key in rules.lines:
        if key in RESERVED_KEYS:
            fault = "has a key that the scoresheet uses for something else."
        elif not LINE_KEY.fullmatch(key):
            fault = "needs a key of up to 30 small letters, digits and _, starting with a letter."
        else:
            continue
        yield Problem(f"lines.{shown(key)}", f"{fault} Try lines.{key_for(key)}.")


def _within_line(rules: RuleSet, line: Line) -> Iterator[tuple[str, str]]:
    most = 1 if line.kind == "yes-no" else line.max
    if line.book and line.means:
        yield "means", "cannot be given for a line that counts books."
    if line.rank and line.book not in ("clean", "dirty"):
        yield "rank", "can be given only for a line that counts clean or dirty books."
    if line.kind == "yes-no" and (line.max or 0) > 1:
        yield "max", "cannot be above 1 for a line that is a yes or a no."
    if line.bonus and most is not None and line.bonus.at > most:
        yield "bonus.at", f"can never be reached, as this line's count is {most} at most."
    if line.otherwise and not line.only_if:
        yield "otherwise", "needs a condition (only_if) to say when it applies."
    if line.only_if == "went-out" and not rules.line_meaning("went-out"):
        yield "only_if", "depends on going out, but no line records who went out."
    if line.book == "dirty" and rules.melds.most_wilds == 0:
        yield "book", "cannot be dirty, as a meld may hold no wild cards (melds.most_wilds)."


def _between_lines(rules: RuleSet, key: str) -> Iterator[tuple[str, str]]:
    line = rules.lines[key]
    for earlier_key, earlier in rules.lines.items():
        if earlier_key == key:
            return
        if earlier.label.casefold() == line.label.casefold():
            yield "label", f"is the same as another line's, “{earlier.label}”. Tell them apart."
        if line.means and earlier.means == line.means:
            yield "means", f"is already counted by “{earlier.label}”. Keep one of the two."
        if line.rank and (earlier.book, earlier.rank) == (line.book, line.rank):
            yield "rank", f"is already counted by “{earlier.label}”. Keep one of the two."


def _cards(rules: RuleSet) -> Iterator[Problem]:
    if "red3" in rules.card_values:
        yield Problem(
            "card_values.red3", "cannot be given. Red threes score on lines of their own."
        )
    for card in CARDS:
        if card != "red3" and card not in rules.card_values:
            yield Problem(f"card_values.{card}", "is missing. Every card needs a value.")
    if rules.melds.smallest > rules.melds.book_size:
        fault = f"cannot be more than the {rules.melds.book_size} cards of a book."
        yield Problem("melds.smallest", fault)
    scores = [step.score for step in rules.opening.by_score]
    if len(set(scores)) < len(scores):
        yield Problem("opening.by_score", "gives the same score twice. Keep one of the two.")


def _deal(rules: RuleSet) -> Iterator[Problem]:
    rounds = range(1, rules.rounds + 1)
    for name, size in (("hand", rules.deal.hand), ("foot", rules.deal.foot)):
        if not all(in_round(size, number) for number in rounds):
            yield Problem(f"deal.{name}", "must be at least 1 card in every round.")
    each = max(sum(rules.deal.sizes(number)) for number in rounds)
    for key, teams in (("two_teams", 2), ("three_teams", 3)):
        decks, dealt = rules.decks_for(teams), each * teams * 2
        if decks and dealt + rules.deal.turn_up_discard + rules.draw > decks * DECK_SIZE:
            yield Problem(
                f"decks.{key}",
                f"gives {decks * DECK_SIZE} cards, but the deal (deal.hand, deal.foot and "
                f"deal.knee) takes {dealt:,} and must leave a stock. Add decks or deal fewer.",
            )


def _going_out(rules: RuleSet) -> Iterator[Problem]:
    needs = [rules.books_to_go_out(number) for number in range(1, rules.rounds + 1)]
    counted_kinds = {line.book for line in rules.lines.values()}
    for kind in rules.going_out.books:
        if kind not in counted_kinds and any(kind in need for need in needs):
            fault = f"asks for {kind} books, but no line counts them. Make it 0, or add the line."
            yield Problem(f"going_out.books.{kind}", fault)
    size = rules.melds.book_size
    decks = min(filter(None, (rules.decks.two_teams, rules.decks.three_teams)))
    wilds, per_rank = decks * sum(ONE_DECK[card] for card in WILDS), decks * ONE_DECK["A"]
    for need in needs:
        clean, dirty, wild = (need.get(kind, 0) for kind in ("clean", "dirty", "wild"))
        if (
            wild * size + dirty > wilds
            or clean > len(NATURALS) * (per_rank // size)
            or (clean + dirty + wild) * size > wilds + len(NATURALS) * per_rank
            or (clean + dirty > len(NATURALS) and not rules.melds.second_book)
        ):
            fault = f"asks for {books(need)}, which no team can make from {counted(decks, 'deck')}."
            yield Problem("going_out.books", fault)
            return
