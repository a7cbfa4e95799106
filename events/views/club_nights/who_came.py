"""Ticking who came to a club night, and adding anyone who is not listed."""

import json
from collections import Counter
from typing import Any

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.errors import Refusal
from events.forms.club_nights.who_came import NewcomerForm
from events.models import Event, Person
from events.services.club_nights import who_came as service
from events.services.club_nights.reseating import comings_now
from events.services.club_nights.review import table_plan
from events.services.common.form_guard import new_token
from events.services.people.appearances import descriptions
from events.services.people.finding import near_matches, search_people
from events.services.people.ownership import people_offered
from events.services.seating.games import next_game_number
from events.services.today.current_games import hall_games
from events.views.club_nights.dispatch import for_club_nights
from events.views.common.policies import coordinator
from events.views.common.responses import refusals_on, user_of, who
from events.views.common.sent_numbers import sent_number

MOST_OFFERED = 8


@coordinator
@for_club_nights
def who_came(request: HttpRequest, event: Event) -> HttpResponse:
    if request.method == "POST" and "name" not in request.POST:
        return _tap(request, event)
    form = NewcomerForm(request.POST or None)
    joining, offered = request.POST.get("as") == "member", []
    if form.is_valid():
        name = form.cleaned_data["name"]
        if "new" not in request.POST:
            people = _within_reach(request, event)
            offered = [*near_matches(people, name), *search_people(people, name, MOST_OFFERED)]
        if not offered:
            with refusals_on(form):
                service.add_newcomer(event, name, by=who(request), joining=joining)
                messages.success(request, f"{name} is added, and ticked as here.")
                return redirect(request.path + "?added")
    if form.is_bound or "added" in request.GET:
        form.fields["name"].widget.attrs["autofocus"] = not offered
    context = _context(event, list(dict.fromkeys(offered))[:MOST_OFFERED])
    return render(
        request, "club_nights/who_came.html", context | {"form": form, "joining": joining}
    )


def _tap(request: HttpRequest, event: Event) -> HttpResponse:
    """Each button posts "here" or "away", so a double tap on a slow page undoes nothing."""
    if "everyone" in request.POST:
        service.tick(event, [each.person for each in service.tick_list(event)], by=who(request))
    elif "away" in request.POST:
        service.untick(event, _chosen(request, event, "away"), by=who(request))
    else:
        person, joining = _chosen(request, event, "here"), request.POST.get("as") == "member"
        service.tick(event, [person], by=who(request), joining=joining)
    return redirect(request.path)


def _chosen(request: HttpRequest, event: Event, key: str) -> Person:
    if person := _within_reach(request, event).filter(pk=sent_number(request, key)).first():
        return person
    raise Refusal("That person is no longer listed. Look over the list again.")


def _within_reach(request: HttpRequest, event: Event) -> QuerySet[Person]:
    """Those on the page, and the organiser's other people if this user may see them."""
    reach = Q(pk__in=event.teams.values("person_1"))
    reach |= Q(pk__in=people_offered(event, user_of(request)).values("pk"))
    if event.season:
        reach |= Q(pk__in=event.season.members.values("pk"))
    return Person.objects.filter(reach)


def _context(event: Event, offered: list[Person]) -> dict[str, Any]:
    listed = service.tick_list(event)
    holders = Counter(each.person.name for each in listed)
    namesakes = [each.person for each in listed if holders[each.person.name] > 1]
    told = descriptions([*namesakes, *offered])
    here = {each.person for each in listed if each.here}
    number, to_find = next_game_number(event), hall_games(event).to_find
    return {
        "title": "Who came",
        "listed": [(e, told.get(e.person.pk) if e.person in namesakes else "") for e in listed],
        "offered": [(person, told.get(person.pk), person in here) for person in offered],
        # Each tap returns a button with a new token, or a third tap would count as a repeat.
        "tap": json.dumps({"form_token": new_token(event)}),
        "here": len(here),
        "plan": table_plan(event, len(here)),
        "number": number if number <= event.last_game else None,
        "playing": to_find if to_find and to_find.waiting_for else None,
        "comings": comings_now(event),
        # On a season's first night everyone is new, and so is probably a member.
        "first_night": bool(event.season and not event.season.events.exclude(pk=event.pk).exists()),
    }
