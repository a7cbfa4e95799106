"""Every page that the routes offer, each opened just after a change, when nothing is cached."""

import json
import statistics
import time
from typing import NamedTuple

from benchmarks.speed.desk import Desk
from benchmarks.speed.field import GAMES, SLUG, Field
from tests.server import Browser, Server

DOWNLOADS = {"backup-download", "house-rules-download"}

# Run in the server's own environment. A route with any other parameter is a document, a file, a
# one-time link or a button.
_LIST_PAGES = f"""
import json
from django.urls import reverse
from events.models import Event, Table
from events.services.setup.events import change_settings
from events.urls import urlpatterns

change_settings(Event.objects.get(), phone_entry=True, by="Benchmark")
token = Table.objects.get(game__number={GAMES}, number=1).token
known = dict(slug="{SLUG}", game={GAMES}, table=1, number=1, token=token)
print(json.dumps({{
    route.name: reverse(route.name, kwargs={{key: known[key] for key in route.pattern.converters}})
    for route in urlpatterns
    if route.pattern.converters.keys() <= known.keys() and route.name != "sign-in-link"
}}))
"""


class Cost(NamedTuple):
    ms: float
    queries: int


def page_costs(server: Server, browser: Browser, field: Field, *, runs: int) -> dict[str, Cost]:
    """Table 1's sheet is cleared, so that the pages show a game in play."""
    Desk(server, browser, field, table=1).clear()
    desk = Desk(server, browser, field, table=2)
    addresses = json.loads(server.command("shell", "--no-imports", "-c", _LIST_PAGES))
    costs = {}
    for name, path in addresses.items():
        if name in DOWNLOADS:
            continue
        first = browser.get(server.url + path, allow_redirects=False)  # also loads its templates
        if first.status_code in (302, 405, 409):
            continue  # leads to another page, is a button, or does not apply to this event
        first.raise_for_status()
        visits = []
        for _ in range(runs):
            desk.save()
            started = time.perf_counter()
            answer = browser.get(server.url + path, headers={"X-Count-Queries": "yes"})
            taken = 1000 * (time.perf_counter() - started)
            answer.raise_for_status()
            visits.append(Cost(taken, int(answer.headers["X-Queries"])))
        costs[name] = Cost(statistics.median(v.ms for v in visits), max(v.queries for v in visits))
    return costs
