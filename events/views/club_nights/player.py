"""One person's page on a club night: their fixed table, and the code for their phone."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from events.forms.teams.team_changes import FixedTableForm
from events.models import Event
from events.services.people.ownership import people_offered
from events.services.teams.attendance import fix_table
from events.views.club_nights.dispatch import for_club_nights
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, user_of, who


@coordinator
@for_club_nights
def player(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    team = get_object_or_404(event.teams, number=number)
    form = FixedTableForm(posted(request), initial={"table": team.fixed_table})
    form.fields["table"].help_text = "Leave it empty to let them move like the others."
    if form.is_valid():
        with refusals_on(form):
            fix_table(team, table := form.cleaned_data["table"], by=who(request))
            where = f"stays at table {table}" if table else "moves like the others"
            messages.success(request, f"{team} {where}, from the next game to be seated.")
            return redirect("who-came", event.slug)
    people = people_offered(event, user_of(request))
    context = {
        "title": str(team),
        "button": "Save the table",
        "form": form,
        "team": team,
        "person": people.filter(pk=team.person_1_id or 0).first(),
    }
    return render(request, "club_nights/player.html", context)
