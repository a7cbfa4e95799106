"""A season's members and guests, and adding someone who has not played yet."""

from django.db.models import Q, QuerySet

from events.models import Person, Season, Substitution, Team
from events.services.people.entering import checked_name
from events.services.people.finding import near_matches, search_people
from events.services.people.ownership import people_of
from events.services.seasons.seasons import changing_season

MOST_FOUND = 10


def people_known(season: Season) -> QuerySet[Person]:
    """Whom the season's organiser may choose from."""
    return people_of(season.organiser, with_practice=season.practice)


def guests_of(season: Season) -> QuerySet[Person]:
    """Those who are entered in any of its nights, and are not members."""
    teams = Team.objects.filter(event__in=season.events.all())
    replaced = Substitution.objects.filter(team__in=teams).values("replaced_person")
    entered = Q(pk__in=teams.values("person_1")) | Q(pk__in=teams.values("person_2"))
    return Person.objects.filter(entered | Q(pk__in=replaced)).exclude(seasons=season)


def may_be_meant(season: Season, typed: str) -> list[Person]:
    """Stored people with a name like this one, or with it as a part of theirs."""
    known, name = people_known(season), checked_name(typed)
    found = [*near_matches(known, name), *search_people(known, name, MOST_FOUND)]
    return list(dict.fromkeys(found))


def add_new_member(season: Season, typed: str) -> Person:
    """Stores a new person, even if another has the same name."""
    with changing_season(season) as change:
        person = season.members.create(
            name=checked_name(typed), organiser=season.organiser, practice=season.practice
        )
        change.log(f"{person} joined {season}")
    return person
