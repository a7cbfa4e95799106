from django.urls import path

from events.views import chart, hall, players, standings, tv

urlpatterns = [
    path("e/<slug:slug>/standings/", standings.standings, name="standings"),
    path("e/<slug:slug>/standings.json", standings.as_json, name="standings-json"),
    path("e/<slug:slug>/", players.front, name="event"),
    path("e/<slug:slug>/teams/<int:number>/", players.team, name="team"),
    path("e/<slug:slug>/chart/", chart.chart, name="chart"),
    path("e/<slug:slug>/tv/", tv.tv, name="tv"),
    path("time/", tv.server_time, name="server-time"),
    path("e/<slug:slug>/run/standings/", standings.for_staff, name="staff-standings"),
    path("e/<slug:slug>/run/hall/", hall.hall, name="hall"),
]
