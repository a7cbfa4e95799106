"""Previewing, publishing and unpublishing a game, and sending the players to it."""

from collections.abc import Collection

from events.errors import Refusal
from events.models import Event, Game
from events.services.backups.backups import back_up_on
from events.services.club_nights.draws import draw_night_preview
from events.services.common.changes import changing, inside_change
from events.services.medals.medals import sheets_out
from events.services.seating.cleared_sheets import delete_games, return_cleared_sheets
from events.services.seating.draws import draw_preview, entrants, goes_by_standings
from events.services.seating.games import (
    find_game,
    game_name,
    next_game_number,
    require_unchanged,
    require_unplayed,
    seating_edit,
)
from events.services.seating.review import review_of
from events.services.standings.standings import standings_of
from events.services.teams.attendance import set_checked_in
from events.services.today.current_games import read_hall_games
from events.wording import counted, numbered


class SheetsOut(Refusal):
    """The game goes by the standings, and they are not complete."""


def seat_next_game(event: Event, *, by: str, anyway: bool = False) -> Game:
    """Seat and publish in one step. A preview that is up to date is published as it stands."""
    number = next_game_number(event)
    back_up_on("before seating")
    with changing(event, by=by) as change:
        if game := event.games.filter(number=number, published=True).first():
            return game  # a simultaneous request seated it first
        game = draw_and_publish(event, number, by=by, anyway=anyway)
        change.edits(seating_edit(number))
        change.log(f"Seated and published {game_name(event, number)}")
    return game


@inside_change
def draw_and_publish(event: Event, number: int, *, by: str, anyway: bool = False) -> Game:
    _require_ready(event, number, anyway=anyway)
    game = event.games.filter(number=number).first()
    if game is None or review_of(game).outdated:
        game = _draw(event, number)
    set_published(game, by=by)
    return game


def preview_game(
    event: Event,
    number: int,
    *,
    by: str,
    anyway: bool = False,
    afresh: bool = False,
    everyone_came: bool = False,
    absent: Collection[int] = (),
) -> Game:
    """Draws an unpublished game. An existing preview is returned as it is, unless `afresh`.

    First `everyone_came` checks every team in, and then the `absent` teams are checked out.
    """
    if not event.games.filter(number=number).exists():
        back_up_on("before seating")
    with changing(event, by=by) as change:
        game = event.games.filter(number=number).first()
        if game and (game.published or not afresh):
            return game
        _require_ready(event, number, anyway=anyway)
        notes = []
        if everyone_came and (count := set_checked_in(change, entrants(event), True)):
            notes.append(f"Checked in everyone: {counted(count, 'more team')}.")
        if set_checked_in(change, entrants(event).filter(number__in=absent), False):
            notes.append(f"Not here after a no-show: {numbered('team', sorted(absent))}.")
        if game:
            change.edits(seating_edit(number))
        game = _draw(event, number)
        change.log(f"Drew a preview of {game_name(event, number)}", " ".join(notes))
    return game


def publish_game(
    event: Event, number: int, *, by: str, stamp: str | None = None, as_it_is: bool = False
) -> None:
    with changing(event, by=by) as change:
        game = find_game(event, number)
        if game.published:
            return
        review = review_of(game)
        require_unchanged(review.seating, stamp)
        if review.must_redraw or (review.outdated and not as_it_is):
            raise Refusal(f"The seating was not published. {review.outdated} Draw it again.")
        set_published(game, by=by)
        change.edits(seating_edit(number))
        change.log(f"Published {game_name(event, number)}", review.outdated)


def unpublish_game(event: Event, number: int, *, by: str) -> None:
    """Makes the game a preview again. Deletes the next preview, which was drawn from this game."""
    with changing(event, by=by) as change:
        game, name = find_game(event, number), game_name(event, number)
        if not game.published:
            return
        if later := event.games.filter(published=True, number__gt=number).last():
            raise Refusal(f"{later} was seated after {name}. Unpublish that first.")
        require_unplayed(event, number, f"{game} cannot be unpublished")
        delete_games(event.games.filter(number__gt=number))
        game.published = game.called = False
        game.save()
        change.edits(seating_edit(number))
        change.log(f"Unpublished {name}")


def discard_preview(event: Event, number: int, *, by: str) -> None:
    with changing(event, by=by) as change:
        if game := event.games.filter(number=number).first():
            if game.published:
                raise Refusal(f"{game} has been published. Unpublish it first.")
            delete_games(event.games.filter(number=number))
            change.edits(seating_edit(number))
            change.log(f"Discarded the preview of {game_name(event, number)}")


def call_game(event: Event, number: int, *, by: str) -> None:
    """Send the players to this game's tables, without waiting for the sheets of earlier games.

    Calling an earlier game takes back the call of a later one.
    """
    with changing(event, by=by) as change:
        before = read_hall_games(event).to_find
        game = find_game(event, number)
        if not game.published:
            raise Refusal(f"{game} is not published, so the players cannot be sent to it yet.")
        if before and before.number == number:
            return
        event.games.update(called=False)
        event.games.filter(pk=game.pk).update(called=True)
        after = read_hall_games(event).to_find
        if after is None or after.number != number:
            raise Refusal(f"Half of the sheets of {game_name(event, number)} are already in.")
        change.edits("game called")
        change.log(f"Sent the players to {game_name(event, number)}")


@inside_change
def set_published(game: Game, *, by: str) -> None:
    """Also sends the players to the game, if a sheet of the game before it is already in."""
    earlier = read_hall_games(game.event).games[: game.number - 1]
    game.published, game.called = True, bool(earlier and earlier[-1].handed_in)
    game.save()
    return_cleared_sheets(game, by=by)


def sheets_awaited(event: Event, number: int) -> list[str]:
    """The sheets that are out and could change this game's seating, as sentences."""
    return sheets_out(standings_of(event)) if goes_by_standings(event, number) else []


def require_next(event: Event, number: int) -> None:
    upcoming = next_game_number(event)
    if upcoming > event.last_game:
        raise Refusal(
            "Every game of this event is already seated. "
            "To play another, add a game in the seating options."
        )
    if number != upcoming:
        raise Refusal(f"The next to be seated is {game_name(event, upcoming)}.")


def _draw(event: Event, number: int) -> Game:
    return (draw_night_preview if event.is_club_night else draw_preview)(event, number)


def _require_ready(event: Event, number: int, *, anyway: bool) -> None:
    require_next(event, number)
    if not anyway and (awaited := sheets_awaited(event, number)):
        name = game_name(event, number)
        basis = "who won" if event.is_club_night else "the standings"
        raise SheetsOut(f"{' '.join(awaited)} The seating of {name} goes by {basis}.")
