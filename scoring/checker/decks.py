"""Whether the decks hold the cards that a round needs, for each team and for all together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from scoring.checker import words
from scoring.checker.books import Books, can_make, fewest_points
from scoring.checker.ceiling import most_points
from scoring.checker.context import Boxes, Context
from scoring.checker.last_digits import can_make_exactly
from scoring.checker.play import fewest_played
from scoring.checker.unwritten_books import may_hide_books
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, Finding

Fault = tuple[list[str], str] | None  # the boxes concerned, and a clause that says why


@dataclass(frozen=True)
class Claim:
    """The cards that one team says it had. For a net figure, the smallest that fit it."""

    team: str
    boxes: Boxes
    books: Books
    played: int
    left: int
    may_hide_books: bool
    is_net: bool = False


def deck_findings(context: Context, rows: Mapping[str, Boxes]) -> Iterator[Finding]:
    """A finding for each team that fails alone, and one if the others fail together."""
    claims = []
    for team, boxes in rows.items():
        claim = _claim(context, team, boxes)
        if finding := _check(context, [claim], []):
            yield finding
        else:
            claims.append(claim)
    if len(claims) < 2:
        return
    for size in range(len(claims), 0, -1):
        for group in combinations(claims, size):
            others = [claim for claim in claims if claim not in group]
            if finding := _check(context, group, others):
                yield finding
                return


def _claim(context: Context, team: str, boxes: Boxes) -> Claim:
    books, hides = Books.written(context.rules, boxes), may_hide_books(context, boxes)
    if CARDS_NET not in boxes:
        left = abs(boxes.get(CARDS_LEFT, 0))
        return Claim(team, boxes, books, boxes.get(CARDS_PLAYED, 0), left, hides)
    played = max(0, boxes[CARDS_NET], fewest_played(context, team, boxes))
    if context.rules.melds.book_cards_count:
        played = max(played, fewest_points(context.supply, books) or 0)
    return Claim(team, boxes, books, played, played - boxes[CARDS_NET], hides, is_net=True)


def _check(context: Context, group: Sequence[Claim], others: Sequence[Claim]) -> Finding | None:
    books = sum((claim.books for claim in group[1:]), group[0].books)
    fault = (
        _books_fault(context, group, books)
        or _too_few_points(context, group, books, others)
        or _too_many_points(context, group, books)
        or _too_many_played(context, group, books, others)
    )
    if not fault:
        return None
    fields, message = fault
    if len(group) == 1:
        return context.impossible(group[0].team, fields, f"{message[0].upper()}{message[1:]}.")
    who = f"{'two of ' if others else ''}the {context.who}s"
    return context.impossible(None, fields, f"For {who} together, {message}.")


def _books_fault(context: Context, group: Sequence[Claim], books: Books) -> Fault:
    supply = context.supply
    if can_make(supply, books, supply.points):
        return None
    decks = words.counted(supply.decks, "deck")
    if (wilds := books.wilds_needed(supply)) > len(supply.wilds):
        return _book_fields(context, group, ("wild", "dirty")), (
            f"{words.books({'dirty': books.dirty, 'wild': books.wild})} need at least {wilds} "
            f"wild cards, but there are only {len(supply.wilds)} in {decks}"
        )
    once = "" if supply.melds.second_book else ", with no second book of a rank"
    message = f"{books} cannot be made from the cards in {decks}{once}"
    return _book_fields(context, group), message


def _too_few_points(
    context: Context, group: Sequence[Claim], books: Books, others: Sequence[Claim]
) -> Fault:
    if not context.rules.melds.book_cards_count or any(claim.is_net for claim in group):
        return None
    supply, played = context.supply, sum(claim.played for claim in group)
    if not can_make(supply, books, played):
        written = group[0].boxes if len(group) == 1 else {CARDS_PLAYED: played}
        return [CARDS_PLAYED, *_book_fields(context, group)], (
            f"{books} hold{'s' if books.total == 1 else ''} at least "
            f"{words.figure(fewest_points(supply, books) or 0)} points of cards, "
            f"but {words.written(written, CARDS_PLAYED)}"
        )
    if can_make_exactly(supply, books, played, (c.played for c in others if not c.is_net)):
        return None
    beside = " beside the other cards on the table" if others else ""
    return [CARDS_PLAYED, *_book_fields(context, group)], (
        f"with {books}, the cards played cannot come to exactly {words.figure(played)}{beside}"
    )


def _too_many_points(context: Context, group: Sequence[Claim], books: Books) -> Fault:
    supply = context.supply
    points = sum(claim.played + claim.left for claim in group)
    what = "the cards played and left"
    if not context.rules.melds.book_cards_count:
        if can_make(supply, books, supply.points - points):
            return None
        points += fewest_points(supply, books) or 0
        what = "the cards in books, played and left"
    if points <= supply.points:
        return None
    exact = context.rules.melds.book_cards_count and not any(claim.is_net for claim in group)
    return _card_fields(group), (
        f"{what} come to {'' if exact else 'at least '}{words.figure(points)}, but all the cards "
        f"in {words.counted(supply.decks, 'deck')} are worth only {words.figure(supply.points)}"
    )


def _too_many_played(
    context: Context, group: Sequence[Claim], books: Books, others: Sequence[Claim]
) -> Fault:
    supply, played = context.supply, sum(claim.played for claim in group)
    if any(claim.may_hide_books for claim in group):
        most = supply.playable_points
    else:
        wilds_elsewhere = sum(claim.books.wilds_needed(supply) for claim in others)
        most = most_points(supply, books, wilds_elsewhere)
    if not context.rules.melds.book_cards_count and not can_make(supply, books, most - played):
        most -= fewest_points(supply, books) or 0
    if played <= most:
        return None
    fields = dict.fromkeys(CARDS_NET if claim.is_net else CARDS_PLAYED for claim in group)
    return [*fields, *_book_fields(context, group)], (
        f"with {books}, the cards played can be worth "
        f"{words.figure(most)} at most, not {words.figure(played)}"
    )


def _book_fields(
    context: Context, group: Sequence[Claim], kinds: Sequence[str] = ("wild", "clean", "dirty")
) -> list[str]:
    """The book boxes that are filled in, those whose kind is likeliest at fault first."""
    return [
        key
        for kind in kinds
        for key, line in context.rules.lines.items()
        if line.book == kind and any(claim.boxes.get(key) for claim in group)
    ]


def _card_fields(group: Sequence[Claim]) -> list[str]:
    """The card boxes that are filled in, the largest figure first."""
    largest = {
        key: max(abs(claim.boxes.get(key, 0)) for claim in group)
        for key in (CARDS_PLAYED, CARDS_LEFT, CARDS_NET)
    }
    return sorted((key for key in largest if largest[key]), key=lambda key: -largest[key])
