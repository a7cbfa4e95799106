"""The one-time links that sign people in."""

import hashlib
import re
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from events.errors import Refusal
from events.models import Membership, SignInLink
from events.services.access.roles import COORDINATOR, is_guest, name_of

LINK_LIFETIME = timedelta(hours=24)
# A guest's link is typed by hand, so its token is two groups of five: 31^10, or 49 bits.
# That is safe only under a limit on wrong tries. Other tokens have 192 bits and need none.
_LONG_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)


def coordinator_link() -> str:
    """A path that signs in the owner of this computer, who has no password to forget."""
    user, _ = User.objects.get_or_create(
        username=COORDINATOR,
        defaults={"first_name": "Coordinator", "is_superuser": True, "password": "!"},
    )
    return _link_for(user, secrets.token_urlsafe(24))


def guest_link(membership: Membership) -> str:
    """Returns the path of a new link, and deletes the guest's earlier unused link."""
    # A link to a real account would let one event's coordinator into that account's others.
    if not is_guest(membership.user):
        raise Refusal(f"{name_of(membership.user)} has an account, and signs in with its password.")
    SignInLink.objects.filter(user=membership.user).delete()
    return _link_for(membership.user, typable_secret(groups=2, length=5))


def typable_secret(*, groups: int, length: int) -> str:
    """Random groups of letters and digits, without those that look alike (i, l, 1, o, 0)."""
    alphabet = "abcdefghjkmnpqrstuvwxyz23456789"
    return "-".join(get_random_string(length, alphabet) for _ in range(groups))


def _link_for(user: User, token: str) -> str:
    SignInLink.objects.filter(made__lt=timezone.now() - LINK_LIFETIME).delete()
    SignInLink.objects.create(user=user, digest=_digest(token))
    return reverse("sign-in-link", args=[token])


def is_unguessable(token: str) -> bool:
    return bool(_LONG_TOKEN.fullmatch(token))


def find_link(token: str) -> SignInLink | None:
    fresh = SignInLink.objects.filter(made__gte=timezone.now() - LINK_LIFETIME)
    return fresh.filter(digest=_digest(token), user__is_active=True).first()


def has_unused_link(user: User) -> bool:
    return SignInLink.objects.filter(user=user).exists()


def use_up(link: SignInLink) -> bool:
    """Deletes the link. Returns False if another request has already used it."""
    deleted, _ = SignInLink.objects.filter(pk=link.pk).delete()
    return bool(deleted)


def _digest(token: str) -> str:
    if is_unguessable(token):
        return hashlib.sha256(token.encode()).hexdigest()
    # Keyed, because whoever holds a backup could try every short token against a plain hash.
    typed = re.sub(r"[\s-]", "", token.lower())
    return salted_hmac("sign-in link", typed, algorithm="sha256").hexdigest()
