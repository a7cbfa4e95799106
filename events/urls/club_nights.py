from django.urls import path

from events.views.club_nights import player, reseating, who_came

RUN = "e/<slug:slug>/run/"
GAME = RUN + "games/<int:game>/"

urlpatterns = [
    path(RUN + "who-came/", who_came.who_came, name="who-came"),
    path(RUN + "who-came/<int:number>/", player.player, name="night-player"),
    path(GAME + "seat-again/", reseating.seat_again, name="game-seat-again"),
    path(GAME + "latecomers/", reseating.seat_latecomers, name="game-latecomers"),
]
