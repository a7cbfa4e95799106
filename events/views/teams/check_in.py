"""Checking teams in by tapping their names."""

import json

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from events.models import Event, Team
from events.services.common.form_guard import new_token
from events.services.seating.draws import entrants, present_teams
from events.services.seating.games import game_name, next_game_number
from events.services.seating.late_teams import teams_without_a_seat
from events.services.teams import attendance
from events.services.teams.teams import teams_matching
from events.services.today.current_games import hall_games
from events.tables.teams import doubles_among
from events.views.club_nights.dispatch import for_fixed_teams
from events.views.common.policies import coordinator
from events.views.common.responses import who
from events.views.common.sent_numbers import sent_number
from events.wording import surname_key, tidy

TEAMS_A_PAGE = 120


@coordinator
@for_fixed_teams
def check_in(request: HttpRequest, event: Event) -> HttpResponse:
    search = tidy(request.GET.get("search") or request.GET.get("q", ""))
    teams = [team for team in teams_matching(event, search) if not team.withdrawn]
    if request.method == "POST":
        _record_tap(request, event, teams if search else None)
        return redirect(request.get_full_path())
    teams.sort(key=lambda team: surname_key(team.player_1))
    number, to_find = next_game_number(event), hall_games(event).to_find
    playing = to_find if to_find and to_find.waiting_for else None
    context = {
        "title": "Check-in",
        "search": search,
        "page": Paginator(teams, TEAMS_A_PAGE).get_page(request.GET.get("page")),
        # Each tap returns a button with a new token, or a third tap would count as a repeat.
        "tap": json.dumps({"form_token": new_token(event)}),
        "expected": entrants(event).count(),
        "here": present_teams(event).count(),
        "unticked": sum(not team.checked_in for team in teams),
        "doubles": [] if playing else doubles_among(teams),
        "withdrawn": event.teams.filter(withdrawn=True),
        "number": number,
        "next_name": game_name(event, number) if number <= event.last_game else "",
        "playing": playing,
        "late": list(teams_without_a_seat(event).items()),
    }
    return render(request, "teams/check_in.html", context)


def _record_tap(request: HttpRequest, event: Event, found: list[Team] | None) -> None:
    """Each button posts "here" or "away", so a double tap on a slow page undoes nothing."""
    if "everyone" in request.POST:
        attendance.check_in_everyone(event, by=who(request), among=found)
        return
    here = "here" in request.POST
    number = sent_number(request, "here" if here else "away")
    team = get_object_or_404(event.teams, number=number, stand_in=False)
    attendance.check_in(team, here, by=who(request))
