"""The hall's big screen, and the time that every screen's clock follows."""

import time
from collections import Counter

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from events.models import Event
from events.network import players_site
from events.services.hall.ceremony import podium
from events.services.hall.current_games import HallGames, hall_games
from events.services.progress import GameProgress
from events.services.ranking.standings import Standings, is_secret, standings_of
from events.services.seating.chart import Chart, SeatedPlayer, published_chart
from events.views.policies import public
from events.wording import numbered

ONLY = ("standings", "seating", "clock")  # what one of several screens can keep to
MOST_TABLES_NAMED = 8


# Not cached: its QR code follows the computer's address, which changes without the event.
@public
@never_cache
def tv(request: HttpRequest, event: Event) -> HttpResponse:
    standings, games = standings_of(event), hall_games(event)
    ceremony = event.final and event.standings_hidden
    slides = _slides(event, standings, games)
    if (only := request.GET.get("only")) in ONLY and only in slides:
        slides = [slide for slide in slides if slide in (only, "announcement")]
    charts = [published_chart(event, game.number) for game in games.to_seat if "seating" in slides]
    site, front = players_site(request), reverse("event", args=[event.slug])
    context = {
        "event": event,
        "slides": slides,
        "ceremony": ceremony,
        "rows": standings.rows if "standings" in slides else [],
        "seatings": [(chart, _by_surname(chart)) for chart in charts if chart],
        "podium": podium(event, standings),
        "status": event.announcement if ceremony else _status(event, games),
        "address": site + front,
        # The site's front page lists the event, which saves typing.
        "address_parts": [site.partition("//")[2], *([front] if event.unlisted else [])],
    }
    return render(request, "pages/hall/tv.html", context)


@public
@never_cache
def server_time(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"now": round(1000 * time.time())})


def _slides(event: Event, standings: Standings, games: HallGames) -> list[str]:
    if event.final and event.standings_hidden:
        return ["medals"]
    secret = is_secret(event, standings)
    wanted = {
        "medals": event.final,
        "secret": secret,
        "standings": standings.started and not secret,
        "welcome": not standings.started and not secret,
        "seating": games.to_seat,
        "clock": event.clock_ends or event.clock_seconds_left,
        "announcement": event.announcement,
    }
    return [slide for slide, is_wanted in wanted.items() if is_wanted]


def _by_surname(chart: Chart) -> list[tuple[str, str, str]]:
    """Each player's name, partner and table. Only namesakes need their partner."""
    holders = Counter(player.name for player in chart.by_surname)
    resting = "–" if chart.tables and chart.tables[0].plays_for else "Bye"

    def partner(player: SeatedPlayer) -> str:
        one, two = player.team.players
        return "" if holders[player.name] == 1 else two if player.name == one else one

    return [(p.surname_first, partner(p), str(p.table or resting)) for p in chart.by_surname]


def _status(event: Event, games: HallGames) -> str:
    if event.final:
        return "These results are final. Thank you all for playing."
    if games.current is None:
        return "Tables will appear here when the first game is seated."
    return " ".join(map(_sheets_in, games.waiting[-2:])) or f"{games.current.title}: all sheets in."


def _sheets_in(game: GameProgress) -> str:
    told = f"{game.title}: {game.sheets_in:,} of {game.tables:,} sheets in."
    if game.sheets_in and len(game.waiting_for) <= MOST_TABLES_NAMED:
        return f"{told} Waiting for {numbered('table', game.waiting_for)}."
    return told
