"""The Print page, and the choices behind it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.forms.printing.printing import PaperOptionsForm
from events.models import Event
from events.printing.engine import NO_LIBRARIES
from events.printing.scoresheet import sizes_stylesheet
from events.services.printing.documents import kinds_of
from events.services.printing.jobs import worker_lacks_libraries
from events.services.printing.logos import change_paper_options, logo_of
from events.services.printing.printing import certificate_status
from events.services.today.current_games import hall_games
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who
from events.views.printing.delivery import picture_for_a_browser

BEFORE = ("check-in", "team-cards", "table-numbers", "rules", "blank-scoresheets", "tally")
RESULTS = ("standings", "medals", "certificates", "participation")


@coordinator
def printing(request: HttpRequest, event: Event) -> HttpResponse:
    hall, kinds = hall_games(event), kinds_of(event)
    games = [game for game in hall.games if game.published]
    context = {
        "title": "Print",
        "pack": kinds["night-before"],
        "before": {kind: kinds[kind] for kind in BEFORE},
        "results": {kind: kinds[kind] for kind in RESULTS},
        "games": sorted(games, key=lambda game: game != hall.to_find),  # the one that is on first
        "certificates": certificate_status(event),
        "no_libraries": NO_LIBRARIES if worker_lacks_libraries() else "",
    }
    return render(request, "printing/printing.html", context)


@coordinator
def options(request: HttpRequest, event: Event) -> HttpResponse:
    initial = {key: getattr(event, key) for key in ("paper", "signer", "signer_title")}
    form = PaperOptionsForm(posted(request), request.FILES or None, initial=initial)
    has_logo = bool(logo_of(event))
    if not has_logo:
        del form.fields["remove_logo"]
    if form.is_valid():
        with refusals_on(form):
            change_paper_options(event, by=who(request), **form.cleaned_data)
            messages.success(request, "Saved. Documents that you open from now on will show it.")
            return redirect("printing", event.slug)
    context = {"form": form, "title": "Paper, logo and signer", "button": "Save", "logo": has_logo}
    return render(request, "printing/options.html", context)


@coordinator
def picture(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    return picture_for_a_browser(kind, logo_of(event))


@coordinator
def scoresheet_sizes(request: HttpRequest, event: Event) -> HttpResponse:
    return HttpResponse(sizes_stylesheet(event.paper), content_type="text/css")
