"""Finding a late team a seat in a published game, without moving anyone who is at a table."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from events.errors import Refusal
from events.models import Event, Game, OddTeamRule, Status, Team
from events.pairing.field import Group, Past, Seating
from events.pairing.tables import number_tables
from events.pairing.waiting import left_waiting
from events.services.common.changes import changing
from events.services.seating.draws import entrants, field_for
from events.services.seating.games import find_game, seating_edit, seating_of, stand_in_team
from events.services.seating.regrouping import regroup, unscored_tables
from events.services.seating.reseating import reseat, unseated
from events.services.teams.attendance import set_checked_in
from events.services.today.current_games import hall_games

MOST_OFFERS = 5  # of each kind of opening


class Opening(NamedTuple):
    kind: Literal["team", "waiting", "replace", "stand-in", "third"]
    label: str
    table: int | None = None  # None opens a new table
    others: Group = ()

    @property
    def key(self) -> str:
        return "-".join(map(str, (self.kind, *self.others)))


def games_in_play(event: Event) -> list[Game]:
    """The published games that a late team could still join."""
    numbers = [game.number for game in hall_games(event).not_over]
    return list(event.games.filter(number__in=numbers, is_final=False))


def teams_without_a_seat(event: Event) -> dict[Team, int]:
    """Maps each checked-in team that lacks a seat to the first game that it could still join."""
    to_find = hall_games(event).to_find
    late: dict[Team, int] = {}
    for game in games_in_play(event):
        if to_find and game.number >= to_find.number:
            for team in unseated(game):
                late.setdefault(team, game.number)
    return late


def openings(game: Game, team: Team) -> list[Opening]:
    """The seats that a late team can take: against a free team, or else as the odd team."""
    event, seating = game.event, seating_of(game)
    field = field_for(event, game.number, with_places=False)
    unstarted = set(game.tables.filter(status=Status.OUT).values_list("number", flat=True))
    stand_in_at = seating.table_of(field.stand_in) if field.stand_in else None

    found = list(_free_opponents(game, seating, team))
    if stand_in_at and stand_in_at in unstarted:
        others = tuple(each for each in seating.tables[stand_in_at] if each != field.stand_in)
        label = f"Take the stand-in team's seat at table {stand_in_at}"
        found.append(Opening("replace", label, stand_in_at, others))
    if not found and event.odd == OddTeamRule.STAND_IN and not stand_in_at:
        found.append(Opening("stand-in", "Play a stand-in team"))
    if not found and event.rules.decks.three_teams:
        found += _as_a_third(seating, unstarted, team, field.past)
    met = field.past.met[team.number]
    return [
        each._replace(label=f"{each.label} (a rematch)") if met.intersection(each.others) else each
        for each in found
    ]


def seat_late_team(team: Team, number: int, key: str, *, by: str) -> int | None:
    """Checks the team in and seats it by one of its `openings`. Returns its table number."""
    event = team.event
    with changing(event, by=by) as change:
        team.refresh_from_db()
        game = find_game(event, number)
        if not game.seats.filter(team=team).exists():
            offered = openings(game, team) if game in games_in_play(event) else []
            opening = next((each for each in offered if each.key == key), None)
            if opening is None or team.withdrawn:
                raise Refusal("That seat is no longer free. Choose from those offered now.")
            set_checked_in(change, Team.objects.filter(pk=team.pk), True)
            _take(opening, game, team, by=by)
            change.edits(seating_edit(number))
            change.log(f"Seated {team} late in game {number}", opening.label)
        return seating_of(game).table_of(team.number)


def _free_opponents(game: Game, seating: Seating, team: Team) -> Iterator[Opening]:
    unscored = unscored_tables(game)
    hosts = [(table, host) for table, host in left_waiting(seating).items() if table in unscored]
    for table, waiting in hosts[:MOST_OFFERS]:
        label = f"Play team {waiting} at table {table}, whose opponent did not come"
        yield Opening("waiting", label, table, (waiting,))
    resting = entrants(game.event).filter(number__in=seating.byes)
    late = [other for other in unseated(game) if other != team]
    for others, why in ((resting, "has the bye"), (late, "has no seat either")):
        for other in others[:MOST_OFFERS]:
            label = f"Play team {other.number} ({other.title}), which {why}"
            yield Opening("team", label, None, (other.number,))


def _as_a_third(seating: Seating, unstarted: set[int], team: Team, past: Past) -> Iterator[Opening]:
    if any(len(group) > 2 for group in seating.tables.values()):
        return

    def unfairness(table: int) -> tuple[int, ...]:
        group = seating.tables[table]
        turns = sum(past.turns[each] for each in group)
        return table != team.fixed_table, turns, len(past.met[team.number].intersection(group))

    for table in sorted(sorted(unstarted, reverse=True), key=unfairness)[:MOST_OFFERS]:
        yield Opening("third", f"Join table {table} as a third team", table, seating.tables[table])


def _take(opening: Opening, game: Game, team: Team, *, by: str) -> None:
    group = (*opening.others, team.number)
    if opening.kind == "stand-in":
        group += (stand_in_team(game.event).number,)
    if opening.table is None:
        taken = seating_of(game).tables.keys()
        field = field_for(game.event, game.number, with_places=False)
        reseat(game, number_tables([group], field, {}, taken), by=by)
    elif opening.kind == "waiting":
        regroup(game, opening.table, team.number, by=by)
    else:
        reseat(game, {opening.table: group}, by=by)
