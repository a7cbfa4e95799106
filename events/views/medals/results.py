"""Who qualifies for a next event, and the results as files to send."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.forms.medals.prizes import QualifyingForm
from events.models import Event
from events.services.medals.qualifiers import (
    nobody_qualifies,
    qualifiers_of,
    qualifying_rule,
    set_qualifying,
)
from events.services.medals.results_files import FORMATS, results_file, why_no_results
from events.services.standings.standings import standings_of
from events.views.common.policies import coordinator
from events.views.common.responses import attachment, posted, refusals_on, who


@coordinator
def qualifiers(request: HttpRequest, event: Event) -> HttpResponse:
    stored = {name: getattr(event, name) for name in QualifyingForm.base_fields}
    form = QualifyingForm(
        posted(request), initial=stored | {"qualifier_count": event.qualifier_count or None}
    )
    if event.is_club_night:
        form.fields["qualifier_count"].label = "How many players qualify"
    if form.is_valid():
        with refusals_on(form):
            set_qualifying(event, by=who(request), **form.cleaned_data)
            rule = qualifying_rule(event) or f"{nobody_qualifies(event)}."
            messages.success(request, f"Saved. {rule}")
            return redirect("qualifiers", event.slug)
    standings = standings_of(event)
    context = {
        "title": "Qualifiers",
        "form": form,
        "rule": qualifying_rule(event),
        "qualifiers": qualifiers_of(event, standings),
        "no_results": why_no_results(event, standings),
    }
    return render(request, "medals/qualifiers.html", context)


@coordinator
def download(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    if kind not in FORMATS:
        raise Http404
    return attachment(results_file(event, kind), f"{event.slug}-{FORMATS[kind].file_name}")
