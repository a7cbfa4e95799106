"""All that can happen to one team during the day, on one page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.forms.seating import FixedTableForm, SubstituteForm
from events.models import Certified, Event, Team
from events.services import attendance
from events.services.seating import late_teams, no_shows
from events.services.teams import certified_players
from events.views.games import sent_number
from events.views.policies import coordinator
from events.views.responses import refusals_on, who
from events.wording import listed


@coordinator
def team_changes(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = _team(event, number)
    sent = request.POST.get("form")
    substitute = SubstituteForm(request.POST if sent == "substitute" else None, team)
    fixed = FixedTableForm(
        request.POST if sent == "fixed" else None, initial={"table": team.fixed_table}
    )
    if substitute.is_valid():
        with refusals_on(substitute):
            attendance.substitute(team, **substitute.cleaned_data, by=who(request))
            return _done(request, team, f"Team {number} is now {listed(team.players)}.")
    if fixed.is_valid():
        with refusals_on(fixed):
            attendance.fix_table(team, table := fixed.cleaned_data["table"], by=who(request))
            where = f"stays at table {table}" if table else "moves like the others"
            return _done(request, team, f"Team {number} {where}, from the next game to be seated.")

    seated = set(team.seats.values_list("game", flat=True))
    missed = [game for game in late_teams.games_in_play(event) if game.pk not in seated]
    seats = no_shows.open_seats(team)
    unstarted = [seat for seat in seats if not no_shows.has_scores(seat)]
    context = {
        "title": str(team),
        "event": event,
        "team": team,
        "late": [] if team.withdrawn else [(g, late_teams.openings(g, team)) for g in missed],
        "seats": unstarted,
        "can_forfeit": [seat for seat in unstarted if not seat.forfeit],
        "begun": [seat for seat in seats if no_shows.has_scores(seat) and not seat.forfeit],
        "substitute": substitute,
        "fixed": fixed,
        "certified": certified_players(team),
        "certificate_choices": Certified.choices,
    }
    return render(request, "pages/seating/team_changes.html", context)


@coordinator
@require_POST
def seat_late(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team, game = _team(event, number), sent_number(request, "game")
    table = late_teams.seat_late_team(team, game, request.POST.get("opening", ""), by=who(request))
    where = f"sits at table {table}. Print a new scoresheet for it" if table else "has the bye"
    messages.success(request, f"{team} {where}.")
    return redirect("game", event.slug, game)


@coordinator
@require_POST
def no_show(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team, game = _team(event, number), sent_number(request, "game")
    if "came" in request.POST:
        no_shows.take_back_no_show(team, game, by=who(request))
        messages.success(request, f"{team} plays after all.")
    else:
        no_shows.mark_no_show(team, game, by=who(request))
        messages.success(request, f"{team} is a no-show: it gets a loss and no points.")
    return redirect("game", event.slug, game)


@coordinator
@require_POST
def withdraw(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = _team(event, number)
    game = sent_number(request, "game") if "game" in request.POST else None
    attendance.withdraw(team, by=who(request), from_game=game)
    messages.success(request, f"{team} has withdrawn. Its opponents keep their results.")
    if game and event.games.filter(number=game).exists():
        return redirect("game", event.slug, game)
    return redirect("team-changes", event.slug, number)


@coordinator
@require_POST
def arrive(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = _team(event, number)
    attendance.come_back(team, by=who(request))
    attendance.check_in(team, by=who(request))
    return _done(request, team, f"{team} is here, and will be in the next game to be seated.")


@coordinator
@require_POST
def certify(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team, choice = _team(event, number), request.POST.get("certified", "")
    if choice not in Certified.values:
        raise Refusal("Choose whom the certificate should name.")
    attendance.certify(team, sent_number(request, "pk"), Certified(choice), by=who(request))
    return _done(request, team, f"Certificates go to {listed(certified_players(team))}.")


def _team(event: Event, number: int) -> Team:
    return get_object_or_404(event.teams, number=number, stand_in=False)


def _done(request: HttpRequest, team: Team, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("team-changes", team.event.slug, team.number)
