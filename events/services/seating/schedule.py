"""Playing one game more, or one fewer. Each call names its game, so a double click counts once."""

from events.errors import Refusal
from events.models import Event, Odd
from events.services.changes import changing
from events.services.events import check_settings, default_odd
from events.services.seating.games import require_unplayed
from events.services.system.backups import back_up_before


def add_game(event: Event, number: int, *, by: str) -> None:
    with changing(event, by=by) as change:
        if number != event.game_count + 1:
            return
        _make_way_for_final(event)
        event.game_count = number
        check_settings(event)
        change.log(f"Added game {number}")


def drop_game(event: Event, number: int, *, by: str) -> None:
    """Drops the last game before any final, with its seating if it has one."""
    back_up_before("dropping-a-game")
    with changing(event, by=by) as change:
        if number > event.game_count:
            return
        if number < event.game_count:
            raise Refusal(f"Only the last game can be dropped, which is game {event.game_count}.")
        if number == 1:
            raise Refusal("Game 1 is the only game, so it cannot be dropped.")
        _make_way_for_final(event)
        _delete_game(event, number, f"Game {number}")
        event.game_count -= 1
        if event.odd == Odd.BYE:
            event.odd = default_odd(event.rules, event.game_count)
        change.log(f"Dropped game {number}")


def drop_final(event: Event, *, by: str) -> None:
    back_up_before("dropping-a-game")
    with changing(event, by=by) as change:
        if event.has_final:
            _delete_game(event, event.last_game, "The final")
            event.has_final = False
            change.log("Dropped the final")


def _make_way_for_final(event: Event) -> None:
    if event.games.filter(is_final=True, published=True).exists():
        raise Refusal("The final is already seated. Unpublish it before changing the games.")
    event.games.filter(is_final=True).delete()


def _delete_game(event: Event, number: int, title: str) -> None:
    require_unplayed(event, number, f"{title} cannot be dropped")
    event.games.filter(number=number).delete()
