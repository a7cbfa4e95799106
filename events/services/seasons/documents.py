"""What a season's documents show. Their paper, logo and signer are those of its latest night."""

import base64
from collections.abc import Callable
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.formats import date_format

from events.errors import Refusal
from events.files.spreadsheets import as_spreadsheet
from events.models import Event, Season, SeasonRanking
from events.network import players_site
from events.printing.content import Content, Part, Values
from events.services.printing.documents.certificates import PLACES
from events.services.printing.logos import logo_of
from events.services.seasons.nights import last_night
from events.services.seasons.standings import (
    SeasonRow,
    SeasonStandings,
    method_in_words,
    season_standings,
)
from events.wording import counted, figure, ordinal, surname_key
from scoring.ranking import MEDALS


class SeasonRequest(NamedTuple):
    season: Season
    standings: SeasonStandings
    model: Event  # the night whose paper, logo and signer it takes
    site: str  # where the QR code leads


class Kind(NamedTuple):
    title: str
    about: str
    part: Callable[[SeasonRequest], Part]


def _notice(request: SeasonRequest) -> Part:
    season, standings = request.season, request.standings
    rows = [
        row.placing.tally._asdict()
        | {
            "place": row.place_text,
            "name": row.name,
            "average": row.placing.tally.average,
            "record": row.record_text,
            "nights": len(row.placing.counted),
        }
        for row in standings.rows
    ]
    page = {
        "rows": rows,
        "ranking": season.ranking,
        "after": counted(len(standings.nights), "night"),
        "method": method_in_words(season),
        "unsettled": _unsettled(standings),
        "address": request.site + reverse("season", args=[season.slug]),
    }
    return Part("season_standings", [page], {})


def _winners(request: SeasonRequest) -> Part:
    pages = []
    for row in request.standings.rows:
        if (place := row.placing.place) and place <= len(MEDALS):
            medal = MEDALS[place - 1]
            feat = f"for {'a shared ' * row.placing.shared}{PLACES[medal]} place in the season"
            pages.append(_certificate(request.season, row) | {"medal": medal, "feat": feat})
    if not pages:
        needed = counted(request.season.minimum_games, "game")
        raise Refusal(f"Nobody has played the {needed} that a place takes. Lower it in Settings.")
    return _certificates(request, pages)


def _everyone(request: SeasonRequest) -> Part:
    pages = []
    for row in sorted(request.standings.rows, key=lambda row: surname_key(row.name)):
        placing = row.placing
        feat = f"for playing on {counted(placing.nights_played, 'night')} of the season"
        if placing.place:
            feat += f", and finishing {'joint ' * placing.shared}{ordinal(placing.place)}"
        pages.append(_certificate(request.season, row) | {"feat": feat})
    return _certificates(request, pages)


KINDS = {
    "standings": Kind("Season standings", "For the notice board, with a QR code.", _notice),
    "certificates": Kind("Winners’ certificates", "For the first three places.", _winners),
    "participation": Kind("Everyone’s certificates", "One for each member who played.", _everyone),
}


def compose(season: Season, kind: str, request: HttpRequest | None = None) -> Content:
    """What the document shows now. A night that is hidden for its ceremony counts."""
    standings = season_standings(season)
    if not standings.rows:
        raise Refusal("No member’s game counts yet. Finalise a night first, then print.")
    model = last_night(season) or standings.nights[-1].event
    date = date_format(standings.nights[-1].event.date, "F j, Y")
    return Content(
        kind=kind,
        title=KINDS[kind].title,
        paper=model.paper,
        event={"name": season.name, "date": date, "place": model.place},
        parts=[KINDS[kind].part(SeasonRequest(season, standings, model, players_site(request)))],
        logo=base64.b64encode(season_logo(season) or b"").decode(),
    )


def season_logo(season: Season) -> bytes | None:
    model = last_night(season) or season.events.first()
    return logo_of(model) if model else None


def spreadsheet(season: Season, file_name: str) -> bytes:
    """The standings, and then each person's points on every night, counted or not."""
    standings = season_standings(season)
    figures = ["Nights", "Games", "Points", "Wins", "Ties", "Losses", "Best game", "Average"]
    nights = [f"{night.event.date} {night.event.name}" for night in standings.nights]
    rows: list[list[str | int | None]] = [["Place", "Name", *figures, *nights]]
    for name, _, placing in standings.rows:
        tallies = (night.result.tallies.get(placing.person) for night in standings.nights)
        rows.append(
            [placing.place, name, len(placing.counted), *placing.tally, placing.tally.average]
            + [tally.points if tally else None for tally in tallies]
        )
    return as_spreadsheet(rows, "Season standings", file_name)


def _certificate(season: Season, row: SeasonRow) -> Values:
    tally = row.placing.tally
    ties = f" and {counted(tally.ties, 'tie')}" if tally.ties else ""
    result = {
        SeasonRanking.AVERAGE: f"an average of {figure(tally.average)}",
        SeasonRanking.POINTS: counted(tally.points, "point"),
        SeasonRanking.WINS: counted(tally.wins, "win") + ties,
    }[SeasonRanking(season.ranking)]
    games = counted(tally.games, "game")
    return {"player": row.name, "result": f"with {result} in {games} of Hand & Foot"}


def _certificates(request: SeasonRequest, pages: list[Values]) -> Part:
    shared = {"signer": request.model.signer, "signer_title": request.model.signer_title}
    provisional = bool(_unsettled(request.standings))
    return Part("season_certificate", pages, shared | {"provisional": provisional})


def _unsettled(standings: SeasonStandings) -> list[str]:
    """A sentence for each night whose results may yet move the standings."""
    begun = (event for event in standings.left_out if event.games.filter(published=True).exists())
    reopened = (night.event for night in standings.nights if not night.event.finalised)
    return [
        *(f"{event.name} is not finalised, so is not counted." for event in begun),
        *(f"{event.name} is being corrected." for event in reopened),
    ]
