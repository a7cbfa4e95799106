"""The coordinator's page for one game, and its buttons."""

from collections.abc import Iterable

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html_join
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.models import Event, Game, Status, Team
from events.services.club_nights.reseating import comings_in, swap_people
from events.services.club_nights.review import why_some_sit_out
from events.services.club_nights.sides import night_seating_of, table_by_person
from events.services.seating import publishing as seating
from events.services.seating.draws import expected_but_away, present_teams
from events.services.seating.games import game_name, next_game_number, stamp_of
from events.services.seating.late_teams import games_in_play
from events.services.seating.no_shows import unseen_since_no_show
from events.services.seating.regrouping import unscored_tables, waiting_teams
from events.services.seating.reseating import swap_teams, unseated
from events.services.seating.review import review_of
from events.services.seating.seating_lists import (
    TABLES_A_PAGE,
    SeatedTeam,
    SeatingList,
    seating_list_of,
)
from events.services.today.current_games import hall_games
from events.tables.teams import doubles_among
from events.views.common.policies import coordinator
from events.views.common.responses import who
from events.views.common.sent_numbers import sent_number
from events.wording import listed, numbered, surname_key


@coordinator
def seat_next(request: HttpRequest, event: Event) -> HttpResponse:
    """Makes the preview at once, unless there is something to ask first."""
    number = sent_number(request, "game") if "game" in request.POST else next_game_number(event)
    if event.games.filter(number=number).exists():
        return redirect("game", event.slug, number)
    seating.require_next(event, number)
    away = expected_but_away(event)
    unseen = unseen_since_no_show(event, before=number)
    awaited = seating.sheets_awaited(event, number)
    if request.method == "POST":
        answer = request.POST.get("answer")
        if (away or unseen or awaited) and not answer:
            return redirect("seat-next", event.slug)
        seating.preview_game(
            event,
            number,
            by=who(request),
            anyway="anyway" in request.POST,
            everyone_came=answer == "everyone",
            absent=[t.number for t in unseen if request.POST.get(f"here-{t.number}") == "no"],
        )
        return redirect("game", event.slug, number)
    name = game_name(event, number)
    context = {
        "title": f"Before seating {name}",
        "name": name,
        "number": number,
        "away": away,
        "unseen": unseen.items(),
        "doubles": doubles_among(away),
        "awaited": awaited,
        "here": present_teams(event).count(),
    }
    return render(request, "seating/before.html", context)


@coordinator
def game(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    stored = event.games.filter(number=game).first()
    if stored is None:
        if game == next_game_number(event) <= event.last_game:
            return redirect("seat-next", event.slug)
        raise Http404
    review, seating_list = review_of(stored), seating_list_of(stored)
    statuses = dict(stored.tables.values_list("number", "status"))
    page = Paginator(seating_list.tables, TABLES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "title": f"{stored}: {'seating' if stored.published else 'preview'}",
        "game": stored,
        "name": game_name(event, game),
        "review": review,
        "stamp": stamp_of(review.seating),
        "byes": seating_list.byes,
        "page": page,
        "rows": [(table, Status(statuses[table.number])) for table in page],
        "unscored": unscored_tables(stored),
        "hall": hall_games(event),
        "untouched": set(statuses.values()) <= {Status.OUT},
        "is_latest": game + 1 >= next_game_number(event),
    }
    context |= (_about_people if event.is_club_night else _about_teams)(stored, seating_list)
    return render(request, "seating/game.html", context)


def _about_teams(game: Game, seating_list: SeatingList) -> dict[str, object]:
    event, tables = game.event, seating_list.tables
    teams: list[SeatedTeam | Team] = [team for table in tables for team in table.teams]
    teams += [*seating_list.byes, *(unseated(game) if game.is_final else ())]
    named = sorted((team.number, f"{team.number} {team.title}") for team in teams)
    joinable = game in games_in_play(event)
    has_three = any(sum(not team.no_show for team in table.teams) > 2 for table in tables)
    return {
        "choices": _options(named),
        "late": [(team, game.number) for team in unseated(game)] if joinable else [],
        "waiting": waiting_teams(event, game.number) if joinable else [],
        "decks": has_three and event.rules.decks.three_teams,
    }


def _about_people(game: Game, seating_list: SeatingList) -> dict[str, object]:
    event, at = game.event, table_by_person(night_seating_of(game))
    people = [each for each in event.teams.all() if each.checked_in or each.number in at]
    people.sort(key=lambda each: surname_key(each.title))
    places = {number: f"table {table}" for number, table in at.items()}
    threes = {len(t.teams[0].players): t.number for t in seating_list.tables if len(t.teams) > 2}
    seated = len(at) + len(seating_list.byes)
    return {
        "choices": _options(
            (p.number, f"{p} ({places.get(p.number, 'no table')})") for p in people
        ),
        "comings": comings_in(game) if game in games_in_play(event) else None,
        "why_some_sit_out": seating_list.byes and why_some_sit_out(event, seated),
        "singles": threes.get(1),
        "decks": 2 in threes and event.rules.decks.three_teams,
    }


@coordinator
@require_POST
def publish(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    stamp, as_it_is = request.POST.get("stamp"), "as_it_is" in request.POST
    seating.publish_game(event, game, by=who(request), stamp=stamp, as_it_is=as_it_is)
    messages.success(request, "The seating is published. The players can see it now.")
    return redirect("game", event.slug, game)


@coordinator
@require_POST
def call(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    seating.call_game(event, game, by=who(request))
    messages.success(request, f"The TV and phones now show the tables of {game_name(event, game)}.")
    return redirect("game", event.slug, game)


@coordinator
@require_POST
def unpublish(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    seating.unpublish_game(event, game, by=who(request))
    messages.success(request, "The seating is unpublished. Collect any sheets printed for it.")
    return redirect("game", event.slug, game)


@coordinator
@require_POST
def redraw(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    # The preview names any sheets that are out, and nothing is published yet.
    seating.preview_game(event, game, by=who(request), anyway=True, afresh=True)
    return redirect("game", event.slug, game)


@coordinator
@require_POST
def discard(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    seating.discard_preview(event, game, by=who(request))
    messages.success(request, "The preview is discarded.")
    return redirect("today", event.slug)


@coordinator
@require_POST
def swap(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    if not (request.POST.get("one") and request.POST.get("other")):
        raise Refusal(f"Choose both of the {'people' if event.is_club_night else 'teams'} to swap.")
    one, other = sent_number(request, "one"), sent_number(request, "other")
    exchange = swap_people if event.is_club_night else swap_teams
    tables = exchange(event, game, one, other, by=who(request), stamp=request.POST.get("stamp"))
    told = f"Teams {one} and {other} have changed places."
    if event.is_club_night:
        told = f"{listed(event.teams.filter(number__in=(one, other)))} have changed places."
    if event.games.filter(number=game, published=True).exists():
        told += f" Print the scoresheet again for {numbered('table', tables)}."
    messages.success(request, told)
    return redirect("game", event.slug, game)


def _options(named: Iterable[tuple[int, str]]) -> str:
    """The <option> tags of both swap lists. A template loop is too slow for thousands of teams."""
    return format_html_join("", '<option value="{}">{}</option>', named)
