"""Changing a club night's seating: swaps, and people who come or go after it is published."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from events.errors import Refusal
from events.models import Event, Game, Status, Team
from events.pairing.partners import NightSeating, Side, draw_night
from events.services.backups.backups import back_up_on
from events.services.club_nights.draws import FEWEST_PEOPLE, night_for
from events.services.club_nights.sides import night_seating_of, sides_at, table_by_person
from events.services.common.changes import changing, inside_change
from events.services.seating.cleared_sheets import delete_games
from events.services.seating.draws import present_teams
from events.services.seating.games import (
    find_game,
    next_game_number,
    require_no_sheets,
    require_unchanged,
    require_unplayed,
    seating_edit,
    seating_of,
)
from events.services.seating.publishing import draw_and_publish
from events.services.seating.reseating import reseat
from events.services.today.current_games import hall_games
from events.wording import listed


class Comings(NamedTuple):
    """How the people who are here differ from those that a published game seats."""

    game: Game
    arrived: list[Team]
    left: list[Team]  # from tables whose sheets are still out
    spare: list[Team]  # here, and without a table: those who arrived, and those who sit out

    @property
    def fill_a_table(self) -> bool:
        return len(self.spare) >= FEWEST_PEOPLE


def comings_in(game: Game) -> Comings:
    seating, people = night_seating_of(game), list(game.event.teams.all())
    tables = table_by_person(seating)
    out = set(game.tables.filter(status=Status.OUT).values_list("number", flat=True))
    spare = [each for each in people if each.checked_in and each.number not in tables]
    return Comings(
        game,
        arrived=[each for each in spare if each.number not in seating.sitting_out],
        left=[each for each in people if not each.checked_in and tables.get(each.number) in out],
        spare=spare,
    )


def comings_now(event: Event) -> Comings | None:
    """For the game whose tables the players need, until its first sheet is in."""
    game = hall_games(event).to_find
    if game is None or game.handed_in or event.finalised:
        return None
    return comings_in(find_game(event, game.number))


def swap_people(
    event: Event, number: int, one: int, other: int, *, by: str, stamp: str | None = None
) -> list[int]:
    """Exchanges two people's places, even if one has none. Returns the tables that changed."""
    with changing(event, by=by) as change:
        game = find_game(event, number)
        require_unchanged(seating_of(game), stamp)
        seating = night_seating_of(game)
        at, trade = table_by_person(seating), {one: other, other: one}
        known = {*at, *seating.sitting_out, *present_teams(event).values_list("number", flat=True)}
        if one == other or not trade.keys() <= known or not trade.keys() & at.keys():
            raise Refusal(f"Choose two people, at least one of them at a table in game {number}.")
        if any({one, other} == set(side) for sides in seating.tables.values() for side in sides):
            raise Refusal("Those two are partners, so a swap would change nothing.")
        tables = {
            table: tuple(tuple(trade.get(person, person) for person in side) for side in sides)
            for table, sides in seating.tables.items()
            if table in (at.get(one), at.get(other))
        }
        require_no_sheets(game.tables.filter(number__in=tables), "They cannot be swapped")
        resting = [trade[person] for person in seating.sitting_out if person in trade]
        _seat_people(game, tables, resting, by=by)
        change.edits(seating_edit(number))
        change.log(f"Swapped {listed(event.teams.filter(number__in=trade))} in game {number}")
    return sorted(tables)


def seat_again(event: Event, number: int, *, by: str, stamp: str | None = None) -> None:
    """Draws a published game afresh for those who are here now, and publishes it."""
    back_up_on("before seating")
    with changing(event, by=by) as change:
        require_unchanged(seating_of(find_game(event, number)), stamp)
        if next_game_number(event) > number + 1:
            raise Refusal(f"Game {number + 1} was seated after this one. Unpublish that first.")
        require_unplayed(event, number, f"Game {number} cannot be seated again")
        delete_games(event.games.filter(number__gte=number))
        draw_and_publish(event, number, by=by, anyway=True)
        change.edits(seating_edit(number))
        change.log(f"Seated game {number} again")


def seat_latecomers(event: Event, number: int, *, by: str, stamp: str | None = None) -> list[int]:
    """Opens tables for those who have none, and moves nobody else. Returns their numbers."""
    with changing(event, by=by) as change:
        game = find_game(event, number)
        stored, comings = seating_of(game), comings_in(game)
        require_unchanged(stored, stamp)
        if not comings.fill_a_table:
            raise Refusal("A new table needs four people who have no seat. Tick more first.")
        night, spare = night_for(event, number), tuple(each.number for each in comings.spare)
        drawn = draw_night(
            replace(
                night,
                people=spare,
                winners=None,
                fixed={
                    p: t for p, t in night.fixed.items() if p in spare and t not in stored.tables
                },
                skipped=night.skipped.union(stored.tables),
            )
        )
        _seat_people(game, drawn.tables, drawn.sitting_out, by=by)
        change.edits(seating_edit(number))
        change.log(f"Seated {listed(comings.spare)} late in game {number}")
    return sorted(drawn.tables)


@inside_change
def _seat_people(
    game: Game, tables: Mapping[int, tuple[Side, ...]], sitting_out: Sequence[int], *, by: str
) -> None:
    playing = table_by_person(NightSeating(tables))
    game.seats.filter(table=None, team__number__in=playing).delete()
    reseat(game, sides_at(game.event, tables), sitting_out, by=by)
