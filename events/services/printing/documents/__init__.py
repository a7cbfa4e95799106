"""What each document shows, gathered from the event. One entry in `KINDS` is one document."""

from collections.abc import Callable
from typing import NamedTuple

from events.models import Event
from events.printing.content import Part
from events.services.printing.documents import certificates, hall, pack, results, scoresheets
from events.services.printing.documents.print_request import PrintRequest


class Kind(NamedTuple):
    title: str
    about: str
    parts: Callable[[PrintRequest], list[Part]]
    of_one_game: bool = False
    urgent: bool = False  # a hall is waiting for it, so it goes ahead of any long job


KINDS = {
    "night-before": Kind(
        "Night-before pack",
        "For a hall with no printer: every document that can be known ahead, with spares.",
        pack.night_before,
    ),
    "check-in": Kind("Check-in list", "Players by surname, with a box to tick.", hall.check_in),
    "team-cards": Kind(
        "Team cards", "One for each team, with its schedule and team code.", hall.team_cards
    ),
    "table-numbers": Kind(
        "Table numbers", "Fold each in half, and it stands up.", hall.table_numbers
    ),
    "rules": Kind("Rules summary", "One page. Print a copy for each table.", hall.rules),
    "blank-scoresheets": Kind(
        "Blank scoresheets", "Print as many copies as you need.", scoresheets.blank
    ),
    "tally": Kind("Tally form", "To keep score by hand if the laptop fails.", pack.tally),
    "scoresheets": Kind(
        "Scoresheets", "One for each table, filled in.", scoresheets.filled, of_one_game=True
    ),
    "seating": Kind("Seating", "By surname and by table.", hall.seating, of_one_game=True),
    "standings": Kind("Standings", "To pin on the wall.", results.standings),
    "medals": Kind(
        "Medal report",
        "The podium, standings, tie-breaks and rulings, for you to sign.",
        results.medal_report,
        urgent=True,
    ),
    "certificates": Kind(
        "Medal certificates",
        "One for each medallist and prize winner.",
        certificates.medal,
        urgent=True,
    ),
    "participation": Kind(
        "Participation certificates", "One for every player.", certificates.participation
    ),
}
CLUB_NIGHT_KINDS = KINDS | {
    "team-cards": KINDS["team-cards"]._replace(
        title="Player cards", about="One for each person, with their tables, partners and code."
    )
}


def kinds_of(event: Event) -> dict[str, Kind]:
    return CLUB_NIGHT_KINDS if event.is_club_night else KINDS
