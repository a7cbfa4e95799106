import random
from collections import Counter

import pytest

from rules.cards import ONE_DECK, WILDS
from rules.files import load_rules, preset_names
from scoring.simulator import simulate_sheet
from scoring.simulator.table import Table
from scoring.totals import rounds_played, score_entry
from tests.scoring.houses import SENIOR, house, random_house


def test_the_same_seed_gives_the_same_sheet():
    first, again, other = (simulate_sheet(SENIOR, "AB", random.Random(seed)) for seed in (1, 1, 2))

    assert first == again != other


@pytest.mark.parametrize("preset", preset_names())
def test_a_sheet_is_complete_with_true_totals_and_somebody_goes_out(preset):
    rules = load_rules(preset)

    sheet = simulate_sheet(rules, "AB", random.Random(1))

    assert rounds_played(rules, sheet) == rules.rounds
    assert all(e.boxes["written_total"] == score_entry(rules, e) for e in sheet.entries)
    assert any(entry.boxes["went_out"] for entry in sheet.entries)


def test_time_called_before_the_first_turn_leaves_every_card_in_hand():
    sheet = simulate_sheet(SENIOR, "AB", random.Random(1), turns=range(1))

    assert {entry.boxes["cards_played"] for entry in sheet.entries} == {0}


@pytest.mark.parametrize("teams", ["A", "ABC", "ABCD"])
def test_a_table_that_the_rules_do_not_have_is_refused(teams):
    with pytest.raises(ValueError, match=f"no table of {len(teams)} teams"):
        simulate_sheet(house(decks={"three_teams": 0}), teams, random.Random(1))


def test_every_card_is_somewhere_and_every_meld_is_legal():
    for seed in range(200):
        rng = random.Random(seed)
        rules = random_house(rng) if seed % 4 else SENIOR
        table = Table(rules, 1, [0, 0], rng)
        table.play()

        cards = Counter(table.stock + table.pile)
        for side in table.sides:
            assert_legal(rules, side)
            cards.update(side.buried + ["red3"] * side.red_threes)
            for holder in (*side.players, *side.books, *side.melds.values()):
                cards.update(holder.cards)
        assert cards == {card: count * rules.decks.two_teams for card, count in ONE_DECK.items()}
        assert sum(side.went_out for side in table.sides) <= 1


def assert_legal(rules, side):
    melds = rules.melds
    assert all(len(book.cards) == melds.book_size for book in side.books)
    assert all(melds.smallest <= len(m.cards) < melds.book_size for m in side.melds.values())
    assert set(side.buried) <= {book.rank for book in side.books}
    for meld in (*side.books, *side.melds.values()):
        naturals = [card for card in meld.cards if card not in WILDS]
        wilds = len(meld.cards) - len(naturals)
        assert set(naturals) == {meld.rank} - {None}
        if naturals:
            assert wilds <= len(naturals) - (melds.wilds == "fewer-than-naturals")
            assert melds.most_wilds is None or wilds <= melds.most_wilds
    if side.went_out:
        made = Counter(book.kind for book in side.books)
        assert made >= Counter(rules.books_to_go_out(1))
        assert any(not player.cards for player in side.players)
