"""The event's prizes, and one prize: its name, and its winners by hand."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.forms.medals.prizes import NewPrizeForm, PrizeNameForm, WinnerForm
from events.models import Event
from events.services.medals import prize_list
from events.services.medals.prizes import chosen_prizes, named_prizes, prizes_due
from events.services.standings.standings import standings_of
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who


@coordinator
def prizes(request: HttpRequest, event: Event) -> HttpResponse:
    form = NewPrizeForm(posted(request), event)
    if form.is_valid():
        with refusals_on(form):
            added = prize_list.add_prize(event, by=who(request), **form.cleaned_data)
            messages.success(request, f"Added the prize “{added.name}”.")
            return redirect("prizes", event.slug)
    context = {
        "title": "Prizes",
        "form": form,
        "prizes": named_prizes(event, prizes_due(event)),
        "played": any(row.played for row in standings_of(event).rows),
    }
    return render(request, "medals/prizes.html", context)


@coordinator
def prize(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    chosen = next((each for each in chosen_prizes(event) if each.number == number), None)
    shown = next((p for p in named_prizes(event, prizes_due(event)) if p.number == number), None)
    if chosen is None or shown is None:
        messages.info(request, "That prize has been removed.")
        return redirect("prizes", event.slug)
    renames = "name" in request.POST
    naming = PrizeNameForm(request.POST if renames else None, initial={"name": chosen.name})
    winner = WinnerForm(None if renames else posted(request), event)
    if naming.is_valid():
        with refusals_on(naming):
            prize_list.rename_prize(event, number, naming.cleaned_data["name"], by=who(request))
            return redirect("prize", event.slug, number)
    if winner.is_valid():
        with refusals_on(winner):
            prize_list.give_prize(event, number, winner.chosen, by=who(request))
            return redirect("prize", event.slug, number)
    context = {
        "title": chosen.name,
        "chosen": chosen,
        "prize": shown,
        "naming": naming,
        "winner": winner,
    }
    return render(request, "medals/prize.html", context)


@coordinator
@require_POST
def take_back(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    prize_list.take_prize_back(event, number, by=who(request))
    messages.success(request, "The winners that you named are taken back.")
    return redirect("prize", event.slug, number)


@coordinator
@require_POST
def remove(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    prize_list.remove_prize(event, number, by=who(request))
    messages.success(request, "The prize is removed. You can add it again.")
    return redirect("prizes", event.slug)
