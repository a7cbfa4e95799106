"""The organiser's pages: a new season, its home, the next night, and its settings."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from events.forms.common.outdated import catch_up
from events.forms.seasons.seasons import NewSeasonForm, SeasonFileForm, SeasonSettingsForm
from events.models import Season
from events.services.people.ownership import as_organiser
from events.services.seasons import seasons as service
from events.services.seasons.demo import add_demo_season
from events.services.seasons.nights import last_night, night_under_way, start_night
from events.services.seasons.season_files import import_named_season
from events.services.seasons.standings import method_in_words, season_standings
from events.views.common.policies import coordinator, organiser
from events.views.common.responses import form_page, posted, refusals_on, user_of, who

LEADERS = 5


@organiser
def new(request: HttpRequest) -> HttpResponse:
    form = NewSeasonForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            season = service.create_season(organiser=_owner(request), **form.cleaned_data)
            return redirect("season-home", season.slug)
    intro = "A season adds up a club’s nights. Only the name is needed, and all of it can change."
    return form_page(request, form, title="New season", button="Create the season", intro=intro)


@organiser
def load(request: HttpRequest) -> HttpResponse:
    form = SeasonFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            data, name = form.cleaned_data["file"], form.cleaned_data["name"]
            season = import_named_season(
                data, name=name, organiser=_owner(request), by=who(request)
            )
            messages.success(request, f"Loaded {season}, with its members and nights.")
            return redirect("season-home", season.slug)
    intro = (
        "The file comes from a season’s Print page. It becomes a new season, and changes no other."
    )
    title, button = "Load a season from a file", "Load the season"
    return form_page(request, form, title=title, button=button, intro=intro)


@organiser
@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    return redirect("season-home", add_demo_season(_owner(request)).slug)


@coordinator
def home(request: HttpRequest, season: Season) -> HttpResponse:
    standings, last = season_standings(season), last_night(season)
    context = {
        "title": season.name,
        "under_way": night_under_way(season),
        "last": last,
        "played_today": last and last.date == timezone.localdate(),
        "nights": standings.events,
        "leaders": [row for row in standings.rows[:LEADERS] if row.placing.place],
    }
    return render(request, "seasons/home.html", context)


@coordinator
@require_POST
def start(request: HttpRequest, season: Season) -> HttpResponse:
    return redirect("who-came", start_night(season, by=who(request)).slug)


@coordinator
def standings(request: HttpRequest, season: Season) -> HttpResponse:
    context = {"standings": season_standings(season), "method": method_in_words(season)}
    return render(request, "seasons/standings.html", context)


@coordinator
def settings(request: HttpRequest, season: Season) -> HttpResponse:
    form = SeasonSettingsForm(posted(request), season)
    if form.is_bound:
        catch_up(form)  # so that an old tab changes only what was typed in it
    if form.is_valid():
        with refusals_on(form):
            service.change_settings(season, **form.cleaned_data)
            messages.success(request, "The settings are saved.")
            return redirect("season-home", season.slug)
    context = {"title": "Season settings", "form": form, "button": "Save the settings"}
    context |= {"may_delete": service.may_delete(season)}
    return render(request, "seasons/settings.html", context)


@coordinator
@require_POST
def delete(request: HttpRequest, season: Season) -> HttpResponse:
    service.delete_season(season, by=who(request))
    messages.success(request, f"Deleted the season {season.name}.")
    return redirect("events")


def _owner(request: HttpRequest) -> User | None:
    return as_organiser(user_of(request))
