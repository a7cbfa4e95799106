"""Who can see a phone or an email, and whose people each user can reach."""

import io
import logging
import zipfile

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from events.models import Person, Role
from events.services.access.accounts import add_organiser, remove_organiser
from events.services.access.roles import appoint_coordinator
from events.services.access.scorers import invite
from events.services.files.exports import EXPORTS
from events.services.medals.medals import finalise
from events.services.people.merging import merge_people
from events.services.printing.documents import KINDS
from events.services.teams.teams import NewTeam, register_team
from events.urls import urlpatterns
from tests.builders import BY, make_event, play, table_of, text_of
from tests.club import make_night, play_night
from tests.forms import Form
from tests.seasons import make_season, person

pytestmark = pytest.mark.django_db
PHONE, EMAIL = "555-0142", "ada@example.org"
FILES = [
    "event.json",
    "season.json",
    *(f"{name}.{ending}" for name in (*EXPORTS, "standings") for ending in ("csv", "xlsx")),
]


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def addresses(event, ada):
    """Every route, with each kind of file and document. A backup is meant to hold everything."""
    known = {"slug": event.slug, "season": event.season.slug, "key": ada.key.hex, "pk": ada.pk}
    known["token"] = table_of(event, 1, 1).token
    kinds = {"export": FILES, "season-export": FILES}
    if not event.is_club_night:  # documents are slow to make, so one event's will do
        kinds["document-page"] = KINDS
    for route in urlpatterns:
        for kind in kinds.get(route.name, ["standings"]):
            parts = {key: (known | {"kind": kind}).get(key, 1) for key in route.pattern.converters}
            if route.name not in ("backup-download", "document", "season-document"):
                yield route.name, reverse(route.name, kwargs=parts)


def content_of(response):
    content = b"".join(response) if response.streaming else response.content
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def holds_contact(content):
    return PHONE.encode() in content or EMAIL.encode() in content


def test_a_phone_and_an_email_are_only_on_the_persons_own_page(coordinator, caplog):
    season = make_season()
    cup = make_event(teams=2, game_count=1, season=season, phone_entry=True)
    ada = person("Ada Archer")
    night = make_night([ada, "Bob", "Cy", "Di"], game_count=1, season=season)
    play(cup, {1: 9000, 2: 8000})
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    finalise(night, by=BY)
    double = Person.objects.create(name="Ada A.", phone=PHONE)
    with caplog.at_level(logging.DEBUG):
        form = Form.on(coordinator, reverse("person", args=[ada.pk]), "Save")
        form.send(name="Ada Archer-Fox", phone=PHONE, email=EMAIL)
        merge_people(ada, double, by=BY)
        # The owner opens all that anyone can, and more.
        pages = {
            (route, address): content_of(coordinator.get(address, {"search": "Ada"}))
            for event in (cup, night)
            for route, address in addresses(event, ada)
        }
    assert {route for (route, _), content in pages.items() if holds_contact(content)} == {"person"}
    naming = {route for (route, _), content in pages.items() if b"Ada Archer" in content}
    assert naming >= {"standings", "season-person", "log", "export", "season-export", "people"}
    assert not holds_contact(caplog.text.encode())
    holders = [
        m for m in apps.get_models() if holds_contact(str([*m._base_manager.values()]).encode())
    ]
    assert holders == [Person]


@pytest.fixture
def hosted():
    """Dana's event, with Ann Lee in it, and Erin's, with nobody."""
    events = {}
    for name in ("dana", "erin"):
        events[name] = make_event(teams=0, name=name)
        appoint_coordinator(events[name], User.objects.create_user(name, is_staff=True))
    register_team(events["dana"], NewTeam("Ann Lee", "Bob Ray"), by=BY)
    Person.objects.update(phone=PHONE)
    return events


def test_another_organiser_neither_finds_nor_changes_my_people(hosted):
    erin = User.objects.get(username="erin")
    client, ann = signed_in(erin), person("Ann Lee")
    own = Person.objects.create(name="Anne Lee", organiser=erin)
    register_team(hosted["erin"], NewTeam("Cy Fox", "Di Poe"), by=BY)
    before = list(Person.objects.values())
    for address in (
        "/people/",
        reverse("people-suggestions"),
        reverse("person-doubles", args=[own.pk]),
        reverse("people-offered", args=["erin"]),
    ):
        assert "Ann Lee" not in client.get(address, {"search": "lee"}).text
    for route in (route.name for route in urlpatterns if route.name.startswith("person")):
        sent = client.post(reverse(route, args=[ann.pk]), {"name": "X", "other": own.pk})
        assert sent.status_code == 404
    for route in ("person-merge", "person-keep-apart"):
        assert client.post(reverse(route, args=[own.pk]), {"other": ann.pk}).status_code == 404
    names = {"player_1": "X", "player_2": "Y", "name": "Z", "position": 1, "certified": "both"}
    chosen = {"person_1": ann.pk, "person": ann.pk, "form": "substitute"}
    for route, *number in (["teams"], ["team-edit", 1], ["team-changes", 1]):
        refused = client.post(reverse(route, args=["erin", *number]), names | chosen)
        assert "no longer in the list" in text_of(refused)
    assert list(Person.objects.values()) == before


def test_an_event_loaded_or_copied_by_an_organiser_has_that_organisers_people(hosted, coordinator):
    dana, erin = (signed_in(User.objects.get(username=name)) for name in hosted)
    file = io.BytesIO(content_of(dana.get(reverse("export", args=["dana", "event.json"]))))
    file.name = "event.json"
    Form.on(erin, reverse("import-event"), "Load").send(file=file, name="Loaded")
    for client in (dana, coordinator):
        Form.on(client, reverse("event-copy", args=["dana"]), "Make").send(with_teams="on")
    anns = Person.objects.filter(name="Ann Lee")
    assert {(str(ann.organiser), ann.phone, ann.teams_as_first.count()) for ann in anns} == {
        ("dana", PHONE, 2),
        ("erin", "", 1),
        ("None", "", 1),
    }


def test_a_guest_who_runs_one_event_is_offered_nobody_and_adds_to_the_organisers_people(hosted):
    dana = User.objects.get(username="dana")
    cy = Person.objects.create(name="Cy Fox", organiser=dana)
    guest = signed_in(invite(hosted["dana"], name="Pat", role=Role.COORDINATOR, by=BY).user)
    offers = reverse("people-offered", args=["dana"])
    assert "Cy Fox" in signed_in(dana).get(offers, {"search": "cy"}).text
    assert guest.get(offers, {"search": "cy"}).json()["people"] == []
    assert {guest.get(path).status_code for path in ("/people/", f"/people/{cy.pk}/")} == {403}
    form = Form.on(guest, reverse("teams", args=["dana"]), "Add team")
    assert "no longer in" in text_of(form.send(player_1="X", player_2="Y", person_1=cy.pk))
    form.send(player_1="Ed Roe", player_2="Flo Yu")
    assert person("Ed Roe").organiser == dana


def test_a_removed_organiser_gets_their_people_back_with_their_account(hosted):
    dana = signed_in(User.objects.get(username="dana"))
    remove_organiser("dana")
    assert dana.get("/people/").url.startswith(reverse("sign-in"))
    add_organiser("dana", "")
    assert "Ann Lee" in signed_in(User.objects.get(username="dana")).get("/people/").text
