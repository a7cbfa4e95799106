"""What a table's link opens, for how long, and as which team."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from events.models import Event, Table, Team
from events.services.scoresheets import phone_entry
from events.services.scoresheets.board import find_table
from events.services.scoresheets.signers import signers_at

View = Callable[..., HttpResponse]
COOKIE = "team"
COOKIE_LIFETIME = timedelta(hours=24)


def open_sheet(view: View) -> View:
    """Passes the view the table that the token names, or shows why its link is closed."""

    @wraps(view)
    def opened(request: HttpRequest, event: Event, token: str, **arguments: Any) -> HttpResponse:
        table = find_table(event, token=token)
        if table is None:
            raise Http404
        if "HX-Request" in request.headers:  # a page asking whether it is still current
            if request.GET.get("seen") == str(revision_number(table)):
                return HttpResponse(status=204)
            return HttpResponseClientRedirect(link_to(table))
        if reason := phone_entry.why_closed(table):
            return phone_page(request, "closed", table, {"reason": reason}, status=410)
        return view(request, table, **arguments)

    return never_cache(opened)


def remember_team(request: HttpRequest, table: Table, team: Team) -> HttpResponse:
    """Redirects to the sheet, with a cookie that names the team for this table alone."""
    response = redirect(link_to(table))
    response.set_signed_cookie(
        COOKIE,
        str(team.number),
        salt=table.token,
        max_age=COOKIE_LIFETIME,
        path=link_to(table),
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def our_team(request: HttpRequest, table: Table) -> Team | None:
    """The team whose code this phone gave: on a club night, one person."""
    number = team_in_cookie(request, table.token)
    return next((team for team in signers_at(table) if str(team.number) == number), None)


def team_in_cookie(request: HttpRequest, token: str) -> str | None:
    return request.get_signed_cookie(COOKIE, None, salt=token, max_age=COOKIE_LIFETIME)


def revision_number(table: Table) -> int:
    return table.revision.number if table.revision else 0


def link_to(table: Table) -> str:
    return reverse("table-sheet", args=[table.game.event.slug, table.token])


def phone_page(
    request: HttpRequest, page: str, table: Table, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    context |= {"title": f"{table.game}, table {table.number}", "table": table}
    context["link"] = link_to(table)
    return render(request, f"scoresheets/phone_entry/{page}.html", context, status=status)
