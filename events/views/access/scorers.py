"""Bringing scorers in by link, and taking their access away."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.forms.access.scorers import InviteForm
from events.models import Event, Membership
from events.network import players_site
from events.services.access.roles import is_guest, name_of
from events.services.access.scorers import invite, renew_link, revoke
from events.services.access.sign_in_links import guest_link, has_unused_link
from events.views.common.policies import coordinator
from events.views.common.responses import posted, refusals_on, who
from events.wording import listed


@coordinator
def scorers(request: HttpRequest, event: Event) -> HttpResponse:
    form = InviteForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            membership = invite(event, by=who(request), **form.cleaned_data)
            return _show_link(request, membership, guest_link(membership))
    members = event.memberships.select_related("user")
    context = {
        "title": "Scorers",
        "intro": "A helper can enter sheets on another laptop or a phone, with no password.",
        "form": form,
        "button": "Make their link",
        "memberships": [(each, name_of(each.user), is_guest(each.user)) for each in members],
        "unused_links": listed(name_of(m.user) for m in members if has_unused_link(m.user)),
    }
    return render(request, "access/scorers.html", context)


@coordinator
def new_link(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    if request.method != "POST":  # the link's page was reloaded, and a link is shown only once
        return redirect("scorers", event.slug)
    membership = event.memberships.filter(pk=pk).first()
    if membership is None:
        raise Refusal("That helper no longer has access. Bring them in again for a new link.")
    return _show_link(request, membership, renew_link(membership, by=who(request)))


@coordinator
@require_POST
def take_access_away(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    if membership := event.memberships.filter(pk=pk).first():
        if membership.user == request.user:
            raise Refusal("You cannot take away your own access. Ask another coordinator.")
        revoke(membership, by=who(request))
        messages.success(request, f"{name_of(membership.user)} can change nothing now.")
    return redirect("scorers", event.slug)


def _show_link(request: HttpRequest, membership: Membership, path: str) -> HttpResponse:
    # Shown in the answer itself, since a redirect would have to store the link somewhere.
    context = {
        "title": f"Link for {name_of(membership.user)}",
        "link": players_site(request) + path,
    }
    return render(request, "access/link.html", context)
