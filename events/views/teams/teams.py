"""Registering, listing, correcting and removing teams."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from django_tables2 import RequestConfig

from events.forms.teams.teams import TeamForm
from events.models import Event, Team
from events.services.seating.draws import entrants
from events.services.teams import teams as service
from events.tables.teams import TeamTable, doubles_among, team_rows
from events.views.club_nights.dispatch import for_fixed_teams
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, user_of, who


@coordinator
@for_fixed_teams
def teams(request: HttpRequest, event: Event) -> HttpResponse:
    form = TeamForm(posted(request), event, user_of(request))
    if form.is_valid():
        with refusals_on(form):
            team = service.register_team(event, form.team, by=who(request))
            _confirm_names(request, team, f"Added team {team.number}: {' & '.join(team.players)}.")
            return redirect(f"{request.path}?adding")
    search = request.GET.get("search", "")
    found = service.teams_matching(event, search)
    table = TeamTable(team_rows(found))
    RequestConfig(request, paginate={"per_page": 50}).configure(table)
    removed = Team.with_removed.filter(event=event, removed=True).order_by("-pk")
    count = entrants(event).count()
    adding = form.is_bound or request.GET.keys() == {"adding"} or (count < 2 and not request.GET)
    context = {
        "title": "Teams",
        "form": form.focused() if adding else form,
        "adding": adding,
        "table": table,
        "search": search,
        "count": count,
        "withdrawn": event.teams.filter(withdrawn=True).count(),
        "under_way": event.games.filter(published=True).exists(),
        "removed": list(removed),
        "doubles": doubles_among(found),
    }
    return render(request, "teams/teams.html", context)


@coordinator
@for_fixed_teams
def edit(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = get_object_or_404(event.teams, number=number)
    names = {key: getattr(team, key) for key in TeamForm.base_fields}
    form = TeamForm(posted(request), event, user_of(request), initial=names)
    if form.is_valid():
        with refusals_on(form):
            service.correct_team(team, form.team, by=who(request))
            _confirm_names(request, team, f"Saved team {team.number}: {' & '.join(team.players)}.")
            return redirect("teams", event.slug)
    context = {
        "title": f"Team {team.number}",
        "form": form.focused(),
        "button": "Save the names",
        "team": team,
        "removable": service.is_removable(team),
    }
    return render(request, "teams/edit.html", context)


@coordinator
@require_POST
@for_fixed_teams
def remove(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    if team := event.teams.filter(number=number).first():
        note = service.remove_team(team, by=who(request))
        messages.success(request, f"Removed {team}. You can bring it back, under the list.")
        messages.warning(request, note)  # Django drops an empty message
    return redirect("teams", event.slug)


@coordinator
@require_POST
@for_fixed_teams
def restore(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    team = get_object_or_404(Team.with_removed, event=event, pk=pk)
    note = service.restore_team(team, by=who(request))
    messages.success(request, f"{team} is back.")
    messages.warning(request, note)  # Django drops an empty message
    return redirect("teams", event.slug)


def _confirm_names(request: HttpRequest, team: Team, news: str) -> None:
    messages.success(request, news)
    for warning in service.namesake_warnings(team.event, [team]):
        messages.warning(request, warning)
