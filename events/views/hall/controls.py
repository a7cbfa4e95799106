"""The coordinator's controls for the hall's screens."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.errors import Refusal
from events.forms.hall.controls import AnnouncementForm, ClockForm
from events.models import Event
from events.network import players_site
from events.services.hall import ceremony, clock
from events.services.hall.announcements import announce
from events.services.medals.prizes import chosen_prizes
from events.services.standings.standings import standings_of
from events.views.common.policies import coordinator
from events.views.common.responses import refusals_on, who
from events.views.hall.tv import ONLY

EXTENSION = 5  # minutes


@coordinator
def controls(request: HttpRequest, event: Event) -> HttpResponse:
    action, by = request.POST.get("do"), who(request)
    timing = ClockForm(
        request.POST if action == "start" else None, initial={"minutes": event.game_minutes}
    )
    notice = AnnouncementForm(
        request.POST if action == "announce" else None, initial={"message": event.announcement}
    )
    if timing.is_valid():
        clock.start_clock(event, timing.cleaned_data["minutes"], by=by)
    elif notice.is_valid():
        with refusals_on(notice):
            announce(event, notice.cleaned_data["message"], by=by)
    elif request.method == "POST" and action not in ("start", "announce"):
        _press(request, event)
    if request.method == "POST" and not (timing.errors or notice.errors):
        return redirect("hall", event.slug)

    standings = standings_of(event)
    context = {
        "timing": timing,
        "notice": notice,
        "clock": clock.read_clock(event),
        "extension": EXTENSION,
        "site": players_site(request),
        "slides": ONLY,
        "reopened": standings.award and not event.finalised,
        "due": ceremony.next_medal(event, standings),
        "due_prize": ceremony.next_prize(event),
        "prizes": ceremony.prizes_won(event),
        "prizes_shown": len(ceremony.prizes_on_show(event)),
        "steps": [
            (step, ceremony.winners_of(step.medal, standings))
            for step in ceremony.podium(event, standings)
        ],
    }
    return render(request, "hall/controls.html", context)


def _press(request: HttpRequest, event: Event) -> None:
    buttons: dict[str, Callable[..., None]] = {
        "pause": clock.pause_clock,
        "resume": clock.resume_clock,
        "extend": partial(clock.extend_clock, minutes=EXTENSION),
        "shorten": partial(clock.extend_clock, minutes=-EXTENSION),
        "clear": clock.clear_clock,
        "take-down": partial(announce, message=""),
        "hide": ceremony.hide_standings,
        "show": ceremony.show_standings,
        **{medal: partial(ceremony.reveal_medal, medal=medal) for medal in ceremony.ORDER},
        **{
            f"prize-{prize.number}": partial(ceremony.reveal_prize, number=prize.number)
            for prize in chosen_prizes(event)
        },
    }
    button = buttons.get(request.POST.get("do", ""))
    if button is None:
        raise Refusal("Nothing was changed. Press one of this page's buttons.")
    button(event, by=who(request))
