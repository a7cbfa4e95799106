from django.urls import path

from events.views.rules import counter, house_rules, rules

urlpatterns = [
    path("e/<slug:slug>/rules/", rules.rules, name="rules"),
    path("e/<slug:slug>/referee/", rules.referee, name="referee"),
    path("e/<slug:slug>/counter/", counter.counter, name="counter"),
    path("e/<slug:slug>/run/rules/", house_rules.house_rules, name="house-rules"),
    path("e/<slug:slug>/run/rules/file/", house_rules.rule_file, name="house-rules-file"),
    path("e/<slug:slug>/run/rules/download/", house_rules.download, name="house-rules-download"),
    path("e/<slug:slug>/run/rules/confirm/", house_rules.confirm, name="house-rules-confirm"),
]
