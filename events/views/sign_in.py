"""Signing in and out."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.services.access import find_link, use_up
from events.views.policies import public


@public
def sign_in(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/error.html", {"title": "Sign in"})


@public
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    if (link := find_link(token)) and use_up(link):
        auth.login(request, link.user)
        return redirect("/")
    return redirect("sign-in")
