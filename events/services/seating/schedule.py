"""Adding and dropping games. Each call names its game, so a double click counts once."""

from events.errors import Refusal
from events.models import Event, Game, Team
from events.models.seating import DroppedGame
from events.services.backups.backups import back_up_on
from events.services.common.changes import Change, changing
from events.services.seating.cleared_sheets import delete_games
from events.services.seating.games import (
    game_name,
    next_game_number,
    require_unplayed,
    seating_edit,
    seating_of,
    store_game,
)
from events.services.seating.publishing import set_published
from events.services.seating.review import review_of
from events.services.setup.events import check_settings, set_game_count


def add_game(event: Event, number: int, *, by: str) -> None:
    with changing(event, by=by) as change:
        if number == event.game_count + 1:
            _add(event, number)
            change.log(f"Added game {number}")


def drop_game(event: Event, number: int, *, by: str) -> None:
    """Drops the last game before any final, with its seating if it has one."""
    back_up_on("before dropping a game")
    with changing(event, by=by) as change:
        if number > event.game_count:
            return
        if number < event.game_count:
            raise Refusal(f"Only the last game can be dropped, which is game {event.game_count}.")
        if number == 1:
            raise Refusal("Game 1 is the only game, so it cannot be dropped.")
        _discard_final_preview(event)
        _drop(change, event, number, f"Game {number}")
        set_game_count(event, number - 1)
        change.log(f"Dropped game {number}")


def drop_final(event: Event, *, by: str) -> None:
    back_up_on("before dropping a game")
    with changing(event, by=by) as change:
        if event.has_final:
            _drop(change, event, event.last_game, "The final")
            event.has_final = False
            change.log("Dropped the final")


def game_to_bring_back(event: Event) -> DroppedGame | None:
    """The dropped game that can be restored: it had been published, and would be played next."""
    number = event.game_count + 1
    dropped = event.dropped_games.filter(number=number).exclude(tables=[]).last()
    if dropped is None or next_game_number(event) != number:
        return None
    teams = {*dropped.byes, *(team for table in dropped.tables for team in table["teams"])}
    known = teams <= set(Team.with_sides.filter(event=event).values_list("number", flat=True))
    return dropped if known and not (dropped.is_final and event.has_final) else None


def bring_back_game(event: Event, number: int, *, by: str) -> Game:
    """Undoes the drop of a published game. Its printed scoresheets work again.

    If teams have come or gone meanwhile, it returns as a preview that asks to be drawn again.
    """
    with changing(event, by=by) as change:
        dropped = game_to_bring_back(event)
        if dropped is None or dropped.number != number:
            raise Refusal(
                "That seating can no longer be brought back. Add a game in the seating options."
            )
        if dropped.is_final:
            event.has_final = True
        else:
            _add(event, number)
        tables = {table["number"]: table["teams"] for table in dropped.tables}
        game = store_game(event, number, tables, dropped.byes, published=False)
        for table in dropped.tables:
            game.tables.filter(number=table["number"]).update(
                token=table["token"], plays_for=table["plays_for"]
            )
        if not review_of(game).must_redraw:
            set_published(game, by=by)
        event.dropped_games.filter(number=number).update(tables=[], byes=[])
        change.edits(seating_edit(number))
        change.log(f"Brought back {game_name(event, number)}, as it was seated")
    return game


def _add(event: Event, number: int) -> None:
    _discard_final_preview(event)
    set_game_count(event, number)
    check_settings(event)


def _discard_final_preview(event: Event) -> None:
    if event.games.filter(is_final=True, published=True).exists():
        raise Refusal("The final is already seated. Unpublish it before changing the games.")
    delete_games(event.games.filter(is_final=True))


def _drop(change: Change, event: Event, number: int, title: str) -> None:
    require_unplayed(event, number, f"{title} cannot be dropped")
    seated: dict[str, object] = {"is_final": number > event.game_count, "tables": [], "byes": []}
    if game := event.games.filter(number=number, published=True).first():
        seating = seating_of(game)
        tables = [
            {**table, "teams": seating.tables[table["number"]]}
            for table in game.tables.values("number", "token", "plays_for")
        ]
        seated |= {"tables": tables, "byes": seating.byes}
    event.dropped_games.update_or_create(number=number, defaults=seated)
    delete_games(event.games.filter(number=number))
    change.edits(seating_edit(number))
