"""What every request passes before it reaches a page."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.http.request import split_domain_port
from django.urls import Resolver404, resolve, reverse

from events.network import is_own_name
from events.views.common.errors import too_large
from events.views.scoresheets.table_link import team_in_cookie

Handler = Callable[[HttpRequest], HttpResponse]


def admit_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.HOSTED:
            _check_host(request)
        if settings.PROXIES:
            _see_through_proxies(request)
        return _refusal_of_size(request) or get_response(request)

    return middleware


def _check_host(request: HttpRequest) -> None:
    """A laptop's address changes when it joins a network, which ALLOWED_HOSTS cannot follow."""
    domain, _ = split_domain_port(request.get_host())
    if domain not in settings.KNOWN_HOSTS and not is_own_name(domain):
        raise DisallowedHost(f"{domain} is not one of this computer's addresses.")


def _see_through_proxies(request: HttpRequest) -> None:
    """Limits on guessing need the visitor's address, not the proxy's."""
    # Each proxy appends the address it was called from. Anything before is the visitor's own claim.
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    with suppress(IndexError, ValueError):
        request.META["REMOTE_ADDR"] = str(ip_address(hops[-settings.PROXIES].strip()))


def _refusal_of_size(request: HttpRequest) -> HttpResponse | None:
    """By the length, before any of the body is parsed. Forms have lower limits too."""
    length = request.META.get("CONTENT_LENGTH") or ""
    large = length.isdecimal() and int(length) > settings.LARGEST_SIGNED_OUT_POST
    if large and int(length) > (most := largest_body(request.META)):
        return too_large(most)
    return None


def largest_body(environ: dict[str, Any]) -> int:
    """The most bytes that this request may post. It checks the session, as a cookie can be fake."""
    cookies = parse_cookie(environ.get("HTTP_COOKIE", ""))
    if _is_a_teams_picture(environ["PATH_INFO"], cookies):
        return settings.LARGEST_TEAM_PICTURE
    if SESSION_KEY not in SessionStore(cookies.get(settings.SESSION_COOKIE_NAME)):
        return settings.LARGEST_SIGNED_OUT_POST
    if not environ.get("CONTENT_TYPE", "").startswith("multipart/form-data"):
        return settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    whole_events = environ["PATH_INFO"] in map(
        reverse, ("restore", "import-event", "season-import")
    )
    return settings.LARGEST_BACKUP_UPLOAD if whole_events else settings.LARGEST_UPLOAD


def _is_a_teams_picture(path: str, cookies: dict[str, str]) -> bool:
    """A table's phone has no session. Its team's code gave it a signed cookie."""
    try:
        route = resolve(path)
    except Resolver404:
        return False
    request = HttpRequest()
    request.COOKIES = cookies
    is_picture = route.url_name == "table-picture"
    return is_picture and bool(team_in_cookie(request, route.kwargs["token"]))
