"""The buttons that change a club night's seating."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from events.models import Event
from events.services.club_nights import reseating
from events.views.club_nights.dispatch import for_club_nights
from events.views.common.policies import coordinator
from events.views.common.responses import who
from events.wording import numbered


@coordinator
@require_POST
@for_club_nights
def seat_again(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    reseating.seat_again(event, game, by=who(request), stamp=request.POST.get("stamp"))
    told = f"Game {game} is seated again. Collect any sheets printed for it, and print new ones."
    messages.success(request, told)
    return redirect("game", event.slug, game)


@coordinator
@require_POST
@for_club_nights
def seat_latecomers(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    stamp = request.POST.get("stamp")
    tables = reseating.seat_latecomers(event, game, by=who(request), stamp=stamp)
    messages.success(request, f"They sit at {numbered('table', tables)}. Nobody else moves.")
    return redirect("game", event.slug, game)
