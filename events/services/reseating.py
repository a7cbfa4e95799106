"""Changing a seating by hand: swapping two teams, and finding a late team a seat."""

from collections.abc import Mapping
from typing import NamedTuple

from events.errors import Refusal
from events.models import Event, Game, Odd, Revision, Seat, Status, Table, Team
from events.models.seating import new_table_token
from events.pairing.field import Group, Past
from events.pairing.tables import number_tables
from events.services.changes import changing
from events.services.draws import entrants, field_for
from events.services.games import (
    find_game,
    game_name,
    require_no_sheets,
    require_unchanged,
    seating_of,
    stand_in_team,
)
from scoring.sheet import Sheet

MOST_OFFERS = 5  # of each kind


class Opening(NamedTuple):
    """A way into a published game that moves nobody who is at a table."""

    key: str
    label: str
    table: int | None  # None: a new one
    others: Group  # who else will sit there; nobody means the stand-in, yet to be seated


def swap_teams(
    event: Event, number: int, one: int, other: int, *, by: str, stamp: str | None = None
) -> list[int]:
    """Each takes the other's seat or bye. Gives the numbers of the tables that changed."""
    with changing(event, by=by) as change:
        game = find_game(event, number)
        seating = seating_of(game)
        require_unchanged(seating, stamp)
        seated = set(seating.teams)
        reserves = {team.number for team in unseated(game)} if game.is_final else set()
        if not {one, other} & seated or not {one, other} <= seated | reserves:
            raise Refusal(f"Choose two teams that are in {game_name(event, number)}.")
        if seating.table_of(one) == seating.table_of(other):
            raise Refusal("Choose two teams that are not at the same table.")
        trade = {one: other, other: one}
        tables = {
            table: tuple(trade.get(team, team) for team in group)
            for table, group in seating.tables.items()
            if one in group or other in group
        }
        byes = [trade[team] for team in seating.byes if team in trade]
        if event.teams.filter(number__in=byes, stand_in=True).exists():
            raise Refusal("The stand-in team cannot take a bye. Choose another team.")
        require_no_sheets(game.tables.filter(number__in=tables), "The teams cannot be swapped")
        _reseat(game, tables, by=by)
        for team in event.teams.filter(number__in=byes):
            game.seats.create(team=team)
        change.log(f"Swapped teams {one} and {other} in {game_name(event, number)}")
    return sorted(tables)


def unseated(game: Game) -> list[Team]:
    """Teams that are here and have neither a seat nor a bye in this game."""
    here = entrants(game.event).filter(checked_in=True)
    return list(here.exclude(pk__in=game.seats.values("team")))


def games_in_play(event: Event) -> list[Game]:
    """The published games that a late team could still join."""
    unfinished = Table.objects.filter(game__event=event).exclude(status=Status.DONE)
    games = event.games.filter(published=True, is_final=False)
    return list(games.filter(pk__in=unfinished.values("game")))


def openings(game: Game, team: Team) -> list[Opening]:
    event, seating = game.event, seating_of(game)
    field = field_for(event, game.number)
    met = Past(field.history, field.stand_in).met[team.number]
    unstarted = set(game.tables.filter(status=Status.OUT).values_list("number", flat=True))

    def against(other: Team, who: str) -> Opening:
        again = " (a rematch)" if other.number in met else ""
        return Opening(f"team-{other.number}", f"Play {other}, {who}{again}", None, (other.number,))

    resting = entrants(event).filter(number__in=seating.byes)
    late = [other for other in unseated(game) if other != team]
    found = [against(other, "which has the bye") for other in resting[:MOST_OFFERS]]
    found += [against(other, "which has no seat either") for other in late[:MOST_OFFERS]]
    if field.stand_in and (table := seating.table_of(field.stand_in)):
        if table in unstarted:
            others = tuple(each for each in seating.tables[table] if each != field.stand_in)
            label = f"Take the stand-in team's seat at table {table}"
            found.append(Opening("replace", label, table, others))
    elif not found and event.odd == Odd.STAND_IN:
        found.append(Opening("stand-in", "Play a stand-in team", None, ()))
    if not found and event.rules.decks.three_teams:
        pairs = {n: group for n, group in seating.tables.items() if n in unstarted}
        if all(len(group) == 2 for group in seating.tables.values()):
            turns = Past(field.history, field.stand_in).turns
            fairest = sorted(
                pairs,
                key=lambda n: (
                    n != team.fixed_table,
                    sum(turns[each] for each in pairs[n]),
                    len(met.intersection(pairs[n])),
                    -n,
                ),
            )
            for n in fairest[:MOST_OFFERS]:
                found.append(Opening(f"table-{n}", f"Join table {n} as a third team", n, pairs[n]))
    return found


def seat_late_team(team: Team, number: int, key: str, *, by: str) -> int | None:
    """Checks the team in and seats it by one of its `openings`. Gives its table."""
    event = team.event
    with changing(event, by=by) as change:
        team.refresh_from_db()
        game = find_game(event, number)
        if game.seats.filter(team=team).exists():
            return seating_of(game).table_of(team.number)
        offered = openings(game, team) if game in games_in_play(event) else []
        opening = next((each for each in offered if each.key == key), None)
        if opening is None or team.withdrawn:
            raise Refusal("That seat is no longer free. Choose from those that are offered now.")
        team.checked_in = True
        team.save()
        group = (*opening.others, team.number)
        group += () if opening.others else (stand_in_team(event).number,)
        if opening.table:
            tables = {opening.table: group}
        else:
            taken = set(game.tables.values_list("number", flat=True))
            tables = number_tables([group], field_for(event, number), {}, taken)
        _reseat(game, tables, by=by)
        (table,) = tables
        change.log(f"Seated {team} late, at table {table} of game {number}")
    return table


def _reseat(game: Game, tables: Mapping[int, Group], *, by: str) -> None:
    """Put these teams at these tables, none of which has a sheet. No other table is touched."""
    teams = {t.number: t for t in game.event.teams.filter(number__in=sum(tables.values(), ()))}
    game.seats.filter(table__number__in=tables).delete()
    game.seats.filter(team__in=teams.values()).delete()
    for number, group in tables.items():
        table, _ = game.tables.get_or_create(number=number)
        Seat.objects.bulk_create(
            Seat(game=game, table=table, team=teams[team], position=position)
            for position, team in enumerate(group)
        )
        table.token = new_table_token()  # a sheet printed for the old teams must not work
        if cleared := table.revision:  # its history stays, under a blank sheet for the new teams
            table.revision = Revision.objects.create(
                table=table,
                number=cleared.number + 1,
                written=Sheet(tuple(map(str, group))).as_json(),
                who=by,
                why="The seating changed",
            )
        table.save()
