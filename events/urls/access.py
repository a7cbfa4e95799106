from django.urls import path

from events.views.access import password, scorers, sign_in

STAFF = "e/<slug:slug>/run/scorers/"

urlpatterns = [
    path("sign-in/", sign_in.sign_in, name="sign-in"),
    path("sign-in/<str:token>/", sign_in.by_link, name="sign-in-link"),
    path("sign-out/", sign_in.sign_out, name="sign-out"),
    path("password/", password.change_password, name="password-change"),
    path(STAFF, scorers.scorers, name="scorers"),
    path(STAFF + "<int:pk>/link/", scorers.new_link, name="scorers-link"),
    path(STAFF + "<int:pk>/revoke/", scorers.take_access_away, name="scorers-revoke"),
]
