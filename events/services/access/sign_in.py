"""Roles, and the one-time links that sign people in."""

import hashlib
import re
import secrets
from datetime import timedelta

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import AnonymousUser, User
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from events.errors import Refusal
from events.models import Event, Membership, Role, SignInLink
from events.services.common.changes import changing
from events.wording import tidy

LINK_LIFETIME = timedelta(hours=24)
COORDINATOR = "coordinator"
GUEST_PREFIX = "guest-"
UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"
# A guest's link is typed by hand, so its token is two groups of five: 31^10, or 49 bits.
# That is safe only under a limit on wrong tries. Other tokens have 192 bits and need none.
_LONG_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)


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
    """Those in which the user has a role, deleted ones included."""
    if user is None:
        return Event.with_deleted.none()
    everything = Event.with_deleted.all()
    return everything if user.is_superuser else everything.filter(memberships__user=user)


def coordinator_link() -> str:
    """A path that signs in the owner of this computer, who has no password to forget."""
    user, _ = User.objects.get_or_create(
        username=COORDINATOR,
        defaults={"first_name": "Coordinator", "is_superuser": True, "password": "!"},
    )
    return _link_for(user, secrets.token_urlsafe(24))


def guest_link(membership: Membership) -> str:
    """Ends any earlier link of theirs that is still unused."""
    # A link to a real account would let one event's coordinator into that account's others.
    if not is_guest(membership.user):
        raise Refusal(f"{name_of(membership.user)} has an account, and signs in with its password.")
    SignInLink.objects.filter(user=membership.user).delete()
    token = "-".join(get_random_string(5, UNMISTAKABLE) for _ in range(2))
    return _link_for(membership.user, token)


def renew_link(membership: Membership, *, by: str) -> str:
    """A device that is already signed in stays so."""
    with changing(membership.event, by=by, even_when_finalised=True) as change:
        if not Membership.objects.filter(pk=membership.pk).exists():
            raise Refusal(f"{name_of(membership.user)} no longer has access. Bring them in again.")
        change.edits(f"link of user {membership.user_id}")
        change.log(f"Made a new link for {name_of(membership.user)}")
        return guest_link(membership)


def is_guest(user: User) -> bool:
    return user.username.startswith(GUEST_PREFIX) and not user.has_usable_password()


def anyone_has_a_password() -> bool:
    accounts = User.objects.filter(is_active=True).exclude(password="")
    return accounts.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


def _link_for(user: User, token: str) -> str:
    SignInLink.objects.filter(made__lt=timezone.now() - LINK_LIFETIME).delete()
    SignInLink.objects.create(user=user, digest=_digest(token))
    return reverse("sign-in-link", args=[token])


def is_unguessable(token: str) -> bool:
    return bool(_LONG_TOKEN.fullmatch(token))


def find_link(token: str) -> SignInLink | None:
    fresh = SignInLink.objects.filter(made__gte=timezone.now() - LINK_LIFETIME)
    return fresh.filter(digest=_digest(token), user__is_active=True).first()


def use_up(link: SignInLink) -> bool:
    """False if someone else used it in the meantime."""
    deleted, _ = SignInLink.objects.filter(pk=link.pk).delete()
    return bool(deleted)


def invite(event: Event, *, name: str, role: Role, by: str) -> Membership:
    """Someone who works on this one event, signed in by link."""
    with changing(event, by=by, even_when_finalised=True) as change:
        user = User.objects.create_user(GUEST_PREFIX + secrets.token_hex(8), first_name=tidy(name))
        change.log(f"Brought in {user.first_name} as {role}")
        return Membership.objects.create(event=event, user=user, role=role)


def appoint_coordinator(event: Event, user: User) -> None:
    """Whoever makes an event runs it. A superuser runs them all already."""
    if not user.is_superuser:
        Membership.objects.create(event=event, user=user, role=Role.COORDINATOR)


def revoke(membership: Membership, *, by: str) -> None:
    with changing(membership.event, by=by, even_when_finalised=True) as change:
        SignInLink.objects.filter(user=membership.user).delete()
        membership.delete()
        change.log(f"Took away the access of {name_of(membership.user)}")


def name_of(user: User) -> str:
    return user.get_full_name() or user.username


def _digest(token: str) -> str:
    if is_unguessable(token):
        return hashlib.sha256(token.encode()).hexdigest()
    # Keyed, because whoever holds a backup could try every short token against a plain hash.
    typed = re.sub(r"[\s-]", "", token.lower())
    return salted_hmac("sign-in link", typed, algorithm="sha256").hexdigest()
