"""Deciding who is meant by the names entered in an event."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from events.errors import Refusal
from events.models import Event, Person, Season, Team
from events.models.event import new_version
from events.models.person import NAME_LENGTH
from events.services.common.changes import inside_change
from events.services.people.appearances import people_in
from events.services.people.ownership import organiser_of, people_of
from events.wording import tidy


class Player(NamedTuple):
    name: str
    chosen: Person | None = None  # from the stored people, by the coordinator


class SharedName(Refusal):
    """Only the coordinator can say which of several members is meant."""

    def __init__(self, name: str, members: list[Person], season: Season) -> None:
        self.name, self.members = name, members
        super().__init__(
            f"{len(members)} members of {season.name} are called {name}. Add that player by hand, "
            "choosing the right one from the list, or rename one under People on the start page."
        )


@inside_change
def people_named(
    event: Event,
    names: Sequence[str],
    *,
    as_guests: bool = False,
    besides: Collection[Person] = (),
) -> list[Person]:
    """A different person for each name, none of whom is in the event yet or among `besides`.

    In a season, a name that exactly matches one member is that member, and a new name joins unless
    `as_guests`. Outside a season every name is a new person.
    """
    taken = people_in(event) | {person.pk for person in besides}
    return _named(event, names, taken, as_guests=as_guests)


@inside_change
def people_for_teams(event: Event, players: Sequence[Player]) -> list[Person | None]:
    """As `people_named`, for places on fixed teams.

    Someone who waits for a partner, was replaced, or whose team withdrew is free to take one.
    """
    chosen = [player.chosen for player in players if player.chosen]
    require_free(event, chosen)
    if not keeps_people(event):
        return [player.chosen for player in players]
    names = [player.name for player in players if not player.chosen]
    taken = teams_by_person(event).keys() | {person.pk for person in chosen}
    named = iter(_named(event, names, taken, as_guests=False))
    people = [player.chosen or next(named) for player in players]
    return [*people]


@inside_change
def stop_waiting(event: Event, teams: Sequence[Team]) -> None:
    """Takes these teams' people off the list of those who wait for a partner."""
    team_of = {person: team for team in teams for person in (team.person_1_id, team.person_2_id)}
    for waiting in event.waiting_players.exclude(person=None):
        if waiting.person_id in team_of:
            waiting.team = team_of[waiting.person_id]
            waiting.save()


def keeps_people(event: Event) -> bool:
    """A game at home or a practice of fixed teams has only names, so it fills no list of people."""
    return bool(event.season_id) or event.is_club_night or not (event.practice or event.at_home)


def teams_by_person(event: Event) -> dict[int, int]:
    """The number of each person's team, for teams that have not withdrawn."""
    teams = event.teams.filter(withdrawn=False).values_list("number", "person_1", "person_2")
    return {person: number for number, *people in teams for person in people if person}


def require_free(event: Event, people: Sequence[Person]) -> None:
    """Refuses anyone who is named twice, is on a team already, or is not the organiser's."""
    if not people:
        return
    known = set(people_of(organiser_of(event), with_practice=True).values_list("pk", flat=True))
    teams, seen = teams_by_person(event), set()
    for person in people:
        if person.pk not in known:
            raise Refusal("That person is no longer in the list. Type the name again.")
        if person.pk in seen:
            raise Refusal(f"{person} is chosen twice. Choose someone else for one of the places.")
        if person.pk in teams:
            raise Refusal(
                f"{person} is on team {teams[person.pk]}, and nobody plays for two teams. "
                "Replace them on that team first, or withdraw it."
            )
        seen.add(person.pk)


def team_people(team: Team) -> list[Person]:
    return [person for person in (team.person_1, team.person_2) if person]


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("A person needs a name. Type one.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"“{name[:30]}…” is longer than {NAME_LENGTH} letters. Shorten it.")
    return name


def _named(event: Event, names: Sequence[str], taken: set[int], *, as_guests: bool) -> list[Person]:
    members = _members_by_name(event, taken)
    organiser = organiser_of(event)
    people = []
    for name in map(checked_name, names):
        found = members.pop(name, [])
        if event.season and len(found) > 1:
            raise SharedName(name, found, event.season)
        people += found or [Person(name=name, organiser=organiser, practice=event.practice)]
    new = Person.objects.bulk_create([person for person in people if person.pk is None])
    if event.season and new and not as_guests:
        event.season.members.add(*new)
        Season.objects.filter(pk=event.season.pk).update(version=new_version())
    return people


def _members_by_name(event: Event, taken: set[int]) -> dict[str, list[Person]]:
    members: dict[str, list[Person]] = defaultdict(list)
    if event.season:
        # Under the season's lock, so that two nights do not each add the same newcomer.
        season = Season.objects.select_for_update(no_key=True).get(pk=event.season.pk)
        for member in season.members.all():
            if member.pk not in taken:
                members[member.name].append(member)
    return members
