from django.urls import path

from events.views.people import merging, offered, people

PERSON = "people/<int:pk>/"

urlpatterns = [
    path("people/", people.people, name="people"),
    path("people/twice/", merging.suggestions, name="people-suggestions"),
    path(PERSON, people.person, name="person"),
    path(PERSON + "erase/", people.erase, name="person-erase"),
    path(PERSON + "remove/", people.remove, name="person-remove"),
    path(PERSON + "twice/", merging.doubles, name="person-doubles"),
    path(PERSON + "merge/", merging.merge, name="person-merge"),
    path(PERSON + "keep-apart/", merging.keep_apart, name="person-keep-apart"),
    path(PERSON + "undo-merge/", merging.undo_merge, name="person-undo-merge"),
    path("e/<slug:slug>/run/people-offered/", offered.offered, name="people-offered"),
]
