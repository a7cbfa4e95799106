"""Certificates: for the medals and prizes, for everyone, and with the names left to write in."""

from collections import Counter

from django.db.models import Count

from events.errors import Refusal
from events.models import Event, Team
from events.printing.content import Part, Values
from events.services.medals.awards import Medals
from events.services.medals.medals import podium
from events.services.medals.prizes import named_prizes, prizes_in_force
from events.services.printing.documents.print_request import (
    NOBODY_YET,
    PrintRequest,
    people_who_came,
)
from events.services.standings.standings import standings_of
from events.services.teams.teams import certified_players
from scoring.prizes import PrizeResult
from scoring.ranking import MEDALS

PLACES = dict(zip(MEDALS, ("first", "second", "third"), strict=True))


def medal(request: PrintRequest) -> list[Part]:
    if pages := medal_pages(request.event):
        return [_part(request.event, pages, provisional=not request.event.finalised)]
    if request.event.finalised:
        raise Refusal("Nobody won a medal, so there are no medal certificates.")
    raise Refusal("There are no medallists yet, because no played sheet counts. Enter them first.")


def participation(request: PrintRequest) -> list[Part]:
    if pages := participation_pages(request.event):
        return [_part(request.event, pages)]
    if request.event.is_club_night:
        raise Refusal(NOBODY_YET)
    raise Refusal("There are no players to print yet. Add them on the Teams page.")


def to_write_in(request: PrintRequest) -> list[Part]:
    """One for each winner of a medal, and as many again in case it is shared."""
    each = range(2 if request.event.is_club_night else 4)
    pages = [{"medal": medal, "place": place} for medal, place in PLACES.items() for _ in each]
    return [_part(request.event, pages)]


def medal_pages(event: Event) -> list[Values]:
    steps = podium(standings_of(event)).items()
    won = {row.team: medal for medal, rows in steps for row in rows}
    return pages_for(event, won) + prize_pages(event, prizes_in_force(event))


def pages_for(event: Event, won: Medals) -> list[Values]:
    """The certificates for these medals, with the teams' present names."""
    teams = {
        t.number: t for t in event.teams.filter(number__in=won).prefetch_related("substitutions")
    }
    winners = Counter(won.values())
    return [
        page | {"medal": medal, "place": PLACES[medal], "shared": winners[medal] > 1}
        for number, medal in won.items()
        if number in teams
        for page in _players(teams[number])
    ]


def prize_pages(event: Event, results: list[PrizeResult]) -> list[Values]:
    """The certificates for these prizes, with the teams' present names."""
    prizes = named_prizes(event, results)
    winning = event.teams.filter(number__in={w.team for prize in prizes for w in prize.winners})
    teams = {team.number: team for team in winning.prefetch_related("substitutions")}
    pages: list[Values] = []
    for prize in prizes:
        about = {"prize": prize.name, "prize_number": prize.number}
        for winner in prize.winners:
            deed = ": ".join(filter(None, [prize.about, winner.feat]))
            people = _players(teams[winner.team])
            if winner.player and not event.is_club_night:
                people = [people[0] | {"player": winner.players[0], "partners": []}]
            shared = len(prize.winners) > 1
            pages += (page | about | {"deed": deed, "shared": shared} for page in people)
    return pages


def participation_pages(event: Event) -> list[Values]:
    """A team that never had a seat took no part, once it has withdrawn or the event is over."""
    if event.is_club_night:
        seated = {row.team for row in standings_of(event).rows if row.record.games}
        people = (p for p in people_who_came(event) if p.number in seated or not event.finalised)
        return [page for person in people for page in _players(person)]
    teams = event.teams.filter(stand_in=False).annotate(games=Count("seats")).order_by("number")
    return [
        page
        for team in teams.prefetch_related("substitutions")
        if team.games or not (team.withdrawn or event.finalised)
        for page in _players(team)
    ]


def _players(team: Team) -> list[Values]:
    names = [team.title] if team.goes_by_names else certified_players(team)
    # The key is left out for fixed teams, whose pages are compared with those printed before.
    by_name = {"by_name": True} if team.goes_by_names else {}
    return [
        {
            "player": player,
            "partners": names[:index] + names[index + 1 :],
            "team": team.number,
            "team_name": team.name,
            **by_name,
        }
        for index, player in enumerate(names)
    ]


def _part(event: Event, pages: list[Values], *, provisional: bool = False) -> Part:
    signature = {"signer": event.signer, "signer_title": event.signer_title}
    return Part("certificate", pages, signature | {"provisional": provisional})
