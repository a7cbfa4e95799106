"""The scoring desk: a box for the next table's number, and the board of a game's tables."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from events.forms.sheet import TableChoiceForm
from events.models import Event, Game, Status
from events.services.sheets.board import count_tables, games_with_sheets_out, published_tables
from events.views.policies import scorer

TABLES_A_PAGE = 120


@scorer
@require_safe
def desk(request: HttpRequest, event: Event) -> HttpResponse:
    games = list(event.games.filter(published=True))
    chosen = next((game for game in games if str(game.number) == request.GET.get("game")), None)
    game = chosen or (games[-1] if games else None)
    form = TableChoiceForm(request.GET if "table" in request.GET else None)
    if game and form.is_valid():
        number = form.cleaned_data["table"]
        if game.tables.filter(number=number).exists():
            return redirect("sheet", event.slug, game.number, number)
        form.add_error("table", f"{game} has no table {number}. Check the top of the paper sheet.")
    context = {"title": "Scoresheets", "form": form, "games": games, "chosen": chosen}
    return render(
        request, "pages/desk/desk.html", context | (_board(request, game) if game else {})
    )


def _board(request: HttpRequest, game: Game) -> dict[str, object]:
    counts = count_tables(game)
    tables = published_tables(game.event).filter(game=game).defer("revision__written")
    shown = request.GET.get("status")
    if shown in Status.values:
        tables = tables.filter(status=shown)
    return {
        "game": game,
        "done": counts[Status.DONE],
        "count": counts.total(),
        "statuses": [(status, counts[status]) for status in Status if counts[status]],
        "shown": shown,
        "others_out": [n for n in games_with_sheets_out(game.event) if n != game.number],
        "page": Paginator(tables, TABLES_A_PAGE).get_page(request.GET.get("page")),
    }
