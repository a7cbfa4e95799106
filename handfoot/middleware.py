"""What every request passes before it reaches a page."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.urls import reverse

from events.network import is_own_name
from events.views.errors import too_large

Handler = Callable[[HttpRequest], HttpResponse]


def check_host(get_response: Handler) -> Handler:
    """A laptop's address changes when it joins a network, which ALLOWED_HOSTS cannot follow."""
    if settings.HOSTED:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        domain, _ = split_domain_port(request.get_host())
        if domain not in settings.KNOWN_HOSTS and not is_own_name(domain):
            raise DisallowedHost(f"{domain} is not one of this computer's addresses.")
        return get_response(request)

    return middleware


def see_through_proxies(get_response: Handler) -> Handler:
    """Limits on guessing need the visitor's address, not the proxy's."""
    if not settings.PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        # Each proxy appends the address it was called from. Anything before those is the visitor's
        # own claim.
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        with suppress(IndexError, ValueError):
            request.META["REMOTE_ADDR"] = str(ip_address(hops[-settings.PROXIES].strip()))
        return get_response(request)

    return middleware


def limit_size(get_response: Handler) -> Handler:
    """Refuse by the declared length, before any of it is parsed. Forms have lower limits too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        declared = request.META.get("CONTENT_LENGTH") or ""
        if declared.isdecimal():
            if request.content_type != "multipart/form-data":
                most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
            elif request.path == reverse("restore"):
                most = settings.LARGEST_BACKUP_UPLOAD
            else:
                most = settings.LARGEST_UPLOAD
            if int(declared) > most:
                return too_large(most)
        return get_response(request)

    return middleware
