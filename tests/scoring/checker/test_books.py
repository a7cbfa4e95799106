import random
from itertools import combinations_with_replacement, product

from rules.cards import NATURALS
from scoring.checker.books import Books, fewest_points
from scoring.checker.supply import supply_of
from tests.scoring.houses import SENIOR, house


def fewest_by_trying_everything(rules, decks, books):
    size, values = rules.melds.book_size, rules.card_values
    wilds = sorted([values["2"]] * 4 * decks + [values["joker"]] * 2 * decks)
    mixes = [count for count in range(1, size) if count < size - count]
    sums = []
    for clean, dirty, mix in product(
        combinations_with_replacement(NATURALS, books.clean),
        combinations_with_replacement(NATURALS, books.dirty),
        product(mixes, repeat=books.dirty),
    ):
        cards = [*clean] * size
        for rank, count in zip(dirty, mix, strict=True):
            cards += [rank] * (size - count)
        used = sum(mix) + books.wild * size
        if used <= len(wilds) and all(cards.count(rank) <= 4 * decks for rank in clean + dirty):
            sums.append(sum(values[card] for card in cards) + sum(wilds[:used]))
    return min(sums, default=None)


def test_the_search_finds_the_cheapest_cards():
    rng = random.Random(1)
    for _ in range(40):
        values = {card: rng.choice([0, 5, 10, 20, 50]) for card in SENIOR.card_values}
        rules = house(card_values=values, melds={"book_size": rng.randint(4, 7)})
        decks, dirty = rng.randint(1, 3), rng.randint(0, 2)
        books = Books(clean=rng.randint(0, 3 - dirty), dirty=dirty, wild=rng.randint(0, 1))

        found = fewest_points(supply_of(rules, decks), books)

        assert found == fewest_by_trying_everything(rules, decks, books), (values, decks, books)
