"""One round at a simulated table: the deal, then turns until somebody is out or the stock is."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice

from rules.cards import NATURALS, ONE_DECK, WILDS, Card
from rules.schema import RuleSet
from scoring.simulator.melding import meld
from scoring.simulator.side import Player, Side

# Players who keep taking the pile would never empty the stock, so a round stops after this.
MOST_TURNS = 600
PILE_TAKING_CHANCE = 0.5


class Table:
    def __init__(
        self,
        rules: RuleSet,
        round_number: int,
        running_scores: Sequence[int],
        rng: random.Random,
        *,
        singles: bool = False,
    ) -> None:
        self.rules, self.rng = rules, rng
        self.lays_red_threes = rules.line_meaning("red-threes-laid") is not None
        self.stock = list(Counter(ONE_DECK).elements()) * rules.decks_for(len(running_scores))
        rng.shuffle(self.stock)
        self.pile: list[Card] = []
        self.sides = [Side(rules, round_number, score) for score in running_scores]
        for side in self.sides * (1 if singles else 2):
            hand, *packets = (self._from_stock(size) for size in rules.deal.sizes(round_number))
            side.players.append(Player(Counter(hand), [packet for packet in packets if packet]))
        if rules.deal.turn_up_discard:
            self._turn_up()

    def play(self, turns: int = MOST_TURNS) -> None:
        partners = range(len(self.sides[0].players))
        seats = [(side, side.players[partner]) for partner in partners for side in self.sides]
        first = self.rng.randrange(len(seats))
        for side, player in islice(cycle(seats), first, first + turns):
            if not self._take_pile(side, player):
                if len(self.stock) < self.rules.draw:
                    return
                player.hand.update(self._from_stock(self.rules.draw))
            self._finish_turn(side, player)
            if side.went_out:
                return

    def _from_stock(self, count: int) -> list[Card]:
        return [self.stock.pop() for _ in range(min(count, len(self.stock)))]

    def _turn_up(self) -> None:
        for place, card in enumerate(self.stock):
            if card not in (*WILDS, "red3"):
                self.pile.append(self.stock.pop(place))
                return

    def _take_pile(self, side: Side, player: Player) -> bool:
        rule = self.rules.pile
        if not self.pile or not player.opened or (top := self.pile[-1]) not in NATURALS:
            return False
        count = len(self.pile) if rule.take == "all" else rule.take
        if count > len(self.pile) and not rule.short_pile:
            return False
        if top in side.melds:
            shown = 0 if rule.or_fits_meld else rule.matching_naturals
        elif side.may_start(top):
            shown = max(rule.matching_naturals, self.rules.melds.smallest - 1)
        else:
            return False
        kept = player.hand.total() + min(count, len(self.pile)) - shown - 1
        if player.hand[top] < shown or shown >= side.room(top) or kept < 2:
            return False
        if self.rng.random() >= PILE_TAKING_CHANCE:
            return False
        player.hand.update(self.pile[-count:])
        del self.pile[-count:]
        side.lay(player, top, [top] * (shown + 1))
        return True

    def _finish_turn(self, side: Side, player: Player) -> None:
        while True:
            self._lay_red_threes(side, player)
            meld(side, player)
            if player.hand.total() or not player.packets:
                break
            player.hand.update(player.packets.pop(0))
        held = player.hand.total()
        may_go_out = player.opened and side.has_books
        # A last card is kept only when the stock had nothing to replace a red three with.
        may_discard_last = may_go_out and self.rules.going_out.last_card != "melded"
        if held > 1 or (held and (player.packets or may_discard_last)):
            self._discard(side, player)
        if player.hand.total():
            return
        if player.packets:
            player.hand.update(player.packets.pop(0))
        else:
            side.went_out = may_go_out

    def _lay_red_threes(self, side: Side, player: Player) -> None:
        while self.lays_red_threes and player.hand["red3"]:
            player.hand["red3"] -= 1
            side.red_threes += 1
            player.hand.update(self._from_stock(1))

    def _discard(self, side: Side, player: Player) -> None:
        def worth_keeping(card: Card) -> float:
            if card in WILDS:
                return 100
            if card in NATURALS:
                return player.hand[card] + 2 * (card in side.melds) + self.rng.random()
            return -(card == "red3")

        card = min((card for card, count in player.hand.items() if count), key=worth_keeping)
        player.hand[card] -= 1
        self.pile.append(card)
