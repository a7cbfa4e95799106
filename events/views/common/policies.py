"""Who may open a page. Every view wears exactly one of these decorators.

In a route with a `slug`, the view is given the `event` in its place. A poll that already holds
the event's version is answered with 204, and the view does not run. A route with a `season` is
given the season itself, whose coordinator is its organiser.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh

from events.errors import Refusal
from events.models import Event, Role, Season
from events.network import is_this_computer
from events.services.access.roles import may_organise, role_in
from events.services.common.form_guard import withdraw_receipt
from events.services.seasons.ownership import role_in_season
from events.views.common.errors import wrong_method
from events.views.common.form_guard import guard_posts
from events.views.common.responses import refused

View = Callable[..., HttpResponseBase]
Rule = Callable[[User, Role | None], bool]


def _policy(name: str, allows: Rule | None) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        @guard_posts
        def guarded(request: HttpRequest, slug: str = "", **arguments: Any) -> HttpResponseBase:
            event = get_object_or_404(Event, slug=slug) if slug else None
            season = None
            if "season" in arguments:
                season = get_object_or_404(Season, slug=arguments["season"])
                arguments["season"] = request.season = season  # type: ignore[attr-defined]
            if allows:
                user = signed_in(request)
                if user is None:
                    return _ask_to_sign_in(request)
                role = role_in(event, user) if event else None
                if season:
                    role = role_in_season(season, user)
                if not allows(user, role):
                    raise PermissionDenied
                request.role = role  # type: ignore[attr-defined]
            if event:
                if request.method == "GET" and request.GET.get("version") == event.version:
                    return HttpResponse(status=204)
                arguments["event"] = request.event = event  # type: ignore[attr-defined]
            try:
                response = view(request, **arguments)
            except Refusal as refusal:
                withdraw_receipt()
                response = refused(request, refusal)
            if response.status_code == 405:
                response = wrong_method(response["Allow"])
            if allows:
                add_never_cache_headers(response)
            return response

        guarded.policy = name  # type: ignore[attr-defined]
        return guarded

    return decorate


public = _policy("public", None)
scorer = _policy("scorer", lambda user, role: role is not None)
coordinator = _policy("coordinator", lambda user, role: role == Role.COORDINATOR)
# These two concern the whole site: making events, and the database with every event in it.
organiser = _policy("organiser", lambda user, role: may_organise(user))
owner = _policy("owner", lambda user, role: user.is_superuser)


def signed_in(request: HttpRequest) -> User | None:
    user = request.user
    return user if isinstance(user, User) and may_connect(request, user) else None


def may_connect(request: HttpRequest, user: User) -> bool:
    """A laptop serves plain HTTP, so its owner's sign-in is good only on the laptop itself."""
    here = is_this_computer(request.META.get("REMOTE_ADDR", ""))
    return here or settings.REMOTE_COORDINATOR or not user.is_superuser


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponseClientRefresh()
    return redirect_to_login(request.path)
