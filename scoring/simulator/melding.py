"""What a simulated player lays down in a turn. The play is legal and plain, never clever."""

from rules.cards import NATURALS, WILDS, Card
from scoring.simulator.side import Player, Side


def meld(side: Side, player: Player) -> None:
    """Open if the hand allows it, then lay whatever is worth laying."""
    if not player.opened and not _open(side, player):
        return
    _lay_naturals(side, player)
    if _wilds(player):
        _lay_wilds(side, player)
    if not player.packets and side.rules.going_out.last_card == "melded" and side.has_books:
        _meld_out(side, player)


def _spare(side: Side, player: Player) -> int:
    """How many cards may be laid. A player who cannot go out keeps one, and one to discard."""
    held, last_card = player.hand.total(), side.rules.going_out.last_card
    if player.packets:
        return held
    if last_card == "melded" or not side.has_books:
        return held - 2
    return held - (last_card == "discarded")


def _wilds(player: Player) -> list[Card]:
    """The wild cards in the hand, jokers first."""
    return [wild for wild in reversed(WILDS) for _ in range(player.hand[wild])]


def _open(side: Side, player: Player) -> bool:
    rules, wilds = side.rules, _wilds(player)
    values, smallest = rules.card_values, rules.melds.smallest
    plan: list[tuple[Card, list[Card]]] = []
    points = 0
    for rank in sorted(NATURALS, key=lambda rank: -player.hand[rank]):
        naturals = min(player.hand[rank], rules.melds.book_size)
        if naturals < 2 or not side.may_start(rank):
            continue
        cards: list[Card] = [rank] * naturals
        if naturals < smallest:
            short = smallest - naturals
            if points >= side.opening or len(wilds) < short or not side.may_mix(naturals, short):
                continue
            cards, wilds = cards + wilds[:short], wilds[short:]
        plan.append((rank, cards))
        points += sum(values[card] for card in cards)
    for first, cards in plan:
        naturals = cards.count(first)
        while wilds and points < side.opening and side.may_mix(naturals, len(cards) - naturals + 1):
            cards.append(wilds.pop(0))
            points += values[cards[-1]]
    laid = sum(len(cards) for _, cards in plan)
    if not plan or points < side.opening or laid > _spare(side, player):
        return False
    for first, cards in plan:
        side.lay(player, first, cards)
    for opener in side.players if rules.opening.serves_partner else [player]:
        opener.opened = True
    return True


def _lay_naturals(side: Side, player: Player) -> None:
    hand, smallest = player.hand, side.rules.melds.smallest
    for rank in NATURALS:
        while hand.get(rank) and (count := min(hand[rank], _spare(side, player))) > 0:
            if rank in side.melds or (count >= smallest and side.may_start(rank)):
                side.lay(player, rank, [rank] * min(count, side.room(rank)))
            elif side.may_bury(rank):
                side.bury(player, rank, count)
            else:
                break


def _lay_wilds(side: Side, player: Player) -> None:
    smallest = side.rules.melds.smallest
    if None in side.melds or side.lacks("wild"):
        wilds = _wilds(player)[: max(0, min(_spare(side, player), side.room(None)))]
        if wilds and (None in side.melds or (len(wilds) >= smallest and side.may_start(None))):
            side.lay(player, None, wilds)
        if side.lacks("wild") and player.hand.total() > smallest + 1:
            return
    # Wild cards are kept for closing books, unless the player holds almost nothing else.
    stuck = player.hand.total() - len(_wilds(player)) <= 2
    for pile in sorted(side.melds.values(), key=lambda pile: (not pile.wilds, -len(pile.cards))):
        wilds = _wilds(player)[: max(0, _spare(side, player))]
        if not wilds:
            return
        if pile.rank is None:
            continue
        naturals, room = len(pile.cards) - pile.wilds, side.room(pile.rank)
        wanted = pile.wilds or side.lacks("dirty") or not side.lacks("clean")
        if wanted and room <= len(wilds) and side.may_mix(naturals, pile.wilds + room):
            side.lay(player, pile.rank, wilds[:room])
        elif stuck and side.may_mix(naturals, pile.wilds + 1):
            side.lay(player, pile.rank, wilds[:1])


def _meld_out(side: Side, player: Player) -> None:
    """Lay the last cards, if every one of them has a place."""
    held = +player.hand
    if all(
        side.may_bury(rank) or (rank in side.melds and count <= side.room(rank))
        for rank, count in held.items()
    ):
        for rank, count in held.items():
            if side.may_bury(rank):
                side.bury(player, rank, count)
            else:
                side.lay(player, rank, [rank] * count)
