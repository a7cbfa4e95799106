"""Signing in, by link or by password, and signing out."""

from contextlib import suppress
from ipaddress import ip_network

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from events.errors import Refusal
from events.services.access.accounts import anyone_has_a_password
from events.services.access.roles import events_run_by, is_guest, name_of
from events.services.access.sign_in_links import find_link, is_unguessable, use_up
from events.services.common.rate_limits import Limit
from events.views.common.errors import error_page
from events.views.common.policies import may_connect, public, signed_in

WRONG_LINKS = Limit("links", attempts=20, seconds=300)


@public
def sign_in(request: HttpRequest) -> HttpResponseBase:
    context = {"title": "Sign in", "hosted": settings.HOSTED}
    if not (settings.HOSTED or anyone_has_a_password()):
        # Django hashes every try, even for an unknown name, and sheets would wait behind that.
        return render(request, "access/sign_in.html", context)
    return LoginView.as_view(
        template_name="access/sign_in.html", next_page="events", extra_context=context
    )(request)


@public
@never_cache
@require_GET  # a HEAD from a mail program or camera app must not use the link up
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    user, guesser = signed_in(request), _network_of(request)
    # Checked before the token is looked up, or the limit would not slow a guesser at all.
    wait = _wait_page(guesser)
    if wait and not is_unguessable(token):
        return wait
    link = find_link(token)
    if link is None:
        WRONG_LINKS.failed(guesser)
        has_work = user and (not is_guest(user) or events_run_by(user).exists())
        return redirect("events") if has_work else wait or _wrong_link(request)
    if not may_connect(request, link.user):
        explanation = "Open it on the scoring laptop. For this device, ask for a scorer's link."
        return error_page(403, "This link works only on the scoring laptop", explanation)
    if user and not is_guest(user) and is_guest(link.user):
        raise Refusal(
            f"This link is for {name_of(link.user)}, and here it would sign you out. "
            "Open it on their device."
        )
    if not use_up(link):
        return _wrong_link(request)
    auth.login(request, link.user, "django.contrib.auth.backends.ModelBackend")
    event = events_run_by(link.user).filter(deleted=False).first()
    return redirect("today", event.slug) if event and is_guest(link.user) else redirect("events")


@public
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        auth.logout(request)
        return redirect("events")
    context = {"title": "Sign out", "hosted": settings.HOSTED}
    return render(request, "access/sign_out.html", context)


def _network_of(request: HttpRequest) -> str:
    """The address to limit, or for IPv6 its /64, since one computer can use all of that."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    if ":" in address and "." not in address:
        with suppress(ValueError):
            return str(ip_network((address, 64), strict=False))
    return address


def _wait_page(guesser: str) -> HttpResponse | None:
    try:
        WRONG_LINKS.check(guesser)
    except Refusal as refusal:
        return error_page(429, "Please wait", str(refusal))
    return None


def _wrong_link(request: HttpRequest) -> HttpResponse:
    context = {"title": "This link no longer works", "hosted": settings.HOSTED, "used_link": True}
    return render(request, "access/sign_in.html", context, status=403)
