"""The list of events, and making, setting up, copying and deleting one."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from events.forms.setup.entry_modes import entry_question
from events.forms.setup.events import (
    CopyForm,
    NewClubNightForm,
    NewEventForm,
    SettingsForm,
    StartingForm,
)
from events.models import Event, Role
from events.services.access.roles import appoint_coordinator, events_run_by, may_organise, role_in
from events.services.people.ownership import as_organiser
from events.services.seasons.start_page import (
    besides_seasons,
    listed_seasons,
    public_besides_seasons,
)
from events.services.seating.draws import entrants
from events.services.setup import events as service
from events.views.common.policies import coordinator, organiser, public, signed_in
from events.views.common.responses import form_page, posted, refusals_on, user_of, who
from rules.files import DEFAULT_PRESET, load_rules, preset_names


@public
def events(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    mine = events_run_by(user)
    organises = bool(user and may_organise(user))
    seasons = listed_seasons(user)
    context = {
        "title": "Events",
        "seasons": seasons,
        "has_demo": any(each.is_mine and each.season.practice for each in seasons),
        "user": user,
        "organises": organises,
        "mine": besides_seasons(mine.filter(deleted=False), seasons),
        "deleted": mine.filter(deleted=True) if organises else [],
        "others": public_besides_seasons().exclude(pk__in=mine),
    }
    return render(request, "setup/events.html", context)


@organiser
def new(request: HttpRequest) -> HttpResponse:
    return _new(request, NewEventForm(posted(request)), "New event")


@organiser
def new_club_night(request: HttpRequest) -> HttpResponse:
    return _new(request, NewClubNightForm(posted(request)), "New club night")


def _new(request: HttpRequest, form: StartingForm, title: str) -> HttpResponse:
    if form.is_valid():
        with refusals_on(form):
            event = service.create_event(by=who(request), **form.cleaned_data)
            appoint_coordinator(event, user_of(request))
            return redirect("today", event.slug)
    typed = request.POST or request.GET
    rules = load_rules(name if (name := typed.get("rules")) in preset_names() else DEFAULT_PRESET)
    context = {"title": title, "form": form, "button": "Create the event"}
    return render(request, "setup/new.html", context | entry_question(rules, typed))


@coordinator
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = SettingsForm(posted(request), event)
    if form.is_valid():
        with refusals_on(form):
            new_paper = form.cleaned_data["entry"] != event.entry
            service.change_settings(event, by=who(request), **form.cleaned_data)
            note = " Scoresheets printed from now on will match. Any printed before still work."
            messages.success(request, f"The settings are saved.{note * new_paper}")
            return redirect("today", event.slug)
    started = event.games.filter(published=True).exists()
    intro = "Play has begun, so changing how medals are decided can change places at once."
    teams = entrants(event).count() // (2 if event.is_club_night else 1)
    context = entry_question(event.rules, request.POST or request.GET, teams)
    context |= {"title": "Settings", "form": form, "button": "Save the settings"}
    return render(request, "setup/settings.html", context | {"intro": intro * started})


@coordinator
def copy(request: HttpRequest, event: Event) -> HttpResponse:
    user = user_of(request)
    if not may_organise(user):
        raise PermissionDenied
    form = CopyForm(posted(request), initial={"name": event.name})
    if form.is_valid():
        with refusals_on(form):
            copied = service.copy_event(
                event, by=who(request), organiser=as_organiser(user), **form.cleaned_data
            )
            appoint_coordinator(copied, user)
            return redirect("today", copied.slug)
    intro = "The new event gets the same rules, settings and logo, and no games or scores."
    return form_page(request, form, title="Copy this event", button="Make the copy", intro=intro)


@coordinator
@require_POST
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    service.delete_event(event, by=who(request))
    messages.success(request, f"Deleted {event.name}. Nothing is erased: it can be brought back.")
    return redirect("events")


@organiser
@require_POST
def undelete(request: HttpRequest, pk: int) -> HttpResponse:
    event = get_object_or_404(Event.with_deleted, pk=pk)
    if role_in(event, request.user) != Role.COORDINATOR:
        raise PermissionDenied
    service.undelete_event(event, by=who(request))
    messages.success(request, f"{event.name} is back, with everything that was in it.")
    return redirect("today", event.slug)
