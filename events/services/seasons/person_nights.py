"""One person's season: each night that they played, with its games and partners."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q

from events.models import Event, Person, Seat, Team
from events.services.seasons.night_results import Lineups
from events.services.seasons.standings import SeasonStandings
from scoring.records import GameScore
from scoring.season import Tally, add_up

Partners = dict[tuple[int, int], int | None]  # a person's id, by the event's id and the game


class PersonNight(NamedTuple):
    event: Event
    tally: Tally
    room_average: int  # of everyone who played that night
    counts: bool  # whether it is among their best
    games: list[tuple[GameScore, Person | None]]  # each with their partner, if they had one


def nights_of(person: Person, standings: SeasonStandings) -> list[PersonNight]:
    """Oldest first."""
    played = {
        position: night
        for position, night in enumerate(standings.nights)
        if person.pk in night.result.games
    }
    row = next((row for row in standings.rows if row.placing.person == person.pk), None)
    counted = set(row.placing.counted if row else ())
    partners = _drawn_partners(person, [night.event for night in played.values()])
    for event, result in played.values():
        if not event.is_club_night:
            partners |= _team_mates(person, event, result.games[person.pk])
    people = defaultdict(lambda: None, Person.objects.in_bulk(set(partners.values()) - {None}))
    return [
        PersonNight(
            event,
            result.tallies[person.pk],
            add_up(result.tallies.values()).average,
            position in counted,
            [(s, people[partners.get((event.pk, s.game))]) for s in result.games[person.pk]],
        )
        for position, (event, result) in played.items()
    ]


def _drawn_partners(person: Person, events: list[Event]) -> Partners:
    entries = Team.objects.filter(event__in=events, person_1=person)
    sides = Team.with_sides.filter(Q(member_1__in=entries) | Q(member_2__in=entries))
    seats = Seat.objects.filter(team__in=sides, game__published=True, table__isnull=False)
    columns = ("team__member_1__person_1", "team__member_2__person_1")
    return {
        (event, game): other if one == person.pk else one
        for event, game, one, other in seats.values_list("game__event", "game__number", *columns)
    }


def _team_mates(person: Person, event: Event, games: list[GameScore]) -> Partners:
    lineups = Lineups(event)
    return {
        (event.pk, score.game): mate
        for team in lineups.teams_of(person.pk)
        for score in games
        if person.pk in (people := lineups.people(team, score.game))
        for mate in people - {person.pk}
    }
