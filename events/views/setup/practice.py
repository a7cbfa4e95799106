"""The buttons of a practice event."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from events.models import Event
from events.services.setup.practice import add_made_up_teams, reset_practice, simulate_sheets
from events.views.common.policies import coordinator
from events.views.common.responses import who
from events.wording import counted


@coordinator
@require_POST
def teams(request: HttpRequest, event: Event) -> HttpResponse:
    add_made_up_teams(event, by=who(request))
    return redirect("today", event.slug)


@coordinator
@require_POST
def sheets(request: HttpRequest, event: Event) -> HttpResponse:
    count = simulate_sheets(event, by=who(request))
    messages.success(request, f"Handed in {counted(count, 'simulated sheet')}.")
    return redirect("today", event.slug)


@coordinator
@require_POST
def reset(request: HttpRequest, event: Event) -> HttpResponse:
    reset_practice(event, by=who(request))
    messages.success(request, "The games, sheets and medals are cleared. The teams are still here.")
    return redirect("today", event.slug)
