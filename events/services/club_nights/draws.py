"""Reading a club night into a `Night`, and drawing a game's preview from it."""

from collections import defaultdict
from dataclasses import replace

from django.db.models import Q

from events.errors import Refusal
from events.models import Draw, Event, Game, Movement, OddTeamRule, Partners, Seat
from events.pairing.partners import Night, NightSeating, Side, draw_night, repeated_partners
from events.services.club_nights.sides import people_seated, sides_at
from events.services.common.bulk_rows import rows_of
from events.services.common.changes import inside_change
from events.services.common.versions import digest
from events.services.seating.draws import goes_by_standings, present_teams
from events.services.seating.games import read_seatings, store_game
from events.services.standings.results import members_of_sides
from events.services.standings.standings import standings_of
from events.wording import counted

FEWEST_PEOPLE = 4


def night_for(event: Event, number: int) -> Night:
    """The input for drawing that game, but for the season's earlier games."""
    people = dict(present_teams(event).values_list("number", "fixed_table"))
    members = members_of_sides(event)
    played = read_seatings(event.games.filter(published=True, number__lt=number))
    return Night(
        people=tuple(people),
        seed=event.seed,
        odd_sits_out=event.odd == OddTeamRule.BYE,
        tables_of_three=bool(event.rules.decks.three_teams),
        history=tuple(people_seated(seating, members) for seating in played.values()),
        winners=_winners(event, number - 1) if goes_by_standings(event, number) else None,
        fixed={person: table for person, table in people.items() if table},
        skipped=frozenset(event.skipped_tables),
    )


@inside_change
def draw_night_preview(event: Event, number: int) -> Game:
    """Draw the game and store it unpublished."""
    night = night_for(event, number)
    if len(night.people) < FEWEST_PEOPLE:
        here = counted(len(night.people), "person is", "people are")
        raise Refusal(f"{here} here, and a game needs four. Tick or add more people first.")
    seating = draw_night(replace(night, earlier=_earlier_games(event)))
    tables = sides_at(event, seating.tables)
    game = store_game(event, number, tables, seating.sitting_out, published=False)
    Draw.objects.create(
        game=game,
        options=options_digest(event, night),
        results=results_digest(night),
        rematches=len(repeated_partners(night, seating)),
    )
    return game


def options_digest(event: Event, night: Night) -> str:
    options = (night.odd_sits_out, night.tables_of_three, night.fixed, sorted(night.skipped))
    return digest(event.movement == Movement.PROGRESSIVE, *options)


def results_digest(night: Night) -> str:
    return digest(night.history, sorted(night.winners or ()))


def _winners(event: Event, game: int) -> frozenset[int]:
    return frozenset(
        row.team
        for row in standings_of(event).rows
        for score in row.record.games
        if score.game == game and score.outcome in ("won", "walkover")
    )


def _earlier_games(event: Event) -> tuple[NightSeating, ...]:
    """The games of the season's earlier nights, in tonight's numbers. Anyone absent is 0."""
    if event.season is None:
        return ()
    nights = event.season.events.filter(
        Q(date__lt=event.date) | Q(date=event.date, pk__lt=event.pk), partners=Partners.ROTATING
    )
    seats = Seat.objects.filter(game__event__in=nights, game__published=True)
    rows = rows_of(
        seats,
        *("game", "pk", "table__number"),
        *("team__person_1", "team__member_1__person_1", "team__member_2__person_1"),
    )
    tonight = dict(present_teams(event).values_list("person_1", "number"))
    games: dict[int, dict[int | None, list[Side]]] = defaultdict(lambda: defaultdict(list))
    for game, _, table, *people in sorted(rows):
        games[game][table].append(tuple(tonight.get(person, 0) for person in people if person))
    return tuple(
        NightSeating(
            {table: tuple(sides) for table, sides in tables.items() if table},
            tuple(person for side in tables.get(None, ()) for person in side),
        )
        for tables in games.values()
    )
