"""The points that a printed rule sheet tends to leave open.

A rule set lists those on which its own sheet is unclear. The rules page marks them, and the
referee says when an answer rests on one, since the coordinator may overrule it.
"""

from typing import Literal

Reading = Literal[
    "deck",
    "three-teams",
    "one-rank",
    "smallest-meld",
    "second-book",
    "partner-opening",
    "red-threes-opening",
    "short-pile",
    "pile-opening",
    "wild-on-pile",
    "book-and-pile",
    "foot-after-discard",
    "nobody-out",
    "red-three-caught",
    "book-cards",
    "buried-cards",
    "partner-cards",
    "net-cards",
]

# A house that changes one of these keys has settled the point for itself.
SETTLED_BY: dict[Reading, str] = {
    "three-teams": "decks.three_teams",
    "smallest-meld": "melds.smallest",
    "second-book": "melds.second_book",
    "partner-opening": "opening.serves_partner",
    "short-pile": "pile.short_pile",
    "pile-opening": "pile.needs_opening",
    "foot-after-discard": "foot_waits_after_discard",
    "red-three-caught": "lines.red_threes_caught.points",
    "book-cards": "melds.book_cards_count",
    "buried-cards": "melds.buried_cards_count",
    "partner-cards": "going_out.partner_loses_cards",
}
