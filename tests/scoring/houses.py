"""Rule sets for the scoring tests: small changes to a preset, and whole ones drawn at random."""

from rules.cards import CARDS, NATURALS
from rules.files import load_rules
from rules.schema import RuleSet

SENIOR = load_rules("senior-games")
SIX_DECK = load_rules("six-deck")


def house(base=SENIOR, **changes):
    return RuleSet.model_validate(_merged(base.model_dump(), changes))


def _merged(base, changes):
    return base | {
        key: _merged(base[key], value) if isinstance(base.get(key), dict) else value
        for key, value in changes.items()
    }


def random_house(rng):
    """Anything that the schema takes, however little sense it makes as a club's rules."""

    def maybe(chance=0.5):
        return rng.random() < chance

    def by_round(*choices):
        return rng.choices(choices, k=rng.randint(1, 3)) if maybe(0.3) else rng.choice(choices)

    lines = _random_lines(rng, maybe, by_round)
    kinds = sorted({line["book"] for line in lines.values() if "book" in line})
    decks = rng.choice([2, 3, 4, 5, 6, 8])
    values = rng.choice([None, None, (0, 5, 10, 20, 50), (1, 2, 3, 7, 25), (10,), (0,)])
    steps = [{"score": score, "points": rng.choice([15, 90, 150])} for score in (0, 1500, 3000)]
    return RuleSet.model_validate(
        {
            "name": "Drawn at random",
            "rounds": rng.randint(1, 3),
            "draw": rng.randint(1, 3),
            "decks": {"two_teams": decks, "three_teams": rng.choice([0, decks, decks + 2])},
            "deal": {
                "hand": by_round(7, 11, 15),
                "foot": by_round(0, 9, 13),
                "knee": by_round(0, 0, 7),
                "turn_up_discard": maybe(),
            },
            "opening": {
                "points": by_round(0, 30, 50, 120),
                "by_score": steps if maybe(0.3) else [],
                "serves_partner": maybe(0.8),
            },
            "melds": {
                "smallest": rng.randint(2, 4),
                "book_size": rng.choice([4, 5, 6, 7, 7, 8, 10]),
                "wilds": rng.choice(["fewer-than-naturals", "up-to-naturals"]),
                "most_wilds": rng.choice([None, None, 0, 1, 2]),
                "after_closing": rng.choice(["bury", "bank", "nothing"]),
                "second_book": maybe(0.7),
                "book_cards_count": maybe(0.7),
                "buried_cards_count": maybe(0.7),
            },
            "pile": {
                "take": rng.choice([1, 5, 7, "all"]),
                "short_pile": maybe(),
                "matching_naturals": rng.randint(0, 3),
                "or_fits_meld": maybe(),
            },
            "going_out": {
                "books": {kind: by_round(0, 1, 1, 2) for kind in kinds},
                "last_card": rng.choice(["either", "discarded", "melded"]),
                "partner_loses_cards": maybe(0.8),
            },
            "card_values": {card: rng.choice(values) for card in CARDS if card != "red3"}
            if values
            else SENIOR.card_values,
            "lines": lines,
        }
    )


def _random_lines(rng, maybe, by_round):
    offered = {
        "clean": (0.95, {"book": "clean"}),
        "dirty": (0.9, {"book": "dirty"}),
        "wild": (0.5, {"book": "wild"}),
        "special": (0.4, {"book": rng.choice(["clean", "dirty"]), "rank": rng.choice(NATURALS)}),
        "sevens": (0.3, {"rank": "7"}),
        "cut": (0.3, {"kind": "yes-no", "one_team": maybe()}),
        "laid": (0.5, {"means": "red-threes-laid"}),
        "caught": (0.7, {"means": "red-threes-caught"}),
        "black": (0.3, {"means": "black-threes-caught"}),
        "out": (0.9, {"means": "went-out", "kind": "yes-no", "one_team": maybe()}),
    }
    lines = {}
    for key, (chance, meaning) in offered.items():
        if maybe(chance):
            line = lines[key] = {"label": key, "points": by_round(-300, 0, 7, 100, 500), **meaning}
            if maybe(0.1):
                line["max"] = rng.randint(1, 3)
            if maybe(0.05):
                line["one_team"] = True
            if maybe(0.15):
                line["bonus"] = {"at": rng.randint(1, 4), "points": rng.choice([-50, 333])}
            if maybe(0.15):
                line["only_if"] = rng.choice(["has-books", "went-out", "opened"])
                line["otherwise"] = rng.choice([0, -100, 11])
    return lines
