"""Adding an existing event to a season, saying who its players are, and taking one out."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.forms.seasons.matching import MatchForm
from events.models import Event, Season
from events.services.seasons.adding_events import add_event, events_to_add, take_out_event
from events.services.seasons.matching import match_players, unmatched_players
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who
from events.views.common.sent_numbers import sent_number


@coordinator
def add(request: HttpRequest, season: Season) -> HttpResponse:
    others = events_to_add(season)
    if request.method == "POST":
        event = _event_sent(request, [*others, *season.events.all()])
        add_event(season, event, by=who(request))
        messages.success(request, f"{event} is in the season.")
        return redirect("season-match", season.slug, event.pk)
    context = {"title": "Add or take out an event", "others": others}
    return render(request, "seasons/add_event.html", context)


@coordinator
def match(request: HttpRequest, season: Season, pk: int) -> HttpResponse:
    event = get_object_or_404(season.events, pk=pk)
    players = unmatched_players(season, event)
    form = MatchForm(posted(request), players, first_event=not season.members.exists())
    if form.is_valid():
        with refusals_on(form):
            match_players(season, by=who(request), **form.cleaned_data)
            messages.success(request, f"Saved who is who in {event}.")
            return redirect("season-standings", season.slug)
    context = {"title": "Who is who?", "night": event, "form": form}
    return render(request, "seasons/match.html", context)


@coordinator
@require_POST
def take_out(request: HttpRequest, season: Season) -> HttpResponse:
    event = _event_sent(request, [*season.events.all(), *events_to_add(season)])
    take_out_event(season, event, by=who(request))
    messages.success(request, f"{event} is out of the season. It keeps its own results.")
    return redirect("season-add-event", season.slug)


def _event_sent(request: HttpRequest, offered: list[Event]) -> Event:
    sent = sent_number(request, "event")
    if event := next((each for each in offered if each.pk == sent), None):
        return event
    raise Refusal("That event is no longer on the list. Look again, and choose from it.")
