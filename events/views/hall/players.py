"""A player's two questions: where do I sit next, and how are we doing?"""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from events.models import Event, Revision
from events.services.common import versions
from events.services.hall.ceremony import podium
from events.services.hall.team_day import Sitting, next_sitting, team_days
from events.services.medals.qualifiers import MARK_LABELS, qualifier_marks, qualifying_rule
from events.services.standings.standings import is_secret, standings_of
from events.services.teams.teams import teams_matching
from events.services.today.current_games import hall_games
from events.views.common.page_cache import cached_page
from events.views.common.policies import public
from events.wording import tidy
from scoring.records import GameScore
from scoring.sheet import Sheet

TEAMS_A_PAGE = 50
LONGEST_SEARCH = 100

Games = list[tuple[Sitting, GameScore | None]]


def typed_search(request: HttpRequest) -> str:
    return tidy(request.GET.get("q", "")[:LONGEST_SEARCH])


@cached_page
@public
def front(request: HttpRequest, event: Event) -> HttpResponse:
    typed = typed_search(request)
    page = Paginator(teams_matching(event, typed), TEAMS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "hall/front.html", {"typed": typed, "page": page})


@cached_page
@public
def team(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    days = team_days(event)
    if (team := days.teams.get(number)) is None or team.member_1_id:
        raise Http404
    standings, game = standings_of(event), hall_games(event).to_find
    sittings = days.sittings_of(team)
    now = next_sitting(sittings, game)
    secret = is_secret(event, standings)
    if secret:  # not even the digest may depend on a sheet
        sittings = [
            s._replace(rounds_played=None, revision_id=None, saved_at=None) for s in sittings
        ]
    row = None if secret else next((row for row in standings.rows if row.team == number), None)
    scores = {score.game: score for score in row.record.games} if row else {}
    games = [
        (sitting, scores.get(sitting.game.number))
        for sitting in reversed(sittings)
        if not now or sitting.game.number < now.game.number or sitting.game.number in scores
    ]
    digest = _games_digest(event, games, secret)
    steps = podium(event, standings)
    mark = None if secret else qualifier_marks(event, standings).get(number)
    context = {
        "team": team,
        "game": game,
        "now": now,
        "seated": next(
            (each for each in sittings if game and each.game.number == game.number), None
        ),
        "secret": secret,
        "frame": "hall/poll.html" if "has" in request.GET else "public.html",
        "digest": digest,
        "row": row,
        "mark": mark,
        "mark_label": mark and MARK_LABELS[mark],
        "qualifying_rule": qualifying_rule(event),
        "field": len(standings.rows),
        "medal": next((s.medal for s in steps if number in (w.team for w in s.winners)), None),
        "games": [] if request.GET.get("has") == digest else _with_sheets(games),
        "rulings": [] if secret else standings.rulings_of(number),
    }
    return render(request, "hall/team.html", context)


def _games_digest(event: Event, games: Games, secret: bool) -> str:
    """A hash of all that the list of games shows. Drawing the list is most of the page's work, so a
    poll sends the hash that it has, and gets the list only when that differs."""
    shown = [
        (
            sitting._replace(opponents=[]),
            [(each.number, each.name, each.players) for each in (sitting.side, *sitting.opponents)],
            score,
        )
        for sitting, score in games
    ]
    return versions.digest(shown, secret, event.rule_file, event.scale_stopped)


def _with_sheets(games: Games) -> list[tuple[Sitting, GameScore | None, Sheet | None]]:
    revisions = Revision.objects.filter(pk__in=[sitting.revision_id for sitting, _ in games])
    sheets: dict[int | None, Sheet] = {each.pk: each.sheet for each in revisions}
    return [(sitting, score, sheets.get(sitting.revision_id)) for sitting, score in games]
