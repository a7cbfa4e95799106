"""The standings: for the hall, for programs, and in private for the coordinator."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from events.models import Event, Role
from events.services.hall.ceremony import podium
from events.services.medals.award_notices import amendments_told, medal_notice
from events.services.medals.medals import sheets_out
from events.services.medals.podium_notes import podium_notes
from events.services.standings.standings import Standings, is_secret, standings_json, standings_of
from events.services.today.current_games import hall_games
from events.views.common.page_cache import cached_page
from events.views.common.policies import public, scorer

TEAMS_A_PAGE = 200


@cached_page
@public
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    found = standings_of(event)
    context = _standings_page(request, event, found, secret=is_secret(event, found))
    return render(request, "standings/standings.html", {**context, "frame": "public.html"})


@scorer
def for_staff(request: HttpRequest, event: Event) -> HttpResponse:
    """The same page under the staff's menu. Only a coordinator sees hidden standings."""
    found = standings_of(event)
    hidden = is_secret(event, found)
    private = hidden and getattr(request, "role", None) == Role.COORDINATOR
    context = _standings_page(request, event, found, secret=hidden and not private)
    context |= {"frame": "staff.html", "private": private}
    return render(request, "standings/standings.html", context)


@cached_page
@public
def as_json(request: HttpRequest, event: Event) -> HttpResponse:
    found = standings_of(event)
    answer = standings_json(event, found) | {"hidden": False, "version": event.version}
    if is_secret(event, found):
        revealed = [
            {"medal": step.medal, "team": row.team, "name": row.name, "players": row.players}
            for step in podium(event, found)
            for row in step.winners
        ]
        answer = {key: answer[key] for key in ("event", "final", "missing", "version")}
        answer |= {"hidden": True, "standings": [], "rulings": [], "revealed": revealed}
    return JsonResponse(answer)


def _standings_page(
    request: HttpRequest, event: Event, found: Standings, *, secret: bool
) -> dict[str, Any]:
    """While they are secret, the template is not given the results at all."""
    context = {"event": event, "secret": secret, "sheets_out": _sheets_due(event, found)}
    if secret:
        return {**context, "podium": podium(event, found)}
    return {
        **context,
        "page": Paginator(found.rows, TEAMS_A_PAGE).get_page(request.GET.get("page")),
        "started": found.started,
        "notice": medal_notice(found) if event.finalised else "",
        "podium_notes": podium_notes(found) if event.finalised else [],
        "amendments": amendments_told(found),
        "rulings": found.rulings,
    }


def _sheets_due(event: Event, found: Standings) -> list[str]:
    """Nobody is waiting yet for the sheets of games that were published far ahead."""
    due = {game.number for game in hall_games(event).waiting} if found.missing else set()
    return sheets_out(replace(found, missing=[each for each in found.missing if each.game in due]))
