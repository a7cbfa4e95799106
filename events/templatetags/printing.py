"""Tags and filters for the printed documents."""

import unicodedata
from collections.abc import Sequence

import segno
from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from events.printing.content import Values
from events.printing.lettering import Face, fit
from events.surnames import around_surname
from events.wording import listed

register = template.Library()
LONGEST_UNBROKEN = 24  # letters


@register.simple_tag
def fitted(text: object, face: Face, width: float, height: float, largest: int) -> str:
    """The classes that set this text as large as fits a box. `largest` is in points."""
    face, size = fit(str(text), face, width, height, largest)
    return f"{face} pt-{size}"


@register.filter
def printed_qr_code(address: str) -> str:
    """As a PNG, which WeasyPrint places many times faster than it draws an SVG."""
    return str(segno.make_qr(address, error="m").png_data_uri(scale=6))


@register.filter
def sheet_qr_code(code: str) -> str:
    """With no border, since the layout leaves white around it. Digests need no best mask."""
    return str(segno.make_qr(code, error="m", mask=0).png_data_uri(scale=6, border=0))


@register.filter
def pair(players: Sequence[str]) -> SafeString:
    """Both players, so that a line breaks between the names rather than inside one."""
    return format_html_join(mark_safe(" &amp; "), "{}", ((_unbroken(name),) for name in players))


@register.filter
def surname_in_bold(name: str) -> SafeString:
    """Makes a list that is sorted by surname easy to scan."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        # WeasyPrint sets a line's elements left to right, which would reverse these words.
        return format_html("{}", name)
    return format_html("{}<b>{}</b>{}", *around_surname(name))


@register.filter
def unmarked_pair(players: Sequence[str]) -> str:
    """The text of `pair`, for `fitted` to measure."""
    return " & ".join(players)


@register.filter
def heading(team: Values) -> str:
    return f"Team {team['number']}" + (f": {team['name']}" if team["name"] else "")


@register.simple_tag
def partnership(partners: Sequence[str], team_name: str) -> str:
    team = f", as {team_name}" if team_name else ""
    return f"with partner{'s' * (len(partners) > 1)} {listed(partners)}{team}"


def _unbroken(name: str) -> str:
    if len(name) > LONGEST_UNBROKEN:
        return name
    return format_html('<span class="unbroken">{}</span>', name)
