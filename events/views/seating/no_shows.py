"""One page for a game's no-shows: who is missing, a game for those left waiting, and undoing it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.models import Event, Game
from events.pairing.waiting import NEW_STAND_IN, Offer, left_waiting
from events.services.seating import no_shows as service
from events.services.seating.games import game_name, seating_of
from events.services.seating.regrouping import (
    best_offers,
    undo_regrouping,
    undoable_regroupings,
    unscored_tables,
)
from events.services.seating.seating_lists import TABLES_A_PAGE, seating_list_of
from events.services.today.current_games import hall_games
from events.views.club_nights.dispatch import for_fixed_teams
from events.views.common.policies import coordinator
from events.views.common.responses import who
from events.views.common.sent_numbers import sent_number, sent_numbers
from events.wording import numbered

WHERE_FROM = {
    "waiting": "Team {guest} is waiting too, at table {from_table}, so both get a game.",
    "late": "Team {guest} is here and has no seat.",
    "bye": "Team {guest} plays in place of its bye.",
    "stand-in's opponent": "Team {guest} leaves table {from_table}, and the stand-ins sit out.",
    "table of three": "Team {guest} leaves the table of three, where two teams play on.",
    "stand-in": "Two volunteers play as a team that is not ranked.",
}


@coordinator
@for_fixed_teams
def no_shows_now(request: HttpRequest, event: Event) -> HttpResponse:
    game = hall_games(event).to_find
    if game is None:
        messages.info(request, "No game is published yet. Leave a missing team unticked here.")
        return redirect("check-in", event.slug)
    return redirect("game-no-shows", event.slug, game.number)


@coordinator
@for_fixed_teams
def no_shows(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    stored = get_object_or_404(event.games, number=game)
    if not stored.published:
        return redirect("game", event.slug, game)
    if request.method == "POST":
        messages.success(request, _act(request, event, game))
        return redirect("game-no-shows", event.slug, game)
    return render(request, "seating/no_shows.html", _context(request, event, stored))


@coordinator
@require_POST
@for_fixed_teams
def seat_guest(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    table, team = sent_number(request, "table"), sent_number(request, "team")
    service.fill_in(event, game, table, team, by=who(request))
    guest = f"Team {team}" if team != NEW_STAND_IN else "The stand-in team"
    messages.success(request, f"{guest} now plays at table {table}.")
    return redirect("game-no-shows", event.slug, game)


def _act(request: HttpRequest, event: Event, game: int) -> str:
    by = who(request)
    if "came" in request.POST:
        team = get_object_or_404(event.teams, number=sent_number(request, "came"))
        service.take_back_no_show(team, game, by=by)
        return f"{team} plays after all."
    if "all_came" in request.POST:
        table = sent_number(request, "all_came")
        service.no_shows_play_each_other(event, game, table, by=by)
        return f"The teams at table {table} play each other."
    if "undo" in request.POST:
        undo_regrouping(event, game, sent_number(request, "undo"), by=by)
        return "The teams are back where they were."
    missing = sent_numbers(request, "missing")
    if not missing:
        raise Refusal("Tick each team that is missing, then press the button.")
    service.mark_no_shows(event, game, missing, by=by)
    return f"A no-show gets a loss and no points: {numbered('team', missing)}."


def _context(request: HttpRequest, event: Event, game: Game) -> dict[str, object]:
    seating_list, seating, unscored = seating_list_of(game), seating_of(game), unscored_tables(game)
    teams = {team.number: team for table in seating_list.tables for team in table.teams}
    withdrawn = set(event.teams.filter(withdrawn=True).values_list("number", flat=True))
    open_tables = [table for table in seating_list.tables if table.number in unscored]
    unseen = service.unseen_since_no_show(event, before=game.number)
    return {
        "title": f"{game}: no-shows",
        "game": game,
        "name": game_name(event, game.number),
        "other_games": [each for each in hall_games(event).not_over if each.number != game.number],
        "waiting": [
            (table, teams[team])
            for table, team in left_waiting(seating).items()
            if not teams[team].stand_in
        ],
        "offers": [(offer, _explain(offer)) for offer in best_offers(game)],
        "regroupings": undoable_regroupings(game),
        "marked": [
            (team, table.number in unscored, team.number in withdrawn)
            for table in seating_list.tables
            for team in table.teams
            if team.no_show
        ],
        "empty_tables": [
            (table.number, [team.number for team in table.teams])
            for table in open_tables
            if all(team.no_show and team.number not in withdrawn for team in table.teams)
        ],
        "page": Paginator(open_tables, TABLES_A_PAGE).get_page(request.GET.get("page")),
        "unseen": {team.number for team in unseen},
        "byes": seating_list.byes,
    }


def _explain(offer: Offer) -> str:
    told = [WHERE_FROM[offer.source].format(**offer._asdict())]
    if offer.rematch:
        told.append("They have played each other before.")
    if offer.leaves_fixed_table:
        told.append(f"Team {offer.guest} would be away from its fixed table.")
    return " ".join(told)
