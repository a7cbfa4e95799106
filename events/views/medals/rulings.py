"""Recording and taking back the coordinator's rulings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from events.forms.medals.rulings import ClubRulingForm, RulingForm
from events.models import Event
from events.services.medals.rulings import record_ruling, revoke_ruling
from events.services.standings.standings import standings_of
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who


@coordinator
def rulings(request: HttpRequest, event: Event) -> HttpResponse:
    form = (ClubRulingForm if event.is_club_night else RulingForm)(posted(request), event)
    if form.is_valid():
        with refusals_on(form):
            ruling = record_ruling(event, by=who(request), **form.cleaned_data)
            judged = next(j for j in standings_of(event).judged_rulings if j.ruling == ruling)
            level = messages.SUCCESS if judged.in_force else messages.WARNING
            messages.add_message(request, level, f"Recorded. {judged}")
            return redirect("rulings", event.slug)
    context = {
        "title": "Rulings",
        "intro": "Record what you decide where the rules are silent, with any points it costs.",
        "form": form,
        "button": "Record the ruling",
        "rulings": standings_of(event).judged_rulings[::-1],
    }
    return render(request, "medals/rulings.html", context)


@coordinator
@require_POST
def revoke(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    revoke_ruling(get_object_or_404(event.rulings, pk=pk), by=who(request))
    messages.success(request, "The ruling is taken back, and no longer counts.")
    return redirect("rulings", event.slug)
