"""The scoring desk: a box for the next table's number, and the board of a game's tables."""

from collections import Counter

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from events.forms.scoresheets.sheet import TableChoiceForm
from events.models import Event, Game, Picture, Status
from events.services.pictures.uploads import uploads_at_the_desk
from events.services.pictures.waiting import next_picture, waiting_pictures
from events.services.scoresheets.board import published_tables
from events.services.today.current_games import HallGames, hall_games
from events.views.common.policies import scorer
from events.views.common.responses import who

TABLES_A_PAGE = 120
Pictured = dict[tuple[int | None, int | None], Picture]  # the first waiting, by game and table


@scorer
@require_safe
def board(request: HttpRequest, event: Event) -> HttpResponse:
    games = list(event.games.filter(published=True))
    hall = hall_games(event)
    by_number = {str(game.number): game for game in games}
    playing = by_number.get(str(hall.at_the_desk.number)) if hall.at_the_desk else None
    chosen = by_number.get(request.GET.get("game", ""))
    game = chosen or playing
    form = TableChoiceForm(request.GET if "table" in request.GET else None)
    context = {"title": "Scoresheets", "form": form, "games": games, "chosen": chosen}
    waiting = waiting_pictures(event)
    context |= {"waiting": waiting, "uploads": uploads_at_the_desk(event)}
    if request.GET.get("table") == "" and (picture := next_picture(event, by=who(request))):
        return redirect("reading", event.slug, picture.key)
    pictured = {(each.code.game, each.code.table): each for each in reversed(waiting)}
    if game and form.is_valid():
        number = form.cleaned_data["table"]
        elsewhere = [] if chosen else _out_in_other_games(hall, game, number)
        if elsewhere:
            tables = published_tables(event).filter(game__number__in=[game.number, *elsewhere])
            context["candidates"] = tables.filter(number=number).order_by("game__number")
        elif table := game.tables.filter(number=number).first():
            if table.status == Status.OUT and (picture := pictured.get((game.number, number))):
                return redirect("reading", event.slug, picture.key)
            return redirect("sheet", event.slug, game.number, number)
        else:
            message = f"{game} has no table {number}. Check the top of the paper sheet."
            form.add_error("table", message)
    board = _board(request, game, hall, pictured) | {"playing": playing} if game else {}
    return render(request, "scoresheets/board.html", context | board)


def _out_in_other_games(hall: HallGames, game: Game, table: int) -> list[int]:
    """The other games whose sheet of this table may be the paper in hand."""
    games = [each.number for each in hall.waiting if table in each.waiting_for]
    # While this game waits for the table, a later game's paper cannot have been played.
    return [number for number in games if number < game.number] if game.number in games else games


def _board(
    request: HttpRequest, game: Game, hall: HallGames, pictured: Pictured
) -> dict[str, object]:
    counts = Counter(game.tables.values_list("status", flat=True))
    tables = published_tables(game.event).filter(game=game).defer("revision__written")
    shown = request.GET.get("status")
    if shown in Status.values:
        tables = tables.filter(status=shown)
    page = Paginator(tables, TABLES_A_PAGE).get_page(request.GET.get("page"))
    return {
        "game": game,
        "progress": next((each for each in hall.games if each.number == game.number), None),
        "all_in": not hall.waiting,
        "statuses": [(status, counts[status]) for status in Status if counts[status]],
        "shown": shown,
        "others_out": [each.number for each in hall.waiting if each.number < game.number],
        "page": page,
        "tiles": [(table, pictured.get((game.number, table.number))) for table in page],
    }
