from django.urls import path

from events.views.teams import check_in, team_changes, teams, waiting_players

RUN = "e/<slug:slug>/run/"
TEAM = RUN + "teams/<int:number>/changes/"
WAITING = RUN + "teams/waiting/"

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
    path(RUN + "teams/split/", waiting_players.split, name="team-split"),
    path(WAITING, waiting_players.waiting, name="waiting"),
    path(WAITING + "<int:pk>/", waiting_players.partner, name="waiting-partner"),
    path(WAITING + "draw/", waiting_players.draw, name="waiting-draw"),
    path(WAITING + "remove/", waiting_players.remove, name="waiting-remove"),
    path(WAITING + "bring-back/", waiting_players.restore, name="waiting-restore"),
]
