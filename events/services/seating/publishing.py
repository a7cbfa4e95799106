"""A game's way from a preview to the hall, and back."""

from events.errors import Refusal
from events.models import Event, Game, Revision
from events.services.changes import changing
from events.services.ranking.medals import sheets_out
from events.services.ranking.standings import standings_of
from events.services.seating.draws import draw_preview, goes_by_standings
from events.services.seating.games import (
    find_game,
    game_name,
    next_game_number,
    require_unchanged,
    require_unplayed,
)
from events.services.seating.review import review_of
from events.services.system.backups import back_up_before


class SheetsOut(Refusal):
    """The game goes by the standings, and they are not complete."""


def seat_next_game(event: Event, *, by: str, anyway: bool = False) -> Game:
    """Seat and publish in one step. A preview that is up to date is published as it stands."""
    number = next_game_number(event)
    back_up_before("seating")
    with changing(event, by=by) as change:
        game = event.games.filter(number=number).first()
        if game and game.published:
            return game  # someone asked at the same moment, and was first
        _require_ready(event, number, anyway=anyway)
        if game is None or review_of(game).outdated:
            game = draw_preview(event, number)
        _set_published(game, True)
        change.log(f"Seated and published {game_name(event, number)}")
    return game


def preview_game(
    event: Event, number: int, *, by: str, anyway: bool = False, afresh: bool = False
) -> Game:
    """Draw a game for the coordinator alone. Asking twice gives the one game, unless `afresh`."""
    if not event.games.filter(number=number).exists():
        back_up_before("seating")
    with changing(event, by=by) as change:
        game = event.games.filter(number=number).first()
        if game and (game.published or not afresh):
            return game
        _require_ready(event, number, anyway=anyway)
        game = draw_preview(event, number)
        change.log(f"Drew a preview of {game_name(event, number)}")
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
        _set_published(game, True)
        change.log(f"Published {game_name(event, number)}", review.outdated)


def unpublish_game(event: Event, number: int, *, by: str) -> None:
    """Back to a preview. A preview of the game after it rested on it, and goes."""
    if Revision.objects.filter(table__game__event=event, table__game__number=number).exists():
        back_up_before("unpublishing")  # a cleared sheet's history goes when the game is redrawn
    with changing(event, by=by) as change:
        game, name = find_game(event, number), game_name(event, number)
        if not game.published:
            return
        if later := event.games.filter(published=True, number__gt=number).last():
            raise Refusal(f"{later} was seated after {name}. Unpublish that first.")
        require_unplayed(event, number, f"{game} cannot be unpublished")
        event.games.filter(number__gt=number).delete()
        _set_published(game, False)
        change.log(f"Unpublished {name}")


def discard_preview(event: Event, number: int, *, by: str) -> None:
    with changing(event, by=by) as change:
        if game := event.games.filter(number=number).first():
            if game.published:
                raise Refusal(f"{game} has been published. Unpublish it first.")
            game.delete()
            change.log(f"Discarded the preview of {game_name(event, number)}")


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


def _require_ready(event: Event, number: int, *, anyway: bool) -> None:
    require_next(event, number)
    if not anyway and (awaited := sheets_awaited(event, number)):
        name = game_name(event, number)
        raise SheetsOut(f"{' '.join(awaited)} The seating of {name} goes by the standings.")


def _set_published(game: Game, published: bool) -> None:
    game.published = published
    game.save(update_fields=["published"])
