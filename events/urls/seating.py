from django.urls import path

from events.views.seating import games, no_shows, options, seating

RUN = "e/<slug:slug>/run/"
GAME = RUN + "games/<int:game>/"

urlpatterns = [
    path("e/<slug:slug>/seating/", seating.seating, name="seating"),
    path(RUN + "seating-options/", options.seating_options, name="seating-options"),
    path(RUN + "games/count/", options.game_count, name="game-count"),
    path(RUN + "games/next/", games.seat_next, name="seat-next"),
    path(RUN + "no-shows/", no_shows.no_shows_now, name="no-shows"),
    path(GAME, games.game, name="game"),
    path(GAME + "publish/", games.publish, name="game-publish"),
    path(GAME + "unpublish/", games.unpublish, name="game-unpublish"),
    path(GAME + "redraw/", games.redraw, name="game-redraw"),
    path(GAME + "discard/", games.discard, name="game-discard"),
    path(GAME + "swap/", games.swap, name="game-swap"),
    path(GAME + "fill-in/", no_shows.seat_guest, name="game-fill-in"),
    path(GAME + "no-shows/", no_shows.no_shows, name="game-no-shows"),
    path(GAME + "call/", games.call, name="game-call"),
    path(GAME + "drop/", options.ask_to_drop, name="game-drop"),
]
