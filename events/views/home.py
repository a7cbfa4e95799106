from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.models import Event
from events.views.policies import public, scorer


@public
def events(request: HttpRequest) -> HttpResponse:
    return render(request, "base.html", {"title": "Events"})


@scorer
def home(request: HttpRequest, event: Event) -> HttpResponse:
    return render(request, "staff.html", {"title": "Today"})
