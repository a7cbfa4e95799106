"""Who a user is, and what they may do in each event."""

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import QuerySet

from events.models import Event, Membership, Role

COORDINATOR = "coordinator"  # the user name of a laptop's owner
GUEST_PREFIX = "guest-"  # a guest works on one event, and signs in by link


def name_of(user: User) -> str:
    return user.get_full_name() or user.username


def is_guest(user: User) -> bool:
    return user.username.startswith(GUEST_PREFIX) and not user.has_usable_password()


def role_in(event: Event, user: User | AnonymousUser) -> Role | None:
    if not isinstance(user, User):
        return None
    if user.is_superuser:
        return Role.COORDINATOR
    role = event.memberships.filter(user=user).values_list("role", flat=True).first()
    return Role(role) if role else None


def may_organise(user: User) -> bool:
    """Whether the user may make events. Guests, who are brought in by link, may not."""
    return user.is_staff or user.is_superuser


def events_run_by(user: User | None) -> QuerySet[Event]:
    """The events in which the user has a role, deleted ones included."""
    if user is None:
        return Event.with_deleted.none()
    everything = Event.with_deleted.all()
    return everything if user.is_superuser else everything.filter(memberships__user=user)


def appoint_coordinator(event: Event, user: User) -> None:
    """Whoever makes an event runs it. A superuser runs them all already."""
    if not user.is_superuser:
        Membership.objects.create(event=event, user=user, role=Role.COORDINATOR)
