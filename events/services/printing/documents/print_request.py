"""The request for a document, and the lists of teams that several documents share."""

from typing import NamedTuple

from events.errors import Refusal
from events.models import Event, Team
from events.printing.content import Values
from events.services.seating.seating_lists import SeatedTeam, SeatingList


class PrintRequest(NamedTuple):
    event: Event
    site: str  # where QR codes lead
    seating_list: SeatingList | None = None  # for a document of one game

    @property
    def seated(self) -> SeatingList:
        if self.seating_list is None:
            raise Refusal(
                "No game is seated yet. Seat game 1 first, or print the blank scoresheets."
            )
        return self.seating_list


def expected_teams(event: Event) -> list[Team]:
    if teams := list(event.teams.filter(withdrawn=False, stand_in=False)):
        return teams
    raise Refusal("There are no teams to print yet. Add them on the Teams page.")


def team_values(team: Team | SeatedTeam) -> Values:
    return {"number": team.number, "name": team.name, "players": team.players}
