"""May this player take the discard pile, and how many cards?"""

from collections.abc import Sequence

from rules.cards import THREES, WILDS, Card, plural
from rules.referee.melds import Meld, judge_meld, judge_opening, rank_of
from rules.referee.verdict import Verdict, no, yes
from rules.schema import RuleSet
from rules.words import counted


def judge_pile(
    rules: RuleSet,
    *,
    top: Card,
    pile_size: int,
    opened: bool,
    from_hand: Sequence[Meld] = (),
    on_table: Sequence[Meld] = (),
    round_number: int = 1,
    running_score: int = 0,
) -> Verdict:
    """`from_hand` is what the player shows, and `on_table` the team's melds and books."""
    rule = rules.pile
    wanted = pile_size if rule.take == "all" else rule.take
    if pile_size < 1:
        return no(rules, "There is no pile to take.", "pile-cards")
    if top == "black3" and rule.black_three_blocks:
        return no(rules, "A black three is on top.", "black-three-blocks")
    if top in THREES:
        return no(rules, "A three cannot be played.", "top-card", top.replace("3", "-three"))
    if not opened and rule.needs_opening:
        return no(rules, "The player has not opened yet.", "pile-opening")

    if top in WILDS:
        claim = _judge_wild_on_top(rules, top, on_table)
    else:
        claim = _judge_natural_on_top(rules, top, from_hand, on_table)
    if not claim.allowed:
        return claim
    if pile_size < wanted and not rule.short_pile:
        return no(rules, f"The pile has only {counted(pile_size, 'card')}.", "short-pile")
    reason, topics = claim.reason, claim.topics + ["short-pile"] * (pile_size < wanted)
    if not opened:
        melds = _with_top(top, from_hand)
        opening = judge_opening(
            rules, melds, round_number=round_number, running_score=running_score
        )
        if not opening.allowed:
            reason = f"The player would not open, even with the top card. {opening.reason}"
            return no(rules, reason, "pile-opening", *opening.topics)
        reason += f" With the top card the player opens. {opening.reason}"
        topics += ["pile-opening", *opening.topics]
    reason = f"Take {counted(min(wanted, pile_size), 'card')}, counting the top one. {reason}"
    return yes(rules, reason, "pile-cards", *topics)


def _judge_natural_on_top(
    rules: RuleSet, top: Card, from_hand: Sequence[Meld], on_table: Sequence[Meld]
) -> Verdict:
    """Whether a natural on top is matched as the rules ask, and has somewhere to go."""
    rule = rules.pile
    own_rank = [meld for meld in on_table if rank_of(meld) == top]
    has_book = any(len(meld) >= rules.melds.book_size for meld in own_rank)
    fits = any(_fits(rules, top, meld) for meld in own_rank)
    if fits and (rule.or_fits_meld or not rule.matching_naturals):
        reason = f"The top card fits the team's meld of {plural(top)}."
        return yes(rules, reason, "pile-match", "top-card")
    held = sum(meld.count(top) for meld in from_hand)
    shows = f"The player shows {counted(held, 'matching natural')}"
    if held < rule.matching_naturals:
        no_meld = f", and the team has no open meld of {plural(top)}" * rule.or_fits_meld
        return no(rules, f"{shows}{no_meld}.", "pile-match", *["book-and-pile"] * has_book)
    if not fits and not (has_book and rules.melds.after_closing != "nothing"):
        new_meld = next(meld for meld in _with_top(top, from_hand) if top in meld)
        naturals = [top] * min(held + 1, rules.melds.book_size)
        verdicts = [judge_meld(rules, meld, has_book=has_book) for meld in (new_meld, naturals)]
        if not any(verdict.allowed for verdict in verdicts):
            reason = f"The top card would make no meld. {verdicts[0].reason}"
            return no(rules, reason, "top-card", *verdicts[0].topics)
    return yes(rules, f"{shows}.", "pile-match", "top-card")


def _judge_wild_on_top(rules: RuleSet, top: Card, on_table: Sequence[Meld]) -> Verdict:
    if rules.pile.matching_naturals and not rules.pile.or_fits_meld:
        return no(rules, "A wild card is on top, and no naturals match it.", "wild-on-pile")
    if any(_fits(rules, top, meld) for meld in on_table):
        return yes(rules, "The wild card fits one of the team's melds.", "wild-on-pile", "top-card")
    return no(rules, "The wild card on top fits none of the team's melds.", "wild-on-pile")


def _fits(rules: RuleSet, card: Card, meld: Meld) -> bool:
    return len(meld) < rules.melds.book_size and judge_meld(rules, [*meld, card]).allowed


def _with_top(top: Card, from_hand: Sequence[Meld]) -> list[Meld]:
    """The player's melds, with the top card added to the first one of its rank."""
    melds = list(from_hand)
    rank = rank_of([top])
    place = next((place for place, meld in enumerate(melds) if rank_of(meld) == rank), None)
    if place is None:
        return [[top], *melds]
    melds[place] = [top, *melds[place]]
    return melds
