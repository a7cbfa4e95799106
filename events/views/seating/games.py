"""The coordinator's page for one game, and its buttons."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html_join
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.models import Event, Status, Team
from events.services.seating import publishing as seating
from events.services.seating.draws import entrants, present_teams
from events.services.seating.games import game_name, next_game_number, stamp_of
from events.services.seating.late_teams import games_in_play
from events.services.seating.no_shows import unseen_since_no_show
from events.services.seating.regrouping import unscored_tables, waiting_teams
from events.services.seating.reseating import swap_teams, unseated
from events.services.seating.review import review_of
from events.services.seating.seating_lists import TABLES_A_PAGE, SeatedTeam, seating_list_of
from events.services.today.current_games import hall_games
from events.tables.teams import doubles_among
from events.views.common.policies import coordinator
from events.views.common.responses import who
from events.views.common.sent_numbers import sent_number
from events.wording import numbered


@coordinator
def seat_next(request: HttpRequest, event: Event) -> HttpResponse:
    """Makes the preview at once, unless there is something to ask first."""
    number = sent_number(request, "game") if "game" in request.POST else next_game_number(event)
    if event.games.filter(number=number).exists():
        return redirect("game", event.slug, number)
    seating.require_next(event, number)
    away = list(entrants(event).filter(checked_in=False))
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
        "event": event,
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
    teams = [*(team for table in seating_list.tables for team in table.teams), *seating_list.byes]
    statuses = dict(stored.tables.values_list("number", "status"))
    page = Paginator(seating_list.tables, TABLES_A_PAGE).get_page(request.GET.get("page"))
    sizes = [len(review.seating.playing(group)) for group in review.seating.tables.values()]
    joinable = stored in games_in_play(event)
    context = {
        "title": f"{stored}: {'seating' if stored.published else 'preview'}",
        "event": event,
        "game": stored,
        "name": game_name(event, game),
        "review": review,
        "stamp": stamp_of(review.seating),
        "byes": seating_list.byes,
        "page": page,
        "rows": [(table, Status(statuses[table.number])) for table in page],
        "choices": _options([*teams, *(unseated(stored) if stored.is_final else ())]),
        "late": [(team, game) for team in unseated(stored)] if joinable else [],
        "waiting": waiting_teams(event, game) if joinable else [],
        "unscored": unscored_tables(stored),
        "hall": hall_games(event),
        "untouched": set(statuses.values()) <= {Status.OUT},
        "is_latest": game + 1 >= next_game_number(event),
        "decks": event.rules.decks.three_teams if max(sizes, default=0) > 2 else None,
    }
    return render(request, "seating/game.html", context)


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
        raise Refusal("Choose both of the teams to swap.")
    one, other = sent_number(request, "one"), sent_number(request, "other")
    tables = swap_teams(event, game, one, other, by=who(request), stamp=request.POST.get("stamp"))
    told = f"Teams {one} and {other} have changed places."
    if event.games.filter(number=game, published=True).exists():
        told += f" Print the scoresheet again for {numbered('table', tables)}."
    messages.success(request, told)
    return redirect("game", event.slug, game)


def _options(teams: list[SeatedTeam | Team]) -> str:
    """The <option> tags of both swap lists. A template loop is too slow for thousands of teams."""
    named = sorted((team.number, team.title) for team in teams)
    return format_html_join("", '<option value="{0}">{0} {1}</option>', named)
