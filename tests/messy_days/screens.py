"""Which game each real page names, read from the page's own words."""

import re

from django.test import RequestFactory
from django.urls import resolve, reverse

NAMED = r"(Game \d+|The final)"
# Staff work on the game being played. Players look for the next as soon as it is nearly over.
PLAYING = {
    "today": rf"<h2>{NAMED}: [\d,]+ of",
    "scoresheets": rf"<h2>{NAMED}: [\d,]+ of",
}
TO_FIND = {
    "tv": rf"<h2>{NAMED}: find your table",
    "seating": rf"<h1>{NAMED}: who sits where",
    "check-in": r"Back to (game \d+|the final)",
    "printing": rf"<h3>{NAMED}</h3>",
}


def page(event, user, route, *arguments):
    """Straight from the view, as the middleware would double the time that a day takes."""
    request = RequestFactory().get(reverse(route, args=[event.slug, *arguments]))
    request.user, match = user, resolve(request.path)
    response = match.func(request, **match.kwargs)
    assert response.status_code == 200, route
    return response.text


def games_named(event, user, screens):
    """By route. A page that names no game just now is left out."""
    named = {route: re.findall(words, page(event, user, route)) for route, words in screens.items()}
    assert len(named.get("tv", ())) <= 1, "The TV shows the tables of two games."
    return {route: number_of(event, titles[0]) for route, titles in named.items() if titles}


def number_of(event, title):
    return event.last_game if title.lower() == "the final" else int(title.split()[1])


def table_on_phone(event, user, team):
    """The game and table that a team's page sends it to, if any."""
    told = rf'class="answer">Table (\d+)</p>\s*<p>{NAMED}, against'
    found = re.search(told, page(event, user, "team", team))
    return found and (number_of(event, found[2]), int(found[1]))
