from django.urls import path

from events.views import counter, rules

urlpatterns = [
    path("e/<slug:slug>/rules/", rules.rules, name="rules"),
    path("e/<slug:slug>/referee/", rules.referee, name="referee"),
    path("e/<slug:slug>/counter/", counter.counter, name="counter"),
]
