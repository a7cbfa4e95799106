"""A small legal scoresheet under the default rules, and ways to send it to the desk."""

from django.test import Client
from django.urls import reverse

from events.forms.scoresheets.sheet import sheet_data
from events.models import Role
from events.services.access.scorers import invite
from events.services.standings.standings import compute_standings
from scoring.sheet import Entry, Sheet
from tests.builders import BY

# The first side scores 3,800, 3,810, 3,820 and 3,830. The second, 1,000 and so on.
FIRST, SECOND = 15_260, 4_060


def full_sheet(teams=(1, 2), rounds=(1, 2, 3, 4), **details):
    one, two = map(str, teams)
    entries = []
    for number in rounds:
        more = 10 * (number - 1)
        out = {"clean": 2, "dirty": 2, "wild": 1, "went_out": 1}
        out |= {"cards_played": 640 + more, "cards_left": 40, "written_total": 3800 + more}
        caught = {"clean": 1, "dirty": 1, "cards_played": 340 + more, "cards_left": 140}
        caught |= {"written_total": 1000 + more}
        entries += [Entry(number, one, out), Entry(number, two, caught)]
    return Sheet((one, two), tuple(entries), **details)


def typed(sheet=None, **boxes):
    """What the form sends, with some boxes changed: typed(r1_s2_cards_left="-45")."""
    changed = {name.replace("_s", "-s", 1): value for name, value in boxes.items()}
    for side in "123":
        changed = {k.replace(f"-s{side}_", f"-s{side}-"): v for k, v in changed.items()}
    return sheet_data(sheet or full_sheet()) | changed


def sheet_address(event, table=1, game=1, route="sheet"):
    return reverse(route, args=[event.slug, game, table])


def scorer_of(event, name="Sam"):
    client = Client()
    client.force_login(invite(event, name=name, role=Role.SCORER, by=BY).user)
    return client


def points(event):
    """Each team's points in the standings."""
    return {row.team: row.record.points for row in compute_standings(event).rows}
