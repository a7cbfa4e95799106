from django.urls import path

from events.views import check_in, games, no_shows, seating, seating_options, team_changes

RUN = "e/<slug:slug>/run/"
GAME = RUN + "games/<int:game>/"
TEAM = RUN + "teams/<int:number>/changes/"

urlpatterns = [
    path("e/<slug:slug>/seating/", seating.seating, name="seating"),
    path(RUN + "check-in/", check_in.check_in, name="check-in"),
    path(RUN + "seating-options/", seating_options.seating_options, name="seating-options"),
    path(RUN + "games/count/", seating_options.game_count, name="game-count"),
    path(RUN + "games/next/", games.seat_next, name="seat-next"),
    path(RUN + "no-shows/", no_shows.no_shows_now, name="no-shows"),
    path(GAME, games.game, name="game"),
    path(GAME + "publish/", games.publish, name="game-publish"),
    path(GAME + "unpublish/", games.unpublish, name="game-unpublish"),
    path(GAME + "redraw/", games.redraw, name="game-redraw"),
    path(GAME + "discard/", games.discard, name="game-discard"),
    path(GAME + "swap/", games.swap, name="game-swap"),
    path(GAME + "fill-in/", games.seat_guest, name="game-fill-in"),
    path(GAME + "no-shows/", no_shows.no_shows, name="game-no-shows"),
    path(GAME + "call/", games.call, name="game-call"),
    path(GAME + "drop/", seating_options.ask_to_drop, name="game-drop"),
    path(TEAM, team_changes.team_changes, name="team-changes"),
    path(TEAM + "late/", team_changes.seat_late, name="team-late"),
    path(TEAM + "no-show/", team_changes.no_show, name="team-no-show"),
    path(TEAM + "withdraw/", team_changes.withdraw, name="team-withdraw"),
    path(TEAM + "arrive/", team_changes.arrive, name="team-arrive"),
    path(TEAM + "undo-substitute/", team_changes.undo_substitute, name="team-undo-substitute"),
    path(TEAM + "certify/", team_changes.certify, name="team-certify"),
]
