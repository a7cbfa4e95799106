"""What is asked for, and what several documents read."""

from typing import NamedTuple

from events.errors import Refusal
from events.models import Event, Team
from events.printing.content import Values
from events.services.seating.seating_lists import Chart, SeatedTeam


class Order(NamedTuple):
    event: Event
    site: str  # where QR codes lead
    chart: Chart | None = None  # for a document of one game

    @property
    def seated(self) -> Chart:
        if self.chart is None:
            raise Refusal(
                "No game is seated yet. Seat game 1 first, or print the blank scoresheets."
            )
        return self.chart


def expected_teams(event: Event) -> list[Team]:
    if teams := list(event.teams.filter(withdrawn=False, stand_in=False)):
        return teams
    raise Refusal("There are no teams to print yet. Add them on the Teams page.")


def team_values(team: Team | SeatedTeam) -> Values:
    return {"number": team.number, "name": team.name, "players": team.players}
