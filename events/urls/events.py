from django.urls import path

from events.views import events, home, medals, practice, rulings, teams

RUN = "e/<slug:slug>/run/"

urlpatterns = [
    path("", events.events, name="events"),
    path("new/", events.new, name="event-new"),
    path("deleted/<int:pk>/bring-back/", events.undelete, name="event-undelete"),
    path(RUN, home.home, name="home"),
    path(RUN + "more/", home.more, name="more"),
    path(RUN + "log/", home.log, name="log"),
    path(RUN + "settings/", events.settings, name="event-settings"),
    path(RUN + "copy/", events.copy, name="event-copy"),
    path(RUN + "delete/", events.delete, name="event-delete"),
    path(RUN + "teams/", teams.teams, name="teams"),
    path(RUN + "teams/<int:number>/", teams.edit, name="team-edit"),
    path(RUN + "teams/<int:number>/remove/", teams.remove, name="team-remove"),
    path(RUN + "teams/removed/<int:pk>/bring-back/", teams.restore, name="team-restore"),
    path(RUN + "rulings/", rulings.rulings, name="rulings"),
    path(RUN + "rulings/<int:pk>/take-back/", rulings.revoke, name="ruling-revoke"),
    path(RUN + "medals/", medals.medals, name="medals"),
    path(RUN + "medals/finalise/", medals.finalise, name="finalise"),
    path(RUN + "medals/end-early/", medals.end_now, name="end-early"),
    path(RUN + "medals/tie/<int:place>/", medals.tie, name="settle-tie"),
    path(RUN + "medals/reopen/", medals.reopen, name="reopen"),
    path(RUN + "medals/stand/", medals.let_stand, name="medals-stand"),
    path(RUN + "practice/teams/", practice.teams, name="practice-teams"),
    path(RUN + "practice/sheets/", practice.sheets, name="practice-sheets"),
    path(RUN + "practice/clear/", practice.reset, name="practice-reset"),
]
