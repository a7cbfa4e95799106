"""Bringing guests in to work on one event, and taking their access away."""

import secrets

from django.contrib.auth.models import User

from events.errors import Refusal
from events.models import Event, Membership, Role, SignInLink
from events.services.access.roles import GUEST_PREFIX, name_of
from events.services.access.sign_in_links import guest_link
from events.services.common.changes import changing
from events.wording import tidy


def invite(event: Event, *, name: str, role: Role, by: str) -> Membership:
    """Creates a guest with a role in this event. `guest_link` then signs them in."""
    with changing(event, by=by, even_when_finalised=True) as change:
        user = User.objects.create_user(GUEST_PREFIX + secrets.token_hex(8), first_name=tidy(name))
        change.log(f"Brought in {user.first_name} as {role}")
        return Membership.objects.create(event=event, user=user, role=role)


def renew_link(membership: Membership, *, by: str) -> str:
    """Returns the path of a new link. Devices that are already signed in stay signed in."""
    with changing(membership.event, by=by, even_when_finalised=True) as change:
        if not Membership.objects.filter(pk=membership.pk).exists():
            raise Refusal(f"{name_of(membership.user)} no longer has access. Bring them in again.")
        change.edits(f"link of user {membership.user_id}")
        change.log(f"Made a new link for {name_of(membership.user)}")
        return guest_link(membership)


def revoke(membership: Membership, *, by: str) -> None:
    with changing(membership.event, by=by, even_when_finalised=True) as change:
        SignInLink.objects.filter(user=membership.user).delete()
        membership.delete()
        change.log(f"Took away the access of {name_of(membership.user)}")
