"""Today, the event's home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.models import Event, Role, Seat, Table
from events.network import players_site
from events.services.access.roles import may_organise, role_in
from events.services.club_nights.reseating import comings_now
from events.services.scoresheets.totals_to_check import totals_to_check
from events.services.seating.late_teams import teams_without_a_seat
from events.services.seating.no_shows import unseen_since_no_show
from events.services.seating.regrouping import waiting_teams
from events.services.seating.schedule import game_to_bring_back
from events.services.setup.home_games import home_tables
from events.services.today.current_games import HallGames
from events.services.today.home_score import home_score
from events.services.today.progress import Progress, progress_of
from events.views.common.policies import scorer
from events.views.common.responses import user_of

_BEFORE_PLAY = {
    "check-in": "Check-in list",
    "table-numbers": "Table numbers",
    "rules": "Rules summary",
    "night-before": "The night-before pack",
}
_BETWEEN_GAMES = {"standings": "Standings", "blank-scoresheets": "Blank scoresheets"}
_AT_THE_END = {
    "certificates": "Medal certificates",
    "medals": "Medal report",
    "standings": "Standings",
}


@scorer
def today(request: HttpRequest, event: Event) -> HttpResponse:
    if role_in(event, request.user) == Role.SCORER:
        return redirect("scoresheets", event.slug)
    if tables := home_tables(event):
        return _home_score(request, event, tables)
    day = progress_of(event)
    context: dict[str, object] = {
        "title": "Today",
        "day": day,
        "reopened": not event.finalised and event.awards.filter(taken_back=False).exists(),
        "documents": _documents_for(day).items(),
        "to_check": totals_to_check(event) if day.stage == "medals" else [],
        "players_site": players_site(request),
    }
    if not event.finalised:
        context |= _reminders(event, day.hall)
    return render(request, "today/today.html", context)


def _home_score(request: HttpRequest, event: Event, tables: list[Table]) -> HttpResponse:
    *earlier, score = (home_score(event.rules, table) for table in tables)
    context = {
        "title": "Score",
        "score": score,
        "rounds": list(zip(*(side.rounds for side in score.sides), strict=True)),
        "earlier": earlier[::-1],
        "organises": may_organise(user_of(request)),
    }
    return render(request, "today/home_score.html", context)


def _reminders(event: Event, hall: HallGames) -> dict[str, object]:
    """Context for the notes about late teams, no-shows and a dropped game."""
    reminders: dict[str, object] = {"dropped": game_to_bring_back(event)}
    if (game := hall.to_find) is None:
        return reminders
    reminders |= {
        "to_find": game,
        "to_call": next((each for each in hall.games[game.number :] if each.waiting_for), None),
    }
    if event.is_club_night:
        return reminders | {"comings": comings_now(event)}
    reminders["late"] = list(teams_without_a_seat(event).items())
    if not game.handed_in:  # once tables begin to finish, it is too late to start a game
        unseen = unseen_since_no_show(event, before=game.number)
        seats = Seat.objects.filter(game__number=game.number, team__in=unseen, no_show=False)
        reminders["unseen"] = sorted(seats.values_list("team__number", flat=True))
        if game.number <= event.game_count:  # nobody is moved in the final
            reminders["waiting"] = waiting_teams(event, game.number)
    return reminders


def _documents_for(day: Progress) -> dict[str, str]:
    if day.stage == "finalised":
        return _AT_THE_END
    if (game := day.hall.to_find) and game.waiting_for:
        name = game.title.lower()
        in_play = {"scoresheets": f"Scoresheets for {name}", "seating": f"Seating for {name}"}
        return in_play | _BETWEEN_GAMES
    return _BETWEEN_GAMES if day.hall.games[0].published else _BEFORE_PLAY
