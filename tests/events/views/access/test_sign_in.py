import hashlib
import re
from datetime import timedelta

import pytest
from django.contrib.auth.hashers import get_hasher
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from events.models import Membership, Role, SignInLink
from events.services.access.sign_in_links import coordinator_link
from tests.builders import make_event, soup, text_of
from tests.forms import Form

pytestmark = pytest.mark.django_db
IN_THE_HALL = {"REMOTE_ADDR": "192.0.2.7"}


def invite(coordinator, event, role="scorer"):
    response = coordinator.post(
        reverse("scorers", args=[event.slug]), {"name": "Sam", "role": role}
    )
    return "/sign-in/" + soup(response).select_one("#link").text.partition("/sign-in/")[2]


def may_open(client, route, *arguments):
    return client.get(reverse(route, args=arguments)).status_code == 200


def test_the_coordinators_link_works_once_and_is_not_stored(client):
    link = coordinator_link()
    assert link.split("/")[2] not in str(SignInLink.objects.values().get())
    assert "Create an event" in text_of(client.get(link, follow=True))
    assert "no longer works" in text_of(Client().get(link))
    assert "Create an event" in text_of(client.get(link, follow=True))


def test_a_link_is_good_for_a_day(client):
    link = coordinator_link()
    SignInLink.objects.update(made=timezone.now() - timedelta(hours=25))
    assert "no longer works" in text_of(client.get(link))


def test_the_coordinators_link_works_only_on_the_laptop_unless_more_is_allowed(settings):
    phone, link = Client(**IN_THE_HALL), coordinator_link()
    assert "only on the scoring laptop" in text_of(phone.get(link))
    settings.REMOTE_COORDINATOR = True
    phone.get(link)
    assert may_open(phone, "event-new")


def test_the_coordinators_cookie_is_no_use_from_another_device(coordinator):
    phone = Client(**IN_THE_HALL)
    phone.cookies = coordinator.cookies
    assert (may_open(coordinator, "event-new"), may_open(phone, "event-new")) == (True, False)


def test_wrong_links_are_limited_without_locking_out_the_hall(coordinator):
    phone = Client(**IN_THE_HALL)
    answers = [phone.get(reverse("sign-in-link", args=[f"x{n}"])).status_code for n in range(22)]
    assert answers == [403] * 20 + [429] * 2
    event = make_event()
    link, neighbour = invite(coordinator, event), Client(REMOTE_ADDR="192.0.2.8")
    with CaptureQueriesContext(connection) as queries:
        assert "too many wrong tries" in text_of(phone.get(link))
    assert not any("signinlink" in query["sql"] for query in queries)
    neighbour.get(link)
    assert may_open(neighbour, "scoresheets", event.slug)


def test_wrong_tries_count_when_signed_in_and_across_an_ipv6_network(coordinator):
    event, scorer = make_event(), Client()
    scorer.get(invite(coordinator, event), REMOTE_ADDR="2001:db8::1")
    for n in range(20):
        scorer.get(f"/sign-in/x{n}/", REMOTE_ADDR=f"2001:db8::{n}")
    answer = scorer.get(invite(coordinator, event), REMOTE_ADDR="2001:db8::ff")
    assert "too many wrong tries" in text_of(answer)


def test_wrong_tries_never_lock_the_coordinator_out(client):
    for n in range(21):
        client.get(f"/sign-in/x{n}/")
    assert "Create an event" in text_of(client.get(coordinator_link(), follow=True))


def test_a_scorers_link_is_short_and_forgives_case_and_the_hyphen(coordinator):
    event, laptop = make_event(), Client(**IN_THE_HALL)
    token = invite(coordinator, event).split("/")[2]
    assert re.fullmatch(r"[a-hjkmnp-z2-9]{5}-[a-hjkmnp-z2-9]{5}", token)
    laptop.get("/sign-in/" + token.upper().replace("-", ""), follow=True)
    assert may_open(laptop, "scoresheets", event.slug)


