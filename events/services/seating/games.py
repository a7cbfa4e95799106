"""Storing and reading a game's seating, and the checks made before it changes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from django.db.models import QuerySet

from events.errors import Refusal
from events.models import Event, Game, Seat, Status, Table, Team
from events.models.team import HIGHEST_NUMBER
from events.pairing.field import Seating
from events.services.common.changes import inside_change
from events.services.common.versions import digest
from events.services.seating.cleared_sheets import delete_games
from events.wording import numbered


@inside_change
def store_game(
    event: Event,
    number: int,
    tables: Mapping[int, Sequence[int]],
    byes: Sequence[int] = (),
    *,
    published: bool,
) -> Game:
    """`tables` gives each table number its team numbers, in seat order.

    Any preview of the same game is deleted first.
    """
    delete_games(event.games.filter(number=number, published=False))
    game = Game.objects.create(
        event=event, number=number, published=published, is_final=number > event.game_count
    )
    Table.objects.bulk_create(Table(game=game, number=table) for table in tables)
    seat_teams(game, tables, byes)
    return game


@inside_change
def seat_teams(
    game: Game, tables: Mapping[int, Sequence[int]], byes: Sequence[int] = ()
) -> list[Table]:
    """Replaces the seats at these tables, and any other seats of these teams. Returns the tables.

    A table that the game lacks is created.
    """
    stored = {table.number: table for table in game.tables.all()}
    for number in tables.keys() - stored.keys():
        stored[number] = game.tables.create(number=number)
    team_ids = dict(Team.with_sides.filter(event=game.event).values_list("number", "pk"))
    seats = [
        Seat(game=game, table=stored[number], team_id=team_ids[team], position=position)
        for number, group in tables.items()
        for position, team in enumerate(group)
    ]
    seats += [Seat(game=game, team_id=team_ids[team]) for team in byes]
    if game.seats.exists():  # a new game would name thousands of teams in these queries
        game.seats.filter(table__number__in=tables).delete()
        game.seats.filter(team__in=[seat.team_id for seat in seats]).delete()
    Seat.objects.bulk_create(seats)
    return [stored[number] for number in tables]


@inside_change
def stand_in_team(event: Event) -> Team:
    """The event's unranked team, made when it is first needed."""
    if team := event.teams.filter(stand_in=True).first():
        return team
    taken = set(event.teams.values_list("number", flat=True))
    # 99, 999 or the like, which leaves the numbers after the roster's to late teams.
    number = int("9" * max(2, len(str(2 * max(taken, default=0)))))
    if number > HIGHEST_NUMBER:
        number = min(set(range(1, len(taken) + 2)) - taken)
    return event.teams.create(
        number=number,
        name="Stand-in team",
        player_1="First stand-in",
        player_2="Second stand-in",
        stand_in=True,
        checked_in=True,
    )


def read_seatings(games: QuerySet[Game]) -> dict[int, Seating]:
    """Returns the seatings by game number, in order, using one query."""
    tables: dict[int, dict[int, tuple[int, ...]]] = defaultdict(dict)
    byes: dict[int, tuple[int, ...]] = defaultdict(tuple)
    no_shows: dict[int, set[int]] = defaultdict(set)
    seats = Seat.objects.filter(game__in=games).order_by("table__number", "position", "pk")
    for game, table, team, no_show in seats.values_list(
        "game__number", "table__number", "team__number", "no_show"
    ):
        if table is None:
            byes[game] += (team,)
        else:
            tables[game][table] = (*tables[game].get(table, ()), team)
        if no_show:
            no_shows[game].add(team)
    return {n: Seating(tables[n], byes[n], frozenset(no_shows[n])) for n in sorted(tables)}


def seating_of(game: Game) -> Seating:
    return read_seatings(Game.objects.filter(pk=game.pk)).get(game.number, Seating({}))


def find_game(event: Event, number: int) -> Game:
    if game := event.games.filter(number=number).first():
        return game
    raise Refusal(f"Game {number} is not seated. See Today for the next step.")


def next_game_number(event: Event) -> int:
    published = set(event.games.filter(published=True).values_list("number", flat=True))
    return min(set(range(1, len(published) + 2)) - published)


def game_name(event: Event, number: int) -> str:
    """The name to use inside a sentence: "game 2" or "the final"."""
    return "the final" if event.has_final and number == event.last_game else f"game {number}"


def seating_edit(number: int) -> str:
    """The name to give `Change.edits` when a game is reseated, published or unpublished."""
    return f"game {number} seating"


def stamp_of(seating: Seating) -> str:
    """A digest that forms post back, to identify the seating that the page showed."""
    return digest(seating.tables, seating.byes)


def require_unchanged(seating: Seating, stamp: str | None) -> None:
    if stamp is not None and stamp != stamp_of(seating):
        raise Refusal("The seating has changed since that page was opened. Look it over again.")


def require_unplayed(event: Event, number: int, action: str) -> None:
    """Refuses if the game has a sheet, or ruled points that its replacement would inherit."""
    require_no_sheets(Table.objects.filter(game__event=event, game__number=number), action)
    if ruling := event.rulings.filter(game=number, revoked=False).exclude(points=0).first():
        raise Refusal(
            f"{action}, because a ruling changes the points of {ruling.team} in it. "
            "Take that back under Rulings first, and make it on the whole event if it should stand."
        )


def require_no_sheets(tables: QuerySet[Table], action: str) -> None:
    if begun := list(tables.exclude(status=Status.OUT).values_list("number", flat=True)):
        raise Refusal(
            f"{action}, because scores or a no-show are recorded at {numbered('table', begun)}. "
            "If that is a mistake, clear the sheet or take the no-show back first."
        )
