"""Is this meld legal, and do these melds open the round?"""

from collections.abc import Sequence

from rules.cards import NATURALS, WILDS, Card, plural
from rules.referee.verdict import Verdict, no, yes
from rules.schema import BookKind, RuleSet
from rules.words import counted, figure, listed

Meld = Sequence[Card]


def rank_of(meld: Meld) -> Card | None:
    """The rank of the meld's natural cards, or None if it has only wild cards."""
    return next((card for card in meld if card not in WILDS), None)


def kind_of(meld: Meld) -> BookKind:
    if rank_of(meld) is None:
        return "wild"
    return "dirty" if any(card in WILDS for card in meld) else "clean"


def split_book(rules: RuleSet, meld: Meld) -> tuple[Meld, Meld]:
    """Splits a long meld into its book and its buried cards. Wild cards go in the book first."""
    wilds_first = sorted(meld, key=lambda card: card not in WILDS)
    return wilds_first[: rules.melds.book_size], wilds_first[rules.melds.book_size :]


def judge_meld(rules: RuleSet, meld: Meld, *, has_book: bool = False) -> Verdict:
    """`has_book`: the team has already closed a book of this rank."""
    rule, rank, kind = rules.melds, rank_of(meld), kind_of(meld)
    if threes := [card.replace("3", "-three") for card in meld if card.endswith("3")]:
        return no(rules, "Threes cannot be melded.", *threes)
    if len(ranks := [plural(card) for card in NATURALS if card in meld]) > 1:
        return no(rules, f"This mixes {listed(ranks)}.", "one-rank")
    if meld and kind == "wild" and not rules.book_line("wild"):
        return no(rules, "These are all wild cards.", "wild-meld")
    if len(meld) < rule.smallest:
        return no(rules, f"This is only {counted(len(meld), 'card')}.", "smallest-meld")
    if has_book and not rule.second_book:
        return no(rules, "The team already has a book of this rank.", "second-book")

    book, buried = split_book(rules, meld)
    if buried and rule.after_closing == "nothing":
        reason = f"This is {len(meld)} cards, and a book closes at {rule.book_size}."
        return no(rules, reason, "book", "after-closing")
    wilds = sum(card in WILDS for card in book)
    if kind == "dirty" and not rule.may_mix(len(book) - wilds, wilds):
        mix = f"{counted(wilds, 'wild card')} with {counted(len(book) - wilds, 'natural')}"
        if buried:
            return no(rules, f"The book itself would have {mix}.", "mixed-meld", "after-closing")
        return no(rules, f"This has {mix}.", "mixed-meld")

    topics = [{"clean": "one-rank", "dirty": "mixed-meld", "wild": "wild-meld"}[kind]]
    topics += ["smallest-meld"] * (len(meld) == rule.smallest) + ["second-book"] * has_book
    name = f"a {kind} {'book' if len(book) == rule.book_size else 'meld'}"
    name += f" of {plural(rank)}" if rank else ""
    if missing := rule.book_size - len(book):
        return yes(rules, f"This is {name}, {counted(missing, 'card')} short of a book.", *topics)
    if buried:
        reason = f"This is {name}, with {counted(len(buried), 'card')} over."
        if kind == "dirty":
            reason += (
                " A closed book takes only its own rank, "
                "so every wild card must have been laid before it closed."
            )
        return yes(rules, reason, *topics, "book", "after-closing")
    return yes(rules, f"This is {name}.", *topics, "book")


def judge_meld_as_laid(rules: RuleSet, meld: Meld, *, has_book: bool = False) -> Verdict:
    """Like `judge_meld`, but the cards are in the order laid, so the first ones make the book."""
    verdict, size = judge_meld(rules, meld, has_book=has_book), rules.melds.book_size
    if verdict.allowed and rank_of(meld) and any(card in WILDS for card in meld[size:]):
        reason = (
            f"The first {size} cards close the book, and a closed book takes only its own rank, "
            "never a wild card. If the wild card was laid before the book closed, "
            f"put it among the first {size}."
        )
        return no(rules, reason, "book", "after-closing")
    return verdict


def judge_opening(
    rules: RuleSet, melds: Sequence[Meld], *, round_number: int, running_score: int = 0
) -> Verdict:
    """Whether these melds, laid in one turn, open. Red threes may lie beside them."""
    laid = [meld for meld in melds if set(meld) != {"red3"}]
    topics = ["opening"]
    if len(laid) < len(melds):
        if not rules.line_meaning("red-threes-laid"):
            return no(rules, "Red threes cannot be laid down.", "red-three")
        topics.append("red-threes-opening")
    for meld in laid:
        if not (verdict := judge_meld(rules, meld)).allowed:
            reason = f"{' '.join(meld)} is not a meld. {verdict.reason}"
            return no(rules, reason, *verdict.topics)
    if not laid:
        return no(rules, "No meld is laid.", *topics)
    if any(len(meld) >= rules.melds.book_size for meld in laid):
        topics.append("opening-cards")
    points = sum(rules.card_values[card] for meld in laid for card in meld)
    needed = rules.opening_meld(round_number, running_score)
    made = f"The cards make {counted(points, 'point')}"
    if points < needed:
        short = f"{figure(needed - points)} short of the {figure(needed)}"
        return no(rules, f"{made}, {short} needed in round {round_number}.", *topics)
    return yes(rules, f"{made}, and round {round_number} needs {figure(needed)}.", *topics)
