"""The teams that go on to a next event, and their alternates."""

from typing import NamedTuple

from events.models import Event
from events.services.standings.standings import Standing, Standings
from events.wording import counted, numbered
from scoring.qualifiers import Mark, mark_qualifiers

MARK_LABELS: dict[Mark, str] = {
    "qualifies": "Qualifies",
    "level": "Level on the line",
    "alternate": "Alternate",
}


class Qualifiers(NamedTuple):
    through: list[Standing]
    level: list[Standing]  # they share a place that lies across the line
    alternates: list[Standing]
    places_left: int  # for the level teams

    @property
    def tie(self) -> str:
        """A sentence on the tie across the line. Empty if there is none."""
        if not self.level:
            return ""
        teams = numbered("team", (row.team for row in self.level)).capitalize()
        places = counted(self.places_left, "qualifying place").removeprefix("1 ")
        return f"{teams} are level for the last {places}."


def qualifier_marks(event: Event, standings: Standings) -> dict[int, Mark]:
    """By team number, best first. As with medals, a team must have played and not withdrawn."""
    rows = (row for row in standings.finalised_rows if row.played and not row.withdrawn)
    places = ((row.team, row.place) for row in rows)
    return mark_qualifiers(places, event.qualifier_count, event.alternate_count)


def qualifiers_of(event: Event, standings: Standings) -> Qualifiers:
    marks = qualifier_marks(event, standings)
    through, level, alternates = (
        [row for row in standings.finalised_rows if marks.get(row.team) == mark]
        for mark in MARK_LABELS
    )
    return Qualifiers(through, level, alternates, event.qualifier_count - len(through))


def qualifying_rule(event: Event) -> str:
    """Such as "The top 4 teams qualify for the State Games." Empty if none qualify."""
    if not (count := event.qualifier_count):
        return ""
    who = "The top team qualifies" if count == 1 else f"The top {count:,} teams qualify"
    return f"{who} for {event.qualify_for.removesuffix('.') or 'the next event'}."
