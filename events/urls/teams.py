from django.urls import path

from events.views.teams import check_in, team_changes, teams

RUN = "e/<slug:slug>/run/"
TEAM = RUN + "teams/<int:number>/changes/"

urlpatterns = [
    path(RUN + "check-in/", check_in.check_in, name="check-in"),
    path(TEAM, team_changes.team_changes, name="team-changes"),
    path(TEAM + "late/", team_changes.seat_late, name="team-late"),
    path(TEAM + "no-show/", team_changes.no_show, name="team-no-show"),
    path(TEAM + "withdraw/", team_changes.withdraw, name="team-withdraw"),
    path(TEAM + "arrive/", team_changes.arrive, name="team-arrive"),
    path(TEAM + "undo-substitute/", team_changes.undo_substitute, name="team-undo-substitute"),
    path(TEAM + "certify/", team_changes.certify, name="team-certify"),
    path(RUN + "teams/", teams.teams, name="teams"),
    path(RUN + "teams/<int:number>/", teams.edit, name="team-edit"),
    path(RUN + "teams/<int:number>/remove/", teams.remove, name="team-remove"),
    path(RUN + "teams/removed/<int:pk>/bring-back/", teams.restore, name="team-restore"),
]
