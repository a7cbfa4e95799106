from django.urls import path

from events.views.today import today

RUN = "e/<slug:slug>/run/"

urlpatterns = [
    path(RUN, today.today, name="today"),
    path(RUN + "more/", today.more, name="more"),
    path(RUN + "log/", today.log, name="log"),
]
