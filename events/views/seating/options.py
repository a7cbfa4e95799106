"""How an event's games are seated, and how many there are."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.forms.seating.options import ClubSeatingForm, SeatingOptionsForm
from events.models import Event, OddTeamRule
from events.services.seating import schedule
from events.services.seating.games import game_name
from events.services.setup.events import change_settings
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who
from events.views.common.sent_numbers import sent_number
from events.wording import counted

_UNTIL_TWO = "One game cannot have a bye. Until a game is added, an odd team would"
_ODD_CHANGED = {
    OddTeamRule.BYE: "An odd team gets a bye again.",
    OddTeamRule.THREE: f"{_UNTIL_TWO} make a table of three.",
    OddTeamRule.STAND_IN: f"{_UNTIL_TWO} play a stand-in team.",
}


@coordinator
def seating_options(request: HttpRequest, event: Event) -> HttpResponse:
    options = ClubSeatingForm if event.is_club_night else SeatingOptionsForm
    form = options(posted(request), initial={k: getattr(event, k) for k in options.base_fields})
    if form.is_valid():
        with refusals_on(form):
            change_settings(event, by=who(request), **form.cleaned_data)
            messages.success(request, "Saved. The games already published stay as they are.")
            return redirect("today", event.slug)
        event.refresh_from_db()
    context = {
        "title": "Seating options",
        "button": "Save the options",
        "form": form,
        "published": set(event.games.filter(published=True).values_list("number", flat=True)),
        "dropped": schedule.game_to_bring_back(event),
        "fixed": event.teams.filter(fixed_table__isnull=False).order_by("fixed_table"),
    }
    return render(request, "seating/options.html", context)


@coordinator
def ask_to_drop(request: HttpRequest, event: Event, game: int) -> HttpResponse:
    published = event.games.filter(number=game, published=True).first()
    if published is None:
        return redirect("seating-options", event.slug)
    context = {"title": f"Drop {game_name(event, game)}?", "game": published}
    return render(request, "seating/drop.html", context)


@coordinator
@require_POST
def game_count(request: HttpRequest, event: Event) -> HttpResponse:
    odd, brought_back = event.odd, None
    if "add" in request.POST:
        schedule.add_game(event, sent_number(request, "add"), by=who(request))
    elif "bring_back" in request.POST:
        number = sent_number(request, "bring_back")
        brought_back = schedule.bring_back_game(event, number, by=who(request))
    elif "drop_final" in request.POST:
        schedule.drop_final(event, by=who(request))
    else:
        schedule.drop_game(event, sent_number(request, "drop"), by=who(request))
    final = " and a final" if event.has_final else ""
    messages.success(request, f"The event now has {counted(event.game_count, 'game')}{final}.")
    if event.odd != odd:
        messages.info(request, _ODD_CHANGED[OddTeamRule(event.odd)])
    if brought_back:
        return redirect("game", event.slug, brought_back.number)
    return redirect("today", event.slug)
