"""The Files page, its downloads, and loading a whole event."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.files.spreadsheets import as_spreadsheet
from events.forms.files.imports import EventFileForm
from events.models import Event
from events.services.access.roles import appoint_coordinator
from events.services.files.event_export import export_event
from events.services.files.event_import import import_named_event
from events.services.files.exports import EXPORTS
from events.services.people.ownership import as_organiser
from events.views.common.policies import coordinator, organiser
from events.views.common.responses import attachment, form_page, posted, refusals_on, user_of, who


@coordinator
def files(request: HttpRequest, event: Event) -> HttpResponse:
    context = {"title": "Files", "exports": EXPORTS}
    return render(request, "files/files.html", context)


@coordinator
def export(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    """`kind` is a file's name, such as roster.xlsx."""
    name, _, ending = kind.partition(".")
    if kind == "event.json":
        data = export_event(event)
    elif name in EXPORTS and ending in ("csv", "xlsx"):
        data = as_spreadsheet(EXPORTS[name].rows(event), EXPORTS[name].title, kind)
    else:
        raise Http404
    return attachment(data, f"{event.slug}-{kind}")


@organiser
def import_event(request: HttpRequest) -> HttpResponse:
    form = EventFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            data, name, slug = (form.cleaned_data[key] for key in ("file", "name", "slug"))
            owner = as_organiser(user_of(request))
            event = import_named_event(data, name=name, slug=slug, by=who(request), organiser=owner)
            appoint_coordinator(event, user_of(request))
            messages.success(
                request,
                f"Loaded {event.name}. Its team codes and table QR codes are new, "
                "so print those again if players score by phone.",
            )
            return redirect("today", event.slug)
    return form_page(
        request,
        form,
        title="Load an event from a file",
        button="Load the event",
        intro="The file comes from an event's Files page, on this computer or another. "
        "It becomes a new event here, and changes no other.",
    )
