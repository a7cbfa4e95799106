from django.urls import path

from events.views.medals import medals, prizes, results, rulings

RUN = "e/<slug:slug>/run/"

urlpatterns = [
    path(RUN + "rulings/", rulings.rulings, name="rulings"),
    path(RUN + "rulings/<int:pk>/take-back/", rulings.revoke, name="ruling-revoke"),
    path(RUN + "medals/", medals.medals, name="medals"),
    path(RUN + "medals/finalise/", medals.finalise, name="finalise"),
    path(RUN + "medals/end-early/", medals.end_now, name="end-early"),
    path(RUN + "medals/tie/<int:place>/", medals.tie, name="settle-tie"),
    path(RUN + "medals/reopen/", medals.reopen, name="reopen"),
    path(RUN + "medals/stand/", medals.let_stand, name="medals-stand"),
    path(RUN + "medals/prizes/", prizes.prizes, name="prizes"),
    path(RUN + "medals/prizes/<int:number>/", prizes.prize, name="prize"),
    path(RUN + "medals/prizes/<int:number>/take-back/", prizes.take_back, name="prize-take-back"),
    path(RUN + "medals/prizes/<int:number>/remove/", prizes.remove, name="prize-remove"),
    path(RUN + "medals/qualifiers/", results.qualifiers, name="qualifiers"),
    path(RUN + "medals/results/<slug:kind>/", results.download, name="results-file"),
]
