"""A game at home: four names, then the sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.forms.setup.home_games import HomeGameForm
from events.models import Event
from events.services.access.roles import appoint_coordinator, events_run_by
from events.services.setup.home_games import play_again, start_home_game
from events.views.common.policies import coordinator, organiser
from events.views.common.responses import posted, refusals_on, user_of, who


@organiser
def start(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    last = events_run_by(user).filter(at_home=True, deleted=False).first()
    form = HomeGameForm(posted(request), last.rules if last else None)
    if form.is_valid():
        with refusals_on(form):
            event = start_home_game(form.teams, form.cleaned_data["rules"], by=who(request))
            appoint_coordinator(event, user)
            return redirect("sheet", event.slug, 1, 1)
    context = {"title": "A game at home", "form": form, "button": "Start the game"}
    return render(request, "setup/home_game.html", context)


@coordinator
@require_POST
def again(request: HttpRequest, event: Event) -> HttpResponse:
    return redirect("sheet", event.slug, play_again(event, by=who(request)), 1)
