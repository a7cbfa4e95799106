"""How an event's games are seated, and how many there are."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.forms.seating import SeatingOptionsForm
from events.models import Event
from events.services.events import change_settings
from events.services.seating import schedule
from events.views.games import sent_number
from events.views.policies import coordinator
from events.views.responses import posted, refusals_on, who
from events.wording import counted


@coordinator
def seating_options(request: HttpRequest, event: Event) -> HttpResponse:
    initial = {key: getattr(event, key) for key in SeatingOptionsForm.base_fields}
    form = SeatingOptionsForm(posted(request), initial=initial)
    if form.is_valid():
        with refusals_on(form):
            change_settings(event, by=who(request), **form.cleaned_data)
            messages.success(request, "Saved. The games already published stay as they are.")
            return redirect("home", event.slug)
        event.refresh_from_db()
    context = {
        "title": "Seating options",
        "button": "Save the options",
        "form": form,
        "event": event,
        "fixed": event.teams.filter(fixed_table__isnull=False).order_by("fixed_table"),
    }
    return render(request, "pages/seating/options.html", context)


@coordinator
@require_POST
def game_count(request: HttpRequest, event: Event) -> HttpResponse:
    if "add" in request.POST:
        schedule.add_game(event, sent_number(request, "add"), by=who(request))
    elif "drop_final" in request.POST:
        schedule.drop_final(event, by=who(request))
    else:
        schedule.drop_game(event, sent_number(request, "drop"), by=who(request))
    final = " and a final" if event.has_final else ""
    messages.success(request, f"The event now has {counted(event.game_count, 'game')}{final}.")
    return redirect("home", event.slug)
