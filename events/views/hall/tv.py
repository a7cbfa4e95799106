"""The hall's big screen, and the time that every screen's clock follows."""

import time
from collections import Counter

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from events.models import Event
from events.network import coordinator_site, last_listening, players_site
from events.services.hall.ceremony import Step, podium, prizes_on_show
from events.services.seating.seating_lists import SeatedPlayer, SeatingList, published_seating_list
from events.services.standings.standings import Standings, is_secret, standings_of
from events.services.today.current_games import GameProgress, HallGames, hall_games
from events.views.common.policies import public
from events.wording import numbered

ONLY = ("standings", "seating", "clock")  # the slides that a screen can be limited to
MOST_TABLES_NAMED = 8


# Not cached: its QR code follows the computer's address, which changes without the event.
@public
@never_cache
def tv(request: HttpRequest, event: Event) -> HttpResponse:
    if _is_on_own_network_address(request):
        return redirect(coordinator_site() + request.get_full_path())
    ceremony = event.finalised and event.standings_hidden
    site, front = players_site(request), reverse("event", args=[event.slug])
    # A poll sends this back. During the ceremony a new address must not interrupt the animation.
    shown = event.version if ceremony else f"{event.version} {site}"
    if request.GET.get("shown") == shown:
        return HttpResponse(status=204)
    standings, games = standings_of(event), hall_games(event)
    slides = _slides(event, standings, games)
    if (only := request.GET.get("only")) in ONLY and only in slides:
        slides = [slide for slide in slides if slide in (only, "announcement")]
    seating = None
    if games.to_find and "seating" in slides:
        seating = published_seating_list(event, games.to_find.number)
    context = {
        "slides": slides,
        "ceremony": ceremony,
        "rows": standings.rows if "standings" in slides else [],
        "shown": shown,
        "seating": seating,
        "players": _by_surname(event, seating) if seating else [],
        "podium": _latest_first(podium(event, standings)),
        "prizes": prizes_on_show(event),
        "status": event.announcement if ceremony else _status(event, games),
        "address": site + front,
        # The site's front page lists the event, which saves typing.
        "address_parts": [site.partition("//")[2], *([front] if event.unlisted else [])],
    }
    return render(request, "hall/tv.html", context)


@public
@never_cache
def server_time(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"now": round(1000 * time.time())})


def _is_on_own_network_address(request: HttpRequest) -> bool:
    """Whether the laptop's own browser has opened the TV by the address that is meant for phones.

    That address stops answering when the laptop joins another network, and its own never does.
    """
    domain, _ = split_domain_port(request.get_host())
    if "HX-Request" in request.headers or domain != request.META.get("REMOTE_ADDR"):
        return False
    listening = None if settings.HOSTED else last_listening()
    return (
        listening is not None
        and f"http://{request.get_host()}" in listening.sites()
        and listening.everywhere
    )


def _slides(event: Event, standings: Standings, games: HallGames) -> list[str]:
    if event.finalised and event.standings_hidden:
        return ["prize" if prizes_on_show(event) and not event.medals_revealed else "medals"]
    secret = is_secret(event, standings)
    wanted = {
        "medals": event.finalised,
        "prizes": prizes_on_show(event),
        "secret": secret,
        "standings": standings.started and not secret,
        "welcome": not standings.started and not secret,
        "seating": games.to_find and games.to_find.waiting_for,
        "clock": event.clock_ends or event.clock_seconds_left,
        "announcement": event.announcement,
    }
    return [slide for slide, is_wanted in wanted.items() if is_wanted]


def _latest_first(steps: list[Step]) -> list[Step]:
    """The medal last revealed fills the top of the wall. Until there is one, gold waits there."""
    best_first = steps[::-1]
    latest = next((step for step in best_first if step.winners), None)
    return sorted(best_first, key=lambda step: step is not latest)


def _by_surname(event: Event, seating_list: SeatingList) -> list[tuple[str, str, str]]:
    """Each player's name, partner and table. A fixed partner is given only if a name is shared."""
    holders = Counter(player.name for player in seating_list.by_surname)
    is_final = seating_list.tables and seating_list.tables[0].plays_for
    resting = "Sits out" if event.is_club_night else "–" if is_final else "Bye"

    def partner(player: SeatedPlayer) -> str:
        return player.partner if event.is_club_night or holders[player.name] > 1 else ""

    def table(player: SeatedPlayer) -> str:
        return "No-show" if player.team.no_show else str(player.table or resting)

    return [
        (player.surname_first, partner(player), table(player)) for player in seating_list.by_surname
    ]


def _status(event: Event, games: HallGames) -> str:
    if event.finalised:
        return "These results are final. Thank you all for playing."
    if games.playing is None:
        return "Tables will appear here when the first game is seated."
    if games.waiting:
        return " ".join(map(_sheets_in, games.waiting[-2:]))
    if not games.playing.sheets:
        return f"{games.playing.title}: every table has a no-show."
    return f"{games.playing.title}: all sheets in."


def _sheets_in(game: GameProgress) -> str:
    told = f"{game.title}: {game.sheets_in:,} of {game.sheets:,} sheets in."
    if game.sheets_in and len(game.waiting_for) <= MOST_TABLES_NAMED:
        return f"{told} Waiting for {numbered('table', game.waiting_for)}."
    return told
