from django.urls import path

from events.views.standings import chart, standings

urlpatterns = [
    path("e/<slug:slug>/standings/", standings.standings, name="standings"),
    path("e/<slug:slug>/standings.json", standings.as_json, name="standings-json"),
    path("e/<slug:slug>/teams/<int:number>/standing/", standings.one_row, name="standings-row"),
    path("e/<slug:slug>/chart/", chart.chart, name="chart"),
    path("e/<slug:slug>/run/standings/", standings.for_staff, name="staff-standings"),
]
