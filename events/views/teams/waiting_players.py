"""The players who wait for a partner."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from events.forms.teams.waiting_players import PartnerForm, WaitingPlayerForm
from events.models import Event, WaitingPlayer
from events.near_names import is_near
from events.services.teams import waiting_players as service
from events.services.teams.teams import namesake_warnings
from events.views.club_nights.dispatch import for_fixed_teams
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who
from events.views.common.sent_numbers import sent_number, sent_numbers
from events.wording import counted, folded, listed, surname_key


@coordinator
@for_fixed_teams
def waiting(request: HttpRequest, event: Event) -> HttpResponse:
    form = WaitingPlayerForm(posted(request), event, cast(User, request.user))
    if form.is_valid():
        with refusals_on(form):
            player = service.add_waiting_player(event, by=who(request), **form.cleaned_data)
            messages.success(request, f"{player} waits for a partner.")
            messages.warning(request, service.namesake_note(player))  # an empty one is dropped
            return redirect(f"{request.path}?adding")
    if form.is_bound or "adding" in request.GET:
        form.fields["name"].widget.attrs["autofocus"] = True
    paired, drawn = service.paired_teams(event), request.GET.get("drawn", "").split("-")
    just_drawn = [team for team in paired if _is_within(team.pk, drawn)]
    playing = {folded(name): team.number for team in event.teams.all() for name in team.players}
    context = {
        "title": "Waiting for a partner",
        "form": form,
        "players": [(each, playing.get(folded(each.name))) for each in _by_surname(event)],
        "drawn": just_drawn,
        "paired": [team for team in paired if team not in just_drawn],
        "removed": WaitingPlayer.with_former.filter(event=event, removed=True, team=None),
    }
    return render(request, "teams/waiting_players.html", context)


@coordinator
@for_fixed_teams
def partner(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    players = _by_surname(event)
    player = next((each for each in players if each.pk == pk), None)
    if player is None:
        messages.warning(request, "That player is no longer waiting, so nothing was changed.")
        return redirect("waiting", event.slug)
    others = [each for each in players if each != player]
    asked = [each for each in others if player.asked_for and is_near(player.asked_for, each.name)]
    others = asked + [each for each in others if each not in asked]
    form = PartnerForm(posted(request), event, cast(User, request.user), others)
    if form.is_valid():
        with refusals_on(form):
            team = service.pair_players(event, pk, form.partner, by=who(request))
            messages.success(request, f"{listed(team.players)} are team {team.number}.")
            for warning in namesake_warnings(event, [team]):
                messages.warning(request, warning)
            return redirect("waiting", event.slug)
    context = {
        "title": f"A partner for {player}",
        "form": form,
        "button": "Make the team",
        "player": player,
    }
    return render(request, "teams/waiting_partner.html", context)


@coordinator
@for_fixed_teams
@require_POST
def draw(request: HttpRequest, event: Event) -> HttpResponse:
    teams, notes = service.draw_partners(event, checked_in=False, by=who(request))
    messages.success(request, " ".join([f"Drew {counted(len(teams), 'team')}.", *notes[-5:]]))
    drawn = f"?drawn={teams[0].pk}-{teams[-1].pk}" if teams else ""
    return redirect(reverse("waiting", args=[event.slug]) + drawn)


@coordinator
@for_fixed_teams
@require_POST
def remove(request: HttpRequest, event: Event) -> HttpResponse:
    player = service.remove_waiting_player(event, sent_number(request, "player"), by=who(request))
    messages.success(request, f"Removed {player}. You can bring them back, under the list.")
    return redirect("waiting", event.slug)


@coordinator
@for_fixed_teams
@require_POST
def restore(request: HttpRequest, event: Event) -> HttpResponse:
    player = service.restore_waiting_player(event, sent_number(request, "player"), by=who(request))
    messages.success(request, f"{player} waits for a partner again.")
    return redirect("waiting", event.slug)


@coordinator
@for_fixed_teams
@require_POST
def split(request: HttpRequest, event: Event) -> HttpResponse:
    news, discarded = service.split_teams(event, sent_numbers(request, "team"), by=who(request))
    messages.success(request, news)
    messages.warning(request, discarded)  # Django drops an empty message
    return redirect("waiting", event.slug)


def _by_surname(event: Event) -> list[WaitingPlayer]:
    return sorted(event.waiting_players.all(), key=lambda each: (surname_key(each.name), each.pk))


def _is_within(pk: int, ends: list[str]) -> bool:
    """The teams of one draw are stored together, so the first and last ids name them all."""
    numbers = [int(end) for end in ends if end.isascii() and end.isdigit() and len(end) < 19]
    return len(numbers) == 2 and numbers[0] <= pk <= numbers[1]
