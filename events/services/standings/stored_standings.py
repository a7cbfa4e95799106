"""The standings as an award keeps them, so that no later change to the ranking moves them."""

from collections.abc import Iterable
from typing import Any

from events.models import Award
from scoring.ranking import Placing
from scoring.records import GameScore, Record

FIGURES = ("team", "points", "wins", "ties", "losses", "spread", "best_game")


def for_storing(placings: Iterable[Placing]) -> list[dict[str, Any]]:
    """JSON values, in the shape of `event_schema.Placing`."""
    return [
        {name: getattr(placing.record, name) for name in FIGURES}
        | {
            "place": placing.place,
            "earns": placing.medal,
            "shared": placing.shared,
            "ahead_on": placing.ahead_on,
            "games": [list(score) for score in placing.record.games],
        }
        for placing in placings
    ]


def stored_placings(award: Award) -> list[Placing]:
    return [
        Placing(
            row["place"],
            Record(
                **{name: row[name] for name in FIGURES},
                games=[GameScore(*score) for score in row["games"]],
            ),
            row["earns"],
            row["shared"],
            row["ahead_on"],
        )
        for row in award.standings or ()
    ]
