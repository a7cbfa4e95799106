"""Every route, opened as every role."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from events.models import Event, LogEntry, Membership, Role, Season
from events.urls import urlpatterns
from tests.builders import make_event, play, seat
from tests.routes import path_of
from tests.seasons import make_season

# The policy of each route, stated a second time, so that opening one up is never an accident.
# A route that is not named here must be the coordinator's.
STATED = {
    "public": {
        "events", "sign-in", "sign-in-link", "sign-out", "healthz", "server-time",
        "event", "standings", "standings-json", "team", "chart", "tv", "seating",
        "rules", "referee", "counter", "standings-row",
        "table-sheet", "table-answer", "table-round", "table-round-check",
        "table-picture", "table-picture-progress", "season", "season-person",
    },
    "scorer": {
        "today", "scoresheets", "sheet", "sheet-check", "sheet-history", "staff-standings",
        "pictures", "pictures-send", "pictures-progress", "pictures-dismiss",
        "reading", "picture-next", "picture-place", "picture-put-back", "picture-image",
    },
    "organiser": {
        "people", "people-suggestions", "person", "person-erase", "person-remove",
        "person-doubles", "person-merge", "person-keep-apart", "person-undo-merge",
        "club-night-new",
        "event-new", "home-game", "event-undelete", "import-event", "password-change",
        "season-new", "season-import", "season-demo",
    },
    "owner": {
        "backups", "backup-download", "restore", "restore-kept", "second-folder-stop", "phones",
    },
}  # fmt: skip
MAY_OPEN = {
    "player": {"public"},
    "scorer": {"public", "scorer"},
    "coordinator": {"public", "scorer", "coordinator"},
    "another event's coordinator": {"public", "organiser"},
    "owner": {"public", "scorer", "coordinator", "organiser", "owner"},
}


def policy_of(route):
    return next((policy for policy, names in STATED.items() if route.name in names), "coordinator")


def client_of(role, event):
    client = Client()
    if role == "owner":
        client.force_login(User.objects.create_superuser("owner"))
    elif role in Role.values:
        user = User.objects.create_user("helper", is_staff=role == "coordinator")
        Membership.objects.create(event=event, user=user, role=role)
        if role == "coordinator":
            Season.objects.update(organiser=user)
        client.force_login(user)
    elif role != "player":
        user = User.objects.create_user("neighbour", is_staff=True)
        Membership.objects.create(event=make_event(), user=user, role=Role.COORDINATOR)
        client.force_login(user)
    return client


def stored():
    return (
        list(Event.with_deleted.values()),
        LogEntry.objects.count(),
        list(Season.objects.values()),
    )


def is_turned_away(response):
    to_sign_in = response.get("Location", "").startswith(reverse("sign-in"))
    return to_sign_in or (response.status_code == 403 and b"not open to you" in response.content)


@pytest.fixture
def event(db):
    event = make_event(phone_entry=True, practice=True, season=make_season())
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    seat(event, (1, 3), (2, 4))
    return event


def test_every_route_wears_its_stated_policy():
    worn = {route.name: getattr(route.callback, "policy", None) for route in urlpatterns}
    assert worn == {route.name: policy_of(route) for route in urlpatterns}
    assert len(worn) == len(urlpatterns)
    assert set().union(*STATED.values()) <= worn.keys()


@pytest.mark.parametrize("role", MAY_OPEN)
def test_each_role_opens_its_own_routes_and_changes_nothing_by_the_rest(event, role):
    client = client_of(role, event)
    allowed = MAY_OPEN[role] | ({"organiser"} if role == "coordinator" else set())
    before = stored()
    wrong = []
    for route in urlpatterns:
        path, may_open = path_of(route, event), policy_of(route) in allowed
        answers = [client.get(path)] if may_open else [client.get(path), client.post(path)]
        if any(is_turned_away(answer) == may_open for answer in answers):
            wrong.append(route.name)
    assert wrong == []
    assert stored() == before


def test_no_route_takes_a_form_without_its_csrf_token(event):
    client = Client(enforce_csrf_checks=True)
    client.force_login(User.objects.create_superuser("owner"))
    answers = {route.name: client.post(path_of(route, event)) for route in urlpatterns}
    assert [name for name, answer in answers.items() if b"out of date" not in answer.content] == []


def test_the_address_of_a_button_explains_itself(coordinator, event):
    answer = coordinator.get(reverse("finalise", args=[event.slug]))
    assert (answer.status_code, answer["Allow"]) == (405, "POST")
    assert b"press it again" in answer.content
