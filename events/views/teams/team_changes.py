"""One team's page for arriving late, no-shows, withdrawing, substitutes and fixed tables."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.forms.teams.team_changes import FixedTableForm, SubstituteForm
from events.models import Certified, Event, Team
from events.services.seating import late_teams, no_shows
from events.services.teams import attendance
from events.services.teams.teams import certified_players, namesake_warnings
from events.services.today.current_games import hall_games
from events.views.club_nights.dispatch import for_fixed_teams
from events.views.common.policies import coordinator
from events.views.common.responses import refusals_on, user_of, who
from events.views.common.sent_numbers import sent_number
from events.wording import folded, listed, numbered


@coordinator
@for_fixed_teams
def team_changes(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = _team(event, number)
    sent = request.POST.get("form")
    user = user_of(request)
    substitute = SubstituteForm(request.POST if sent == "substitute" else None, team, user)
    fixed = FixedTableForm(
        request.POST if sent == "fixed" else None, initial={"table": team.fixed_table}
    )
    if substitute.is_valid():
        with refusals_on(substitute):
            attendance.substitute(team, **substitute.cleaned_data, by=who(request))
            told = f"Team {number} is now {listed(team.players)}."
            return _done(request, team, told, *_name_warnings(team))
    if fixed.is_valid():
        with refusals_on(fixed):
            attendance.fix_table(team, table := fixed.cleaned_data["table"], by=who(request))
            where = f"stays at table {table}" if table else "moves like the others"
            return _done(request, team, f"Team {number} {where}, from the next game to be seated.")

    seated = set(team.seats.values_list("game", flat=True))
    in_play = late_teams.games_in_play(event)
    missed = [game for game in in_play if game.pk not in seated]
    seats = no_shows.open_seats(team)
    unstarted = [seat for seat in seats if not no_shows.has_scores(seat)]
    to_play = {game.number for game in hall_games(event).not_over}
    context = {
        "title": str(team),
        "team": team,
        "late": [] if team.withdrawn else [(g, late_teams.openings(g, team)) for g in missed],
        "seats": unstarted,
        "can_be_no_show": [s for s in unstarted if not s.no_show and s.game.number in to_play],
        "byes": team.seats.filter(table=None, game__in=in_play).select_related("game"),
        "begun": [seat for seat in seats if no_shows.has_scores(seat) and not seat.no_show],
        "substitute": substitute,
        "fixed": fixed,
        "certified": certified_players(team),
        "certificate_choices": Certified.choices,
    }
    return render(request, "teams/team_changes.html", context)


@coordinator
@require_POST
@for_fixed_teams
def seat_late(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team, game = _team(event, number), sent_number(request, "game")
    table = late_teams.seat_late_team(team, game, request.POST.get("opening", ""), by=who(request))
    where = f"sits at table {table}. Print a new scoresheet for it" if table else "has the bye"
    messages.success(request, f"{team} {where}.")
    return redirect("game", event.slug, game)


@coordinator
@require_POST
@for_fixed_teams
def no_show(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team, game = _team(event, number), sent_number(request, "game")
    if "came" in request.POST:
        no_shows.take_back_no_show(team, game, by=who(request))
        messages.success(request, f"{team} plays after all.")
    else:
        no_shows.mark_no_show(team, game, by=who(request))
        messages.success(request, f"{team} is a no-show: it gets a loss and no points.")
    return redirect("game-no-shows", event.slug, game)


@coordinator
@require_POST
@for_fixed_teams
def withdraw(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = _team(event, number)
    game = sent_number(request, "game") if "game" in request.POST else None
    attendance.withdraw(team, by=who(request), from_game=game)
    messages.success(request, f"{team} has withdrawn. Its opponents keep their results.")
    for lost in event.games.filter(pk__in=team.byes_given_up):
        messages.info(request, f"It no longer has the bye in game {lost.number}.")
    if game and event.games.filter(number=game).exists():
        return redirect("game-no-shows", event.slug, game)
    return redirect("team-changes", event.slug, number)


@coordinator
@require_POST
@for_fixed_teams
def arrive(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = _team(event, number)
    warnings = [attendance.come_back(team, by=who(request))]
    in_play = late_teams.games_in_play(event)
    if missed := [seat.game.number for seat in team.seats.filter(no_show=True, game__in=in_play)]:
        warnings.append(f"It is still a no-show in {numbered('game', sorted(missed))}: see below.")
    told = f"{team} is here, and will be in the next game to be seated."
    return _done(request, team, told, *warnings)


@coordinator
@require_POST
@for_fixed_teams
def undo_substitute(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = _team(event, number)
    attendance.undo_substitution(team, sent_number(request, "pk"), by=who(request))
    return _done(request, team, f"Team {number} is {listed(team.players)} again.")


@coordinator
@require_POST
@for_fixed_teams
def certify(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team, choice = _team(event, number), request.POST.get("certified", "")
    if choice not in Certified.values:
        raise Refusal("Choose whom the certificate should name.")
    attendance.certify(team, sent_number(request, "pk"), Certified(choice), by=who(request))
    return _done(request, team, f"Certificates go to {listed(certified_players(team))}.")


def _team(event: Event, number: int) -> Team:
    return get_object_or_404(event.teams, number=number, stand_in=False)


def _name_warnings(team: Team) -> list[str]:
    if folded(team.player_1) == folded(team.player_2):
        return [
            f"Both players of team {team.number} are now called {team.player_1}. If you typed the "
            "partner's name by mistake, undo the substitution below."
        ]
    return namesake_warnings(team.event, [team])


def _done(request: HttpRequest, team: Team, message: str, *warnings: str) -> HttpResponse:
    messages.success(request, message)
    for warning in warnings:
        messages.warning(request, warning)
    return redirect("team-changes", team.event.slug, team.number)
