"""Whose people are whose. On a hosted site each organiser has their own."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from events.models import Event, Person, Role
from events.services.access.roles import is_guest


def as_organiser(user: User) -> User | None:
    """The value of `organiser` for what this user makes. The owner's is None, as a command's is."""
    return None if user.is_superuser else user


def organiser_of(event: Event) -> User | None:
    """The organiser of the event's season, or else whoever made the event."""
    if event.season:
        return event.season.organiser
    coordinators = event.memberships.filter(role=Role.COORDINATOR).select_related("user")
    maker = next((each.user for each in coordinators if not is_guest(each.user)), None)
    return maker and as_organiser(maker)


def people_of(organiser: User | None, *, with_practice: bool = False) -> QuerySet[Person]:
    people = Person.objects.filter(organiser=organiser, merged_into=None)
    return people if with_practice else people.filter(practice=False)


def people_offered(event: Event, user: User) -> QuerySet[Person]:
    """Whom this user may find and choose for the event. A guest who helps to run it gets nobody."""
    organiser = organiser_of(event)
    if not (user.is_superuser or user == organiser):
        return Person.objects.none()
    return people_of(organiser, with_practice=event.practice)
