"""A player's two questions: where do I sit next, and how are we doing?"""

import hashlib

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from events.models import Event
from events.models.team import HIGHEST_NUMBER
from events.services.hall.ceremony import podium
from events.services.hall.team_day import Sitting, next_sitting, sittings_of
from events.services.standings.standings import is_secret, standings_of
from events.services.teams.teams import teams_matching
from events.services.today.current_games import hall_games
from events.views.common.page_cache import cached_page
from events.views.common.policies import public
from events.wording import tidy

TEAMS_A_PAGE = 50
LONGEST_SEARCH = 100


@cached_page
@public
def front(request: HttpRequest, event: Event) -> HttpResponse:
    typed = tidy(request.GET.get("q", "")[:LONGEST_SEARCH])
    page = Paginator(teams_matching(event, typed), TEAMS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "hall/front.html", {"event": event, "typed": typed, "page": page})


@cached_page
@public
def team(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    if number > HIGHEST_NUMBER:
        raise Http404
    team = get_object_or_404(event.teams, number=number)
    standings, sittings, game = standings_of(event), sittings_of(team), hall_games(event).to_find
    now = next_sitting(sittings, game)
    secret = is_secret(event, standings)
    row = None if secret else next((row for row in standings.rows if row.team == number), None)
    scores = {score.game: score for score in row.record.games} if row else {}
    sheets = _sheets_digest(event, [] if secret else sittings)
    steps = podium(event, standings)
    context = {
        "event": event,
        "team": team,
        "game": game,
        "now": now,
        "seated": next(
            (each for each in sittings if game and each.game.number == game.number), None
        ),
        "secret": secret,
        "sheets": sheets,
        "has_sheets": request.GET.get("has") == sheets,
        "row": row,
        "field": len(standings.rows),
        "medal": next((s.medal for s in steps if number in (w.team for w in s.winners)), None),
        "games": [
            (sitting, scores.get(sitting.game.number))
            for sitting in reversed(sittings)
            if not now or sitting.game.number < now.game.number or sitting.game.number in scores
        ],
        "rulings": [] if secret else standings.rulings_of(number),
    }
    return render(request, "hall/team.html", context)


def _sheets_digest(event: Event, sittings: list[Sitting]) -> str:
    """Names the sheets on show. Drawing them is most of the page's work, so a poll says which it
    has, and they are sent again only when they differ."""
    shown = [(each.game.number, each.written) for each in sittings if each.played]
    return hashlib.sha256(repr((event.rule_file, shown)).encode()).hexdigest()[:16]
