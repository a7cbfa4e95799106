"""The players' page of who sits where."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.models import Event
from events.services.club_nights.review import why_some_sit_out
from events.services.seating.seating_lists import TABLES_A_PAGE, published_seating_list
from events.services.today.current_games import hall_games
from events.views.common.page_cache import cached_page
from events.views.common.policies import public
from events.wording import folded

PLAYERS_A_PAGE = 300


@cached_page
@public
def seating(request: HttpRequest, event: Event) -> HttpResponse:
    games = list(event.games.filter(published=True))
    asked = next((g.number for g in games if str(g.number) == request.GET.get("game")), None)
    current = hall_games(event).to_find
    seating_list = published_seating_list(event, asked or (current.number if current else None))
    context: dict[str, object] = {"title": "Seating", "games": games, "seating_list": seating_list}
    context["current"] = current
    if seating_list:
        by_surname = request.GET.get("by") == "surname"
        pages: Paginator[object]
        if by_surname:
            pages = Paginator(seating_list.by_surname, PLAYERS_A_PAGE)
            firsts = seating_list.by_surname[::PLAYERS_A_PAGE]
            starts = [folded(player.surname_first)[:3].capitalize() for player in firsts]
        else:
            pages = Paginator(seating_list.tables, TABLES_A_PAGE)
            starts = [f"table {table.number}" for table in seating_list.tables[::TABLES_A_PAGE]]
        page = pages.get_page(request.GET.get("page"))
        context |= {"by_surname": by_surname, "page": page, "starts": starts}
        if event.is_club_night and seating_list.byes:
            context["why_some_sit_out"] = why_some_sit_out(event, len(seating_list.by_surname))
    return render(request, "seating/seating.html", context)