def test_a_link_made_by_release_1_0_still_works(coordinator):
    event, phone, token = make_event(), Client(**IN_THE_HALL), "Ab-_" * 8
    invite(coordinator, event)
    SignInLink.objects.update(digest=hashlib.sha256(token.encode()).hexdigest())
    phone.get(f"/sign-in/{token}/")
    assert may_open(phone, "scoresheets", event.slug)


def test_a_new_link_ends_the_unused_one_but_not_from_an_old_tab_or_a_second_press(coordinator):
    event, phone = make_event(), Client(**IN_THE_HALL)
    first = invite(coordinator, event)
    page = reverse("scorers", args=[event.slug])
    tab, old_tab = (Form.on(coordinator, page, "New link") for _ in range(2))

    second = soup(tab.send()).select_one("#link").text

    assert "already done" in text_of(tab.send())
    assert "Nothing was changed" in text_of(old_tab.send())
    assert event.log.filter(what="Made a new link for Sam").count() == 1
    assert "no longer works" in text_of(phone.get(first))
    phone.get(second)
    assert may_open(phone, "scoresheets", event.slug)


def test_a_scorer_works_in_one_event_until_their_access_is_taken_away(coordinator):
    event, other, phone = make_event(), make_event(), Client(**IN_THE_HALL)
    landed = phone.get(invite(coordinator, event), follow=True)
    assert landed.request["PATH_INFO"] == reverse("scoresheets", args=[event.slug])
    assert not may_open(phone, "scoresheets", other.slug)
    coordinator.post(reverse("scorers-revoke", args=[event.slug, event.memberships.get().pk]))
    assert not may_open(phone, "scoresheets", event.slug)


def test_trying_a_scorers_link_neither_signs_the_coordinator_out_nor_uses_it_up(coordinator):
    event, phone = make_event(), Client()
    link = invite(coordinator, event)
    assert "would sign you out" in text_of(coordinator.get(link))
    phone.get(link)
    assert may_open(coordinator, "teams", event.slug)
    assert may_open(phone, "scoresheets", event.slug)


def test_a_guest_cannot_make_a_link_into_an_organisers_account(coordinator):
    event, guest = make_event(), Client()
    guest.get(invite(coordinator, event, "coordinator"))
    organiser = User.objects.create_user("organiser", password="x", is_staff=True)
    theirs = Membership.objects.create(event=event, user=organiser, role=Role.COORDINATOR)
    page = text_of(guest.post(reverse("scorers-link", args=[event.slug, theirs.pk])))
    assert "signs in with its password" in page
    assert not SignInLink.objects.exists()


def test_a_hosted_site_signs_accounts_in_by_password_and_out_again(client, settings):
    settings.HOSTED = True
    User.objects.create_user("organiser", password="correct horse", is_staff=True)
    wrong = client.post(reverse("sign-in"), {"username": "organiser", "password": "guess"})
    assert "correct username and password" in text_of(wrong)
    client.post(reverse("sign-in"), {"username": "organiser", "password": "correct horse"})
    assert may_open(client, "event-new")
    client.post(reverse("sign-out"))
    assert not may_open(client, "event-new")


def test_wrong_sign_ins_hash_nothing_on_a_laptop_with_no_passwords(coordinator, monkeypatch):
    hashed, stranger = [], Client(**IN_THE_HALL)
    invite(coordinator, make_event())
    monkeypatch.setattr(type(get_hasher()), "encode", lambda *given: hashed.append(given))
    for name in ("coordinator", "nobody"):
        page = stranger.post(reverse("sign-in"), {"username": name, "password": "guess"})
        assert "There is no password" in text_of(page) and not soup(page).select("form")
    assert hashed == []


def test_an_account_with_a_password_signs_in_on_a_laptop_too(client):
    User.objects.create_user("organiser", password="correct horse", is_staff=True)
    form = Form.on(client, reverse("sign-in"), "Sign in")
    assert "Create an event" in text_of(form.send(username="organiser", password="correct horse"))
