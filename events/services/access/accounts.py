"""Accounts on a hosted site. An organiser makes events, and runs those and no others."""

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from events.errors import Refusal
from events.services.access.roles import COORDINATOR, GUEST_PREFIX
from events.services.access.sign_in_links import typable_secret
from events.wording import tidy


def add_organiser(username: str, name: str) -> str:
    """Returns the new password. A removed organiser gets their account and events back."""
    username = User.normalize_username(tidy(username))
    if username == COORDINATOR or username.startswith(GUEST_PREFIX):
        raise Refusal(f"The user name {username} is reserved. Choose another.")
    user = User.objects.filter(username=username).first() or User(username=username)
    if user.pk and user.is_active:
        raise Refusal(f"{username} already has an account. For a new password, use changepassword.")
    password = typable_secret(groups=4, length=4)
    user.first_name = tidy(name) or user.first_name
    user.is_active = user.is_staff = True
    user.set_password(password)
    try:
        user.full_clean()
    except ValidationError as error:
        raise Refusal(" ".join(error.messages)) from error
    user.save()
    return password


def anyone_has_a_password() -> bool:
    accounts = User.objects.filter(is_active=True).exclude(password="")
    return accounts.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


def remove_organiser(username: str) -> None:
    """Signs them out everywhere, at once. Their events stay."""
    organisers = User.objects.filter(is_staff=True, is_active=True)
    if not organisers.filter(username=tidy(username)).update(is_active=False):
        raise Refusal(f"There is no organiser called {username}.")
