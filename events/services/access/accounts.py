"""Accounts on a hosted site. An organiser makes events, and runs those and no others."""

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.crypto import get_random_string

from events.errors import Refusal
from events.services.access.sign_in import COORDINATOR, GUEST_PREFIX
from events.wording import tidy

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def add_organiser(username: str, name: str) -> str:
    """Returns the new password. One who was removed gets the account back, with its events."""
    username = User.normalize_username(tidy(username))
    if username == COORDINATOR or username.startswith(GUEST_PREFIX):
        raise Refusal(f"The user name {username} is reserved. Choose another.")
    user = User.objects.filter(username=username).first() or User(username=username)
    if user.pk and user.is_active:
        raise Refusal(f"{username} already has an account. For a new password, use changepassword.")
    password = "-".join(get_random_string(4, _UNMISTAKABLE) for _ in range(4))
    user.first_name = tidy(name) or user.first_name
    user.is_active = user.is_staff = True
    user.set_password(password)
    try:
        user.full_clean()
    except ValidationError as error:
        raise Refusal(" ".join(error.messages)) from error
    user.save()
    return password


def remove_organiser(username: str) -> None:
    """Signs them out everywhere, at once. Their events stay."""
    organisers = User.objects.filter(is_staff=True, is_active=True)
    if not organisers.filter(username=tidy(username)).update(is_active=False):
        raise Refusal(f"There is no organiser called {username}.")
