"""Tags and filters that every template has."""

from typing import Any

import segno
from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from events import wording
from events.forms.common.outdated import stored_values
from events.models import Event
from events.services.common.form_guard import is_unfinished, new_token

register = template.Library()
register.filter("figure", wording.figure)
register.filter("counted", wording.counted)
register.filter("listed", wording.listed)
register.filter("ordinal", wording.ordinal)
register.filter("stored_values", stored_values)


@register.filter
def people(count: int) -> str:
    return wording.counted(count, "person", "people")


@register.filter
def entrants(count: int, event: Event) -> str:
    """12 teams, or on a club night 12 people."""
    return people(count) if event.is_club_night else wording.counted(count, "team")


@register.filter
def numbered(numbers: list[int], noun: str) -> str:
    return wording.numbered(noun, numbers)


@register.filter
def qr_code(address: str) -> str:
    """The `src` of an image that a phone's camera opens."""
    return str(segno.make_qr(address, error="m").svg_data_uri(light="#fff", omitsize=True))


@register.simple_tag(takes_context=True)
def form_guard(context: dict[str, Any], shown: str = "") -> str:
    """The hidden fields of every form that posts. See `services.common.form_guard`.

    `shown` is the stored values that the form edits, to tell later which of them were typed over.
    """
    request = context["request"]
    fields = {"form_token": new_token(getattr(request, "event", None)), "shown": shown}
    if is_unfinished():  # the form still holds the first page's values, so it is as old as that
        fields = {name: request.POST.get(name, "") for name in fields}
    fields["csrfmiddlewaretoken"] = context["csrf_token"]
    hidden = '<input type="hidden" name="{}" value="{}">'
    return format_html_join("", hidden, (field for field in fields.items() if field[1]))


@register.simple_tag(takes_context=True)
def live(context: dict[str, Any], element_id: str = "live") -> str:
    """Attributes for an element that replaces itself whenever the event changes."""
    request = context["request"]
    query = request.GET.copy()
    query["version"] = request.event.version
    return format_html(
        'id="{0}" hx-get="{1}?{2}" hx-trigger="every 2s" hx-select="#{0}" hx-swap="outerHTML"',
        element_id,
        request.path,
        query.urlencode(),
    )


@register.simple_tag(takes_context=True)
def tab(context: dict[str, Any], route: str, label: str, *leads_to: str) -> str:
    """A link in a menu, marked while its page is open, or a route that it `leads_to`."""
    request: HttpRequest = context["request"]
    path = reverse(route, args=[(context["event"] or context["season"]).slug])
    is_front = route in ("today", "event", "season-home")  # every other page lies under these
    within = request.path == path if is_front else request.path.startswith(path)
    is_beyond = request.resolver_match and request.resolver_match.url_name in leads_to
    current = "page" if within or is_beyond else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', path, current, label)
