"""What to call the teams on a sheet: "team 7", or on a club night the people themselves."""

from collections.abc import Iterable

from django.utils.text import capfirst

from events.models import Event, Table, Team
from events.wording import listed
from scoring.sheet import Sheet


class Names:
    """Takes a team as a sheet names it, or by its number. Any not given go by their numbers."""

    do_not_call_in_templates = True

    def __init__(self, teams: Iterable[Team] = ()) -> None:
        self.people = {str(team.number): team for team in teams if team.goes_by_names}

    def add(self, side: Team) -> None:
        self.people[str(side.number)] = side

    @property
    def noun(self) -> str:
        return "side" if self.people else "team"

    def __call__(self, team: object) -> str:
        return self.people[str(team)].title if str(team) in self.people else f"team {team}"

    def heading(self, team: object) -> str:
        return self(team) if str(team) in self.people else capfirst(self(team))

    def listed(self, teams: Iterable[object]) -> str:
        teams = list(teams)
        if self.people:
            return listed(map(self, teams))
        return f"team{'s' * (len(teams) != 1)} {listed(teams)}"

    def saying(self, team: object, singular: str, plural: str) -> str:
        """The team with its verb: "team 7 has", "Ann Lee has", or "Ann Lee & Bob Ray have"."""
        people = self.people.get(str(team))
        return f"{self(team)} {plural if people and people.player_2 else singular}"

    def are_singles(self, sheet: Sheet) -> bool:
        """Whether the sheet's teams are single players."""
        return any(not self.people[team].player_2 for team in sheet.teams if team in self.people)


BY_NUMBER = Names()


def names_at(table: Table) -> Names:
    return Names(seat.team for seat in table.seats.all())


def names_in(event: Event, *sheets: Sheet) -> Names:
    """The names on these sheets, or with none given, on any of the event's."""
    if not event.is_club_night:
        return BY_NUMBER
    teams = Team.with_sides.filter(event=event)
    numbers = {team for sheet in sheets for team in sheet.teams if team.isdecimal()}
    return Names(teams.filter(number__in=numbers) if sheets else teams)
