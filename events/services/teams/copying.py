"""Entering one event's teams in its copy."""

from django.contrib.auth.models import User

from events.models import Event, Person, Team
from events.services.people.entering import keeps_people
from events.services.teams.teams import release_clashing_table


def copy_teams(event: Event, copy: Event, organiser: User | None) -> None:
    """The players are the same people if they are the copy's organiser's, and new ones if not."""
    new: list[Person] = []
    placed: set[Person] = set()

    def person_for(name: str, person: Person | None) -> Person | None:
        if not (name and keeps_people(copy)):
            return None
        is_theirs = person and person.organiser_id == (organiser and organiser.pk)
        # Someone on two teams, of which one withdrew, cannot be on both once neither has.
        if not (person and is_theirs and person not in placed and person.practice <= copy.practice):
            new.append(Person(name=name, organiser=organiser, practice=copy.practice))
            return new[-1]
        placed.add(person)
        return person

    teams = event.teams.filter(stand_in=False).select_related("person_1", "person_2")
    copies = [
        Team(
            event=copy,
            number=team.number,
            name=team.name,
            player_1=team.player_1,
            player_2=team.player_2,
            person_1=person_for(team.player_1, team.person_1),
            person_2=person_for(team.player_2, team.person_2),
            fixed_table=team.fixed_table,
        )
        for team in teams.order_by("withdrawn", "number")
    ]
    Person.objects.bulk_create(new)
    Team.objects.bulk_create(copies)
    gone = event.teams.filter(withdrawn=True, fixed_table__isnull=False).values("number")
    for team in copy.teams.filter(number__in=gone):
        if release_clashing_table(team):
            team.save()
