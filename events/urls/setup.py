from django.urls import path

from events.views.setup import events, home_games, more, practice

RUN = "e/<slug:slug>/run/"

urlpatterns = [
    path("", events.events, name="events"),
    path("new/", events.new, name="event-new"),
    path("new/club-night/", events.new_club_night, name="club-night-new"),
    path("at-home/", home_games.start, name="home-game"),
    path(RUN + "play-again/", home_games.again, name="home-game-again"),
    path("deleted/<int:pk>/bring-back/", events.undelete, name="event-undelete"),
    path(RUN + "more/", more.more, name="more"),
    path(RUN + "log/", more.log, name="log"),
    path(RUN + "settings/", events.settings, name="event-settings"),
    path(RUN + "copy/", events.copy, name="event-copy"),
    path(RUN + "delete/", events.delete, name="event-delete"),
    path(RUN + "practice/teams/", practice.teams, name="practice-teams"),
    path(RUN + "practice/sheets/", practice.sheets, name="practice-sheets"),
    path(RUN + "practice/clear/", practice.reset, name="practice-reset"),
]
