"""Keeping the pages for fixed teams and those for club nights to their own kind of event."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from events.errors import Refusal
from events.models import Event

View = Callable[..., HttpResponse]


def _only(club_night: bool, instead: str, why: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, event: Event, **arguments: Any) -> HttpResponse:
            if event.is_club_night == club_night:
                return view(request, event, **arguments)
            if request.method == "POST":
                raise Refusal(why)
            return redirect(instead, event.slug)

        return checked

    return decorate


for_fixed_teams = _only(False, "who-came", "A club night has no fixed teams. Use Who came instead.")
for_club_nights = _only(True, "teams", "This event has fixed teams. Use Teams instead.")
