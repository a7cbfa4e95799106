"""Whose turn it is to sit out, or to play at an odd table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from events.pairing.partners import weights
from events.pairing.partners.night import Night, NightSeating
from events.pairing.partners.room import Kind, odd_turns

WHOLE_TURN = 10_000  # shares are counted in parts of this, so that they stay integers


def turns_taken(games: Iterable[NightSeating], *kinds: Kind) -> Counter[int]:
    return Counter(person for game in games for kind in kinds for person in odd_turns(game)[kind])


def ranks(night: Night, kind: Kind) -> dict[int, int]:
    """Each person's rank for an odd place of this kind. The lowest go first."""
    again = turns_taken(night.history, *([] if kind.has_partners else [kind]))
    odd_tables = [] if kind is Kind.OUT else [Kind.SINGLES, Kind.THREE_PAIRS]
    odd = turns_taken(night.history, *odd_tables)
    attended = Counter(person for game in night.history for person in game.people)
    over = _over_their_share(night.earlier, kind)
    # Three pairs is hardly a hardship. Counting it in whole turns leaves a choice of opponents.
    grain = WHOLE_TURN if kind.has_partners else 1
    return {
        person: weights.TURN_AGAIN * again[person]
        + weights.ODD_TABLE_AGAIN * odd[person]
        + weights.LATE_TURN * (len(night.history) - attended[person])
        + weights.SEASON_TURN * ((over[person] + grain // 2) // grain * grain)
        for person in night.by_lot
    }


def _over_their_share(games: Sequence[NightSeating], kind: Kind) -> Counter[int]:
    """Each person's turns, less an even share of those in the games that they came to.

    A bare count would give a newcomer every turn until they had caught up with the regulars.
    """
    over: Counter[int] = Counter()
    for game in games:
        if takers := odd_turns(game)[kind]:
            people = game.people
            share = WHOLE_TURN * len(takers) // len(people)
            for person in people:
                over[person] -= share
            for person in takers:
                over[person] += WHOLE_TURN
    return over
