import io

import pytest
from django.core.management import call_command

from events.errors import Refusal
from events.services.access.accounts import add_organiser, remove_organiser
from tests.builders import make_event, text_of

pytestmark = pytest.mark.django_db


def sign_in(client, username, password, address="127.0.0.1"):
    fields = {"username": username, "password": password}
    return client.post("/sign-in/", fields, REMOTE_ADDR=address)


def test_an_organiser_may_make_events_but_not_run_others_until_removed(client):
    make_event()
    call_command("add_organiser", "county", name="County Games", stdout=(out := io.StringIO()))
    assert sign_in(client, "county", out.getvalue().split()[-1]).status_code == 302
    assert client.get("/new/").status_code == 200
    assert client.get("/e/spring-open/run/").status_code == 403
    assert client.get("/backups/download/").status_code == 403
    remove_organiser("county")
    assert client.get("/new/").url.startswith("/sign-in/")


@pytest.mark.parametrize(
    "username", ["county", "coordinator", "guest-1", "two words", "", "x" * 200]
)
def test_a_taken_reserved_or_unusable_name_is_refused(username):
    add_organiser("county", "")
    with pytest.raises(Refusal):
        add_organiser(username, "")


def test_guessing_locks_out_one_name_at_one_address_and_nobody_else(client):
    county, city = add_organiser("county", ""), add_organiser("city", "")
    for _ in range(10):
        sign_in(client, "county", "wrong")
    locked = sign_in(client, "county", county)
    assert (locked.status_code, "Wait 15 minutes" in text_of(locked)) == (429, True)
    assert sign_in(client, "city", city).status_code == 302
    assert sign_in(client, "county", county, address="127.0.0.2").status_code == 302
