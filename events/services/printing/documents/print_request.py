"""The request for a document, and the lists of teams that several documents share."""

from typing import NamedTuple

from events.errors import Refusal
from events.models import Event, Team
from events.printing.content import Values
from events.services.seating.draws import entrants
from events.services.seating.seating_lists import SeatedTeam, SeatingList
from events.services.standings.standings import standings_of
from events.wording import surname_key

NOBODY_YET = "There is nobody to print yet. Tick or add people on Who came."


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
    if teams := list(entrants(event)):
        return teams
    raise Refusal("There are no teams to print yet. Add them on the Teams page.")


def people_who_came(event: Event) -> list[Team]:
    """A club night's people, by surname. As in its standings, each is ticked or had a seat."""
    came = {row.team for row in standings_of(event).rows}
    people = (person for person in event.teams.all() if person.number in came)
    return sorted(people, key=lambda person: surname_key(person.title))


def expected_people(event: Event) -> list[str]:
    """The names of those who came and, until a game is seated, of the season's other members."""
    came = people_who_came(event)
    names = [person.title for person in came]
    if event.season and not event.games.filter(published=True).exists():
        here = {person.person_1_id for person in came}
        names += (member.name for member in event.season.members.all() if member.pk not in here)
    if not names:
        raise Refusal(NOBODY_YET)
    return sorted(names, key=surname_key)


def team_values(team: Team | SeatedTeam) -> Values:
    return {"number": team.number, "name": team.name, "players": team.players}
