"""The teams that go on to a next event, and their alternates."""

from typing import Any, NamedTuple

from events.errors import Refusal
from events.files.roster_columns import EXPORTED
from events.files.spreadsheets import Rows
from events.models import Event
from events.services.common.changes import changing
from events.services.medals.entrants import subject
from events.services.standings.standings import Standing, Standings
from events.wording import counted, tidy
from scoring.qualifiers import Mark, mark_qualifiers

MOST_QUALIFIERS = 1_000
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
    def groups(self) -> list[tuple[str, list[Standing]]]:
        """Those that have any team, under their headings."""
        headings = "Qualifiers", f"Level for the {self.last_places}", "Alternates"
        groups = zip(headings, (self.through, self.level, self.alternates), strict=True)
        return [(heading, rows) for heading, rows in groups if rows]

    @property
    def last_places(self) -> str:
        return f"last {counted(self.places_left, 'qualifying place').removeprefix('1 ')}"

    @property
    def tie(self) -> str:
        """A sentence on the tie across the line. Empty if there is none."""
        if not self.level:
            return ""
        return f"{subject(self.level)} are level for the {self.last_places}."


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
    noun = "player" if event.is_club_night else "team"
    who = f"The top {noun} qualifies" if count == 1 else f"The top {count:,} {noun}s qualify"
    return f"{who} for {event.qualify_for.removesuffix('.') or 'the next event'}."


def qualifying_remark(event: Event, standings: Standings) -> str:
    """The rule, and any tie across the line. Empty if no team qualifies for anything."""
    if not (rule := qualifying_rule(event)):
        return ""
    so_far = "They are marked as things stand." * (standings.started and not event.finalised)
    return " ".join(filter(None, [rule, so_far, qualifiers_of(event, standings).tie]))


def nobody_qualifies(event: Event) -> str:
    return "Nobody qualifies" if event.is_club_night else "No team qualifies"


def qualifier_rows(qualifiers: Qualifiers) -> Rows:
    """A roster for the next event, which numbers the teams itself and leaves the alternates out."""
    groups = {"": qualifiers.through, "tied": qualifiers.level, "alternate": qualifiers.alternates}
    marked = [(row, status) for status, rows in groups.items() for row in rows]
    if any(row.goes_by_names for row, _ in marked):
        return [("player", "status"), *((row.title, status) for row, status in marked)]
    return [EXPORTED, *((None, row.name, *row.players, status) for row, status in marked)]


def qualifying_settings(
    count: int | None, alternates: int | None, qualify_for: str | None
) -> dict[str, Any]:
    """A new event's fields, for those of the three that are given."""
    for number in (count, alternates):
        if not 0 <= (number or 0) <= MOST_QUALIFIERS:
            raise Refusal(
                f"Qualifiers and alternates number from 0 to {MOST_QUALIFIERS:,}, not {number}."
            )
    if not count and (alternates or qualify_for):
        raise Refusal("Also say how many teams qualify.")
    given = {"qualifier_count": count, "alternate_count": alternates}
    return {key: n for key, n in given.items() if n is not None} | {
        "qualify_for": tidy(qualify_for or "")
    }


def set_qualifying(
    event: Event, *, qualifier_count: int, alternate_count: int, qualify_for: str, by: str
) -> None:
    """A finalised event allows it, since it moves no place, medal or prize."""
    with changing(event, by=by, even_when_finalised=True) as change:
        wanted = qualifier_count, alternate_count, tidy(qualify_for)
        if wanted != (event.qualifier_count, event.alternate_count, event.qualify_for):
            event.qualifier_count, event.alternate_count, event.qualify_for = wanted
            rule = f"{qualifying_rule(event)} Alternates: {alternate_count}."
            nobody = f"{nobody_qualifies(event)}."
            change.log("Changed who qualifies", rule if qualifier_count else nobody)
