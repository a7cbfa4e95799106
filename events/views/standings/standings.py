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
from events.services.medals.qualifiers import qualifying_remark
from events.services.standings.standings import Standings, is_secret, standings_of
from events.services.standings.standings_json import standings_json
from events.services.teams.teams import teams_matching
from events.services.today.current_games import GameProgress, hall_games
from events.views.common.page_cache import cached_page
from events.views.common.policies import public, scorer
from events.views.hall.players import typed_search
from events.views.standings.columns import columns_for, sorted_by
from events.views.standings.table_rows import table_rows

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


@cached_page
@public
def one_row(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """For a phone whose team is on another page of the standings. Empty if it has no row."""
    found = standings_of(event)
    rows = [] if is_secret(event, found) else [row for row in found.rows if row.team == number]
    return HttpResponse(table_rows(event, found, rows))


def _standings_page(
    request: HttpRequest, event: Event, found: Standings, *, secret: bool
) -> dict[str, Any]:
    """While they are secret, the template is not given the results at all."""
    waiting = hall_games(event).waiting if found.missing else []
    due = _sheets_due(found, waiting)
    context = {"secret": secret, "typed": typed_search(request)}
    if secret:
        return {**context, "podium": podium(event, found), "remarks": [due] if due else []}
    started = found.started
    remarks = [
        *(podium_notes(found) if event.finalised else []),
        due and due + " Places may still change." * started,
        qualifying_remark(event, found),
    ]
    return {
        **context,
        **_table(request, event, found),
        "listed": bool(found.rows),
        "started": started,
        "progress": "" if event.finalised else _progress(event, found, waiting),
        "notice": medal_notice(found) if event.finalised else "",
        "remarks": list(filter(None, remarks)),
        "amendments": amendments_told(found),
        "rulings": found.rulings,
    }


def _table(request: HttpRequest, event: Event, found: Standings) -> dict[str, Any]:
    """The whole field is searched and sorted before it is paged."""
    rows = found.rows
    if typed := typed_search(request):
        matching = {team.number for team in teams_matching(event, typed)}
        rows = [row for row in rows if row.team in matching]
    with_final = bool(found.results.finals)
    entrant, sort = "Player" if event.is_club_night else "Team", request.GET.get("sort", "")
    columns = columns_for(found.games_so_far, with_final, entrant)
    column = next((each for each in columns if each.key == sort.removeprefix("-")), columns[0])
    descending = sort == f"-{column.key}"
    pages = Paginator(sorted_by(rows, column, descending), TEAMS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    return {
        "columns": columns,
        "sorted_by": column,
        "descending": descending,
        "with_final": with_final,
        "page": page,
        "rows": table_rows(event, found, page),
    }


def _sheets_due(found: Standings, waiting: list[GameProgress]) -> str:
    """Nobody is waiting yet for the sheets of games that were published far ahead."""
    games = {game.number for game in waiting}
    due = [each for each in found.missing if each.game in games]
    return " ".join(sheets_out(replace(found, missing=due)))


def _progress(event: Event, found: Standings, waiting: list[GameProgress]) -> str:
    """How far the day has got, in the few words that fit beside a phone's heading."""
    if begun := [game for game in waiting if game.sheets_in]:
        return f"{begun[-1].title}: {begun[-1].sheets_in:,} of {begun[-1].sheets:,} in"
    if found.results.finals:
        return "After the final"
    games = found.games_so_far
    return f"After game {games[-1]} of {event.game_count}" if games and found.started else ""
