from django.urls import path

from events.views import home

urlpatterns = [
    path("", home.events, name="events"),
    path("e/<slug:slug>/run/", home.home, name="home"),
]
