"""The hall's big screen, and the time that every screen's clock follows."""

import time
from collections import Counter

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from events.models import Event
from events.network import players_site
from events.services.ceremony import podium
from events.services.seating_chart import Chart, SeatedPlayer, published_chart
from events.services.standings import Standings, is_secret, standings_of
from events.views.policies import public
from events.wording import numbered

ONLY = ("standings", "seating", "clock")  # what one of several screens can keep to
MOST_TABLES_NAMED = 8


# Not cached: its QR code follows the computer's address, which changes without the event.
@public
@never_cache
def tv(request: HttpRequest, event: Event) -> HttpResponse:
    standings, chart = standings_of(event), published_chart(event)
    ceremony = event.final and event.standings_hidden
    slides = _slides(event, standings, chart)
    if (only := request.GET.get("only")) in ONLY and only in slides:
        slides = [slide for slide in slides if slide in (only, "announcement")]
    context = {
        "event": event,
        "slides": slides,
        "ceremony": ceremony,
        "rows": standings.rows if "standings" in slides else [],
        "chart": chart,
        "players": _by_surname(chart) if chart and "seating" in slides else [],
        "podium": podium(event, standings),
        "status": event.announcement if ceremony else _status(event, standings, chart),
        "address": players_site(request) + reverse("event", args=[event.slug]),
    }
    return render(request, "pages/hall/tv.html", context)


@public
@never_cache
def server_time(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"now": round(1000 * time.time())})


def _slides(event: Event, standings: Standings, chart: Chart | None) -> list[str]:
    if event.final and event.standings_hidden:
        return ["medals"]
    secret = is_secret(event, standings)
    wanted = {
        "medals": event.final,
        "secret": secret,
        "standings": standings.started and not secret,
        "welcome": not standings.started and not secret,
        # A finished game's seating would send people back to their old tables.
        "seating": chart and any(each.game == chart.game for each in standings.missing),
        "clock": event.clock_ends or event.clock_seconds_left,
        "announcement": event.announcement,
    }
    return [slide for slide, is_wanted in wanted.items() if is_wanted]


def _by_surname(chart: Chart) -> list[tuple[str, str]]:
    """Each player's name and table. Namesakes are told apart by their partners."""
    holders = Counter(player.name for player in chart.by_surname)
    resting = "–" if chart.tables and chart.tables[0].plays_for else "Bye"

    def name(player: SeatedPlayer) -> str:
        one, two = player.team.players
        partner = f" (with {two if player.name == one else one})"
        return player.surname_first + partner * (holders[player.name] > 1)

    return [(name(player), str(player.table or resting)) for player in chart.by_surname]


def _status(event: Event, standings: Standings, chart: Chart | None) -> str:
    if event.final:
        return "These results are final. Thank you all for playing."
    if chart is None:
        return "Tables will appear here when the first game is seated."
    out = [each.table for each in standings.missing if each.game == chart.game]
    earlier = sorted({each.game for each in standings.missing} - {chart.game})
    sentences = [
        f"{chart.title}: {len(chart.tables) - len(out):,} of {len(chart.tables):,} sheets in."
    ]
    if 0 < len(out) <= MOST_TABLES_NAMED and len(out) < len(chart.tables):
        sentences.append(f"Waiting for {numbered('table', out)}.")
    if earlier:
        sentences.append(f"Sheets are still out from {numbered('game', earlier)}.")
    return " ".join(sentences)
