"""An event's home page, its menu of everything else, and its log."""

from typing import cast

from django.contrib.auth.models import User
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_tables2 import RequestConfig

from events.models import Event, Role
from events.network import players_site
from events.services.access import may_organise, role_in
from events.services.progress import Progress, progress_of
from events.tables.log import LogTable
from events.views.policies import coordinator, scorer
from events.wording import tidy

_BEFORE_PLAY = {
    "check-in": "Check-in list",
    "table-numbers": "Table numbers",
    "rules": "Rules summary",
    "night-before": "The night-before pack",
}
_BETWEEN_GAMES = {"standings": "Standings", "blank-scoresheets": "Blank scoresheets"}
_IN_PLAY = {
    "scoresheets": "Scoresheets for this game",
    "seating": "Seating for this game",
} | _BETWEEN_GAMES
_AT_THE_END = {
    "certificates": "Medal certificates",
    "medals": "Medal report",
    "standings": "Standings",
}


@scorer
def home(request: HttpRequest, event: Event) -> HttpResponse:
    if role_in(event, request.user) == Role.SCORER:
        return redirect("desk", event.slug)
    day = progress_of(event)
    context = {
        "title": "Today",
        "event": event,
        "day": day,
        "reopened": not event.final and event.awards.filter(taken_back=False).exists(),
        "papers": _papers_for(day).items(),
        "players_site": players_site(request),
    }
    return render(request, "pages/events/home.html", context)


@coordinator
def more(request: HttpRequest, event: Event) -> HttpResponse:
    context = {"title": "More", "event": event, "organises": may_organise(cast(User, request.user))}
    return render(request, "pages/events/more.html", context)


@coordinator
def log(request: HttpRequest, event: Event) -> HttpResponse:
    search = tidy(request.GET.get("search", ""))[:100]
    found = Q(who__icontains=search) | Q(what__icontains=search) | Q(why__icontains=search)
    table = LogTable(event.log.filter(found))
    RequestConfig(request, paginate={"per_page": 50}).configure(table)
    context = {"title": "Log", "table": table, "search": search}
    return render(request, "pages/events/log.html", context)


def _papers_for(day: Progress) -> dict[str, str]:
    if day.stage == "final":
        return _AT_THE_END
    if day.stage == "sheets":
        return _IN_PLAY
    return _BETWEEN_GAMES if day.games[0].published else _BEFORE_PLAY
