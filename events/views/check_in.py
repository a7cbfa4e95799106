"""Checking teams in by tapping their names."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from events.models import Event
from events.services import attendance
from events.services.seating.draws import entrants
from events.services.seating.games import game_name, next_game_number
from events.services.seating.late_teams import games_in_play
from events.services.seating.reseating import unseated
from events.services.teams import teams_matching
from events.tables.teams import doubles_among
from events.views.games import sent_number
from events.views.policies import coordinator
from events.views.responses import who
from events.wording import surname_key

TEAMS_A_PAGE = 120


@coordinator
def check_in(request: HttpRequest, event: Event) -> HttpResponse:
    if request.method == "POST":
        _record_tap(request, event)
        return redirect(request.get_full_path())
    search = request.GET.get("q", "").replace("\0", "")
    teams = [team for team in teams_matching(event, search) if not team.withdrawn]
    teams.sort(key=lambda team: surname_key(team.player_1))
    number, playing = next_game_number(event), games_in_play(event)
    context = {
        "title": "Check-in",
        "event": event,
        "search": search,
        "page": Paginator(teams, TEAMS_A_PAGE).get_page(request.GET.get("page")),
        "expected": entrants(event).count(),
        "here": entrants(event).filter(checked_in=True).count(),
        "doubles": [] if playing else doubles_among(teams),
        "withdrawn": event.teams.filter(withdrawn=True),
        "number": number,
        "next_name": game_name(event, number) if number <= event.last_game else "",
        "playing": playing[-1] if playing else None,
        "late": unseated(playing[-1]) if playing else [],
    }
    return render(request, "pages/seating/check_in.html", context)


def _record_tap(request: HttpRequest, event: Event) -> None:
    """A button says which way it turns its team, so a second tap on a slow page undoes nothing."""
    if "everyone" in request.POST:
        attendance.check_in_everyone(event, by=who(request))
        return
    here = "here" in request.POST
    number = sent_number(request, "here" if here else "away")
    team = get_object_or_404(event.teams, number=number, stand_in=False)
    attendance.check_in(team, here, by=who(request))
