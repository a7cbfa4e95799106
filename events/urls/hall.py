from django.urls import path

from events.views.hall import controls, players, tv

urlpatterns = [
    path("e/<slug:slug>/", players.front, name="event"),
    path("e/<slug:slug>/teams/<int:number>/", players.team, name="team"),
    path("e/<slug:slug>/tv/", tv.tv, name="tv"),
    path("time/", tv.server_time, name="server-time"),
    path("e/<slug:slug>/run/hall/", controls.controls, name="hall"),
]
