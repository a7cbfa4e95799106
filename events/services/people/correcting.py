"""What correcting the names on a team does to its people.

A new spelling is the same person, and a different name is someone else. The stored name follows the
spelling only while this is the person's one event.
"""

from collections.abc import Sequence

from events.models import Person, Team
from events.near_names import is_near
from events.services.common.changes import inside_change
from events.services.people.appearances import appearances
from events.services.people.entering import Player, people_for_teams, team_people, teams_by_person


@inside_change
def people_after_correction(team: Team, players: Sequence[Player]) -> list[Person | None]:
    """Call it before the team is saved."""
    unplaced = dict(enumerate(zip(team.players, (team.person_1, team.person_2), strict=False)))
    people: dict[int, Person | None] = {}
    for is_same in (_is_chosen, _has_the_name, _is_respelled):
        for place, player in enumerate(players):
            # The two may have changed places, but each is tried in their own first.
            for old in sorted(unplaced, key=lambda old: old != place):
                if place not in people and is_same(team, player, *unplaced[old]):
                    name, person = unplaced.pop(old)
                    people[place] = person
                    if person and player.name != name:
                        _respell(team, person, name, player.name)
    others = [place for place in range(len(players)) if place not in people]
    found = people_for_teams(team.event, [players[place] for place in others])
    people.update(zip(others, found, strict=True))
    return [people[place] for place in range(len(players))]


def _is_chosen(team: Team, player: Player, name: str, person: Person | None) -> bool:
    return player.chosen is not None and player.chosen == person


def _has_the_name(team: Team, player: Player, name: str, person: Person | None) -> bool:
    return player.chosen is None and player.name == name


def _is_respelled(team: Team, player: Player, name: str, person: Person | None) -> bool:
    if player.chosen or not person or not is_near(player.name, name):
        return False
    season = team.event.season
    others = season.members.filter(name=player.name) if season else ()
    playing = teams_by_person(team.event).keys() | {each.pk for each in team_people(team)}
    return all(member.pk in playing for member in others)  # or else it names that member


def _respell(team: Team, person: Person, old: str, new: str) -> None:
    events = {at.event for at in appearances([person])[person.pk]}
    if person.name == old and events <= {team.event_id} and person.practice >= team.event.practice:
        person.name = new
        person.save(update_fields=["name"])
