"""A season's pages for players. They read no session, and count no night that is still hidden."""

from collections import Counter
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from events.models import Season
from events.services.seasons.person_nights import nights_of
from events.services.seasons.standings import method_in_words, season_standings
from events.views.common.policies import public
from events.views.seasons.chart_layout import lay_out
from events.wording import surname_key


@public
def season(request: HttpRequest, season: Season) -> HttpResponse:
    standings = season_standings(season, public=True)
    context = {
        "title": season.name,
        "standings": standings,
        "method": method_in_words(season),
        "held_back": any(event.standings_hidden for event in standings.left_out),
        "nights": [event for event in standings.events if not event.unlisted],
    }
    return render(request, "seasons/season.html", context)


@public
def person(request: HttpRequest, season: Season, key: str) -> HttpResponse:
    """Only a member has a page, at an address that cannot be guessed from another's."""
    try:
        member = get_object_or_404(season.members, key=UUID(key))
    except ValueError:
        raise Http404 from None
    standings = season_standings(season, public=True)
    nights = nights_of(member, standings)
    ranked = {row.placing.person: row for row in standings.rows}
    partners = Counter(partner for night in nights for _, partner in night.games if partner)
    row = ranked.get(member.pk)
    context = {
        "title": f"{member.name} · {season.name}",
        "name": member.name,
        "row": row,
        "games_short": season.minimum_games - (row.placing.games_played if row else 0),
        "method": method_in_words(season),
        "chart": nights and lay_out(nights),
        "nights": nights[::-1],
        "ranked": ranked,
        "partners": sorted(
            ((ranked[each.pk], games) for each, games in partners.items() if each.pk in ranked),
            key=lambda pair: (-pair[1], surname_key(pair[0].name)),
        ),
    }
    return render(request, "seasons/person.html", context)
