"""Every route that takes a post, pressed twice through a form on a real page.

A new form fails here until one of the scenes shows it, or it is listed as changing no event.
"""

import inspect
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.db.models import Max
from django.test import Client
from django.urls import resolve

from events.models import Certified, Event, LogEntry, Person, PictureState, Role, Season
from events.services.access.scorers import invite
from events.services.files.event_export import export_event
from events.services.medals.medals import finalise, reopen
from events.services.medals.prize_list import add_prize, give_prize
from events.services.medals.rulings import record_ruling
from events.services.people.merging import merge_people
from events.services.scoresheets.phone_entry import record_round
from events.services.seasons.season_files import export_season
from events.services.seasons.seasons import leave_season
from events.services.seating.no_shows import mark_no_show
from events.services.seating.publishing import preview_game
from events.services.setup.events import delete_event
from events.services.teams import attendance, waiting_players
from events.services.teams.teams import remove_team
from events.urls import urlpatterns
from scoring.prizes import Winner
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, play, save, seat, soup, table_of, totals_sheet
from tests.club import make_night, seat_night
from tests.forms import Form
from tests.pictures import leave_picture
from tests.seasons import fixed_night, make_season, person
from tests.sheets import full_sheet

# These change no event. Signing in twice, or asking again for a PDF, does no harm.
CHANGE_NO_EVENT = {
    "sign-in", "sign-out", "password-change", "table-sheet", "document-retry", "phones",
    "season-document-retry",
    "pictures-send", "table-picture",  # the worker changes it, and notices a repeated file
    "backups", "restore", "restore-kept", "second-folder-stop",  # see test_backups.py
}  # fmt: skip
# Pages that show no form, and are slow to make.
NOT_OPENED = {
    "document", "document-page", "export", "backup-download", "sign-in-link",
    "pictures-export", "picture-image", "season-document", "season-document-page",
}  # fmt: skip
TYPED = {
    "name": "Made-up name", "player_1": "Una Vale", "player_2": "Vic Wren",
    "player_3": "Wyn Yale", "player_4": "Zed Ames", "reason": "Misdeal",
    "why": "Misread", "because": "Already handed out", "message": "Lunch is ready",
    "place": "Town Hall", "signer": "Una Vale", "slug": "copy",
    "skipped_tables": "13", "lines-0-points": "700",
}  # fmt: skip
CHOSEN = {
    "game-swap": {"one": "1", "other": "3"},
    "night-player": {"table": "9"},
    "prize": {"winner": "1 0"},
    "qualifiers": {"qualifier_count": "3"},
    "settle-tie": {"place_1": "3", "place_2": "1"},
    "team-certify": {"certified": "replaced"},
    "team-changes": {"table": "9"},
}


def before_play():
    event = make_event(5, checked_in=False, practice=True)
    remove_team(event.teams.last(), by=BY)
    for name in ("Wyn Yale", "Zed Ames", "Abe Birk"):
        player = waiting_players.add_waiting_player(event, name, by=BY)
    waiting_players.remove_waiting_player(event, player.pk, by=BY)
    invite(event, name="Pat", role=Role.SCORER, by=BY)
    delete_event(make_event(name="Last year"), by=BY)
    return event


def with_a_preview():
    event = make_event(practice=True)
    preview_game(event, 1, by=BY)
    return event


def just_seated():
    event = make_event(5)
    seat(event, (2, 3), (4, 5))  # team 1 is late
    attendance.substitute(event.teams.first(), 1, "Sam Tate", Certified.BOTH, by=BY)
    return event


def in_play():
    event = make_event(7, phone_entry=True)
    seat(event, (3, 4), (1, 2), (5, 6), byes=[7])
    save(event, 1, 1, totals_sheet({3: 9000, 4: 8000}))
    mark_no_show(event.teams.get(number=6), 1, by=BY)
    record_ruling(event, reason="Misdeal", by=BY)
    for number in range(1, 5):
        entries = tuple(Entry(number, team, {"written_total": 1500}) for team in "12")
        table, sheet = table_of(event, 1, 2), Sheet(("1", "2"), entries)
        record_round(table, event.teams.first(), number, sheet, base=number - 1)
    return event


def published_ahead():
    event = make_event()
    seat(event, (1, 2), (3, 4))
    seat(event, (1, 3), (2, 4))
    mark_no_show(event.teams.first(), 2, by=BY)
    return event


def with_a_tie():
    event = make_event(game_count=2)
    play(event, {1: 9000, 2: 8000}, {3: 9000, 4: 8000})
    give_prize(event, add_prize(event, "high-game", by=BY).number, Winner(2), by=BY)
    return event


def finalised():
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    finalise(event, by=BY)
    return event


def reopened():
    event = finalised()
    reopen(event, why="A sheet was misread", by=BY)
    save(event, 1, 1, totals_sheet({1: 8000, 2: 9000}))
    return event


def at_home():
    event = make_event(2, game_count=1, at_home=True)
    play(event, {1: 9000, 2: 8000})
    return event


def photographed(state=PictureState.WAITING, teams=(1, 2)):
    event = make_event()
    seat(event, (1, 2), (3, 4))
    leave_picture(event, full_sheet(teams), key="1", state=state)
    event.uploads.create(
        state="done", needs_notice=True, outcomes=[["a.jpg", "", False, "Blurred"]]
    )
    return event


def in_a_season():
    make_event(name="Last year")
    season = make_season()
    event = fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    leave_season(season, person("Di"))
    return event


def club_night_with_latecomers():
    event = make_night(8)
    seat_night(event, [(1, 2), (3, 4)])
    return event


def with_doubles(merged=False):
    event = make_event(1)
    double = Person.objects.create(name="Ada Archer", phone="555-0100")
    if merged:
        merge_people(double, event.teams.get().person_1, by=BY)
    return event


SCENES = [
    with_a_tie,  # first, because new rules are confirmed only in an event with sheets
    photographed, lambda: photographed(teams=(2, 1)), lambda: photographed(PictureState.SET_ASIDE),
    at_home, lambda: make_event(0, practice=True),
    with_doubles, lambda: with_doubles(merged=True),
    before_play, with_a_preview, just_seated, in_play, published_ahead, finalised, reopened,
    in_a_season, lambda: make_event(practice=True, season=make_season(practice=True)),
    club_night_with_latecomers,
]  # fmt: skip


def takes_a_post(route):
    source = inspect.getsource(inspect.unwrap(route.callback))
    return bool(re.search(r"POST|posted\(|View\.as_view|_import\(", source))


def addresses_in(event, routes):
    known = {"slug": event.slug, "kind": "standings", "season": event.season and event.season.slug}
    if table := event.games.filter(number=1, tables__number=2).first() and table_of(event, 1, 2):
        known["token"] = table.token
    for route in routes:
        arguments = {key: known.get(key, 1) for key in route.pattern.converters}
        if route.name == "waiting-partner" and (player := event.waiting_players.first()):
            arguments["pk"] = player.pk
        if route.name.startswith("person"):
            arguments["pk"] = Person.objects.aggregate(last=Max("pk", default=0))["last"]
        if route.name == "season-match":
            arguments["pk"] = event.pk
        yield "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", str(route.pattern)).format(**arguments)


def forms_on(response):
    for button in soup(response).select(
        "form[method=post] button:not([type=button]), button[form]"
    ):
        yield Form.of(response, button)


def typing_for(form, route, event):
    typed = {name: text for name, text in TYPED.items() if name in form.fields}
    code = event.teams.filter(number=2).values_list("code", flat=True).first()
    if route == "import-event":
        return typed | {"file": SimpleUploadedFile("event.json", export_event(event))}
    if route == "season-match":
        return {name: "joins" for name in form.fields if name.startswith("person-")}
    if route == "season-import" and event.season:
        return typed | {"file": SimpleUploadedFile("season.json", export_season(event.season))}
    if route == "import-teams" and "pasted" in form.fields:
        return {"pasted": "Una Vale\tVic Wren"}
    if route == "import-players" and "pasted" in form.fields:
        return {"pasted": "Una Vale"}
    if route == "import-sheets" and "pasted" in form.fields:
        return {"pasted": "game,table,round,team,written_total\n1,1,,1,9000\n1,1,,2,8000"}
    if route == "house-rules-file" and "text" in form.fields:
        return {"text": 'extends = "six-deck"'}
    if route.startswith("table-") and "code" in form.fields:
        return {"team": "2", "code": code}
    if route == "table-round":
        return {name: "1600" for name, [value, *_] in form.fields.items() if value == "1500"}
    return typed | CHOSEN.get(route, {})


def stored():
    shared = [
        *Season.objects.values(),
        *Person.objects.values(),
        *Person.objects.values("known_apart"),
    ]
    return LogEntry.objects.count(), shared, [*Event.with_deleted.values()]


def press_twice(form, event, acted, steps=2):
    """Adds the route to `acted` if only the first press changed something."""
    route = resolve(urlsplit(form.action).path).url_name
    assert form.fields.get("form_token"), f"A form of {route} on {form.page} has no token."
    if route in acted or route in CHANGE_NO_EVENT - {"table-sheet"}:
        return
    with transaction.atomic():
        typed, before = typing_for(form, route, event), stored()
        answer = form.send(**typed)
        after = stored()
        if after[:2] != before[:2]:
            if "file" in typed:
                typed["file"].seek(0)
            again = form.send(**typed)
            assert stored() == after, route
            assert "already done" in again.text or route.startswith("table-"), route
            acted.add(route)
        elif steps > 1:  # a preview or a question, whose own form makes the change
            for following in forms_on(answer):
                press_twice(following, event, acted, steps - 1)
        transaction.set_rollback(True)


def test_every_route_that_takes_a_post_acts_once(coordinator):
    posted_to = {route.name for route in urlpatterns if takes_a_post(route)}
    opened = [route for route in urlpatterns if route.name not in NOT_OPENED]
    acted = set()
    for scene in SCENES:
        with transaction.atomic():
            event = scene()
            for address in addresses_in(event, opened):
                for form in forms_on(coordinator.get(address)):
                    press_twice(form, event, acted)
            transaction.set_rollback(True)
    assert " ".join(sorted(acted ^ (posted_to - CHANGE_NO_EVENT))) == ""


def test_no_template_has_a_form_without_the_guard():
    templates = Path(settings.ASSETS_DIR, "templates")

    def with_includes(text):
        included = re.findall(r'{% include "(.+?)"', text)
        return text + "".join((templates / name).read_text("utf-8") for name in included)

    forms = [
        (path.name, with_includes(form))
        for path in templates.rglob("*.html")
        for form in re.findall(r"<form\b.*?</form>", path.read_text("utf-8"), re.DOTALL)
        if re.search(r'method="post"|hx-post', form)
    ]
    assert len(forms) > 40
    assert [name for name, form in forms if "{% form_guard" not in form] == []


@pytest.mark.parametrize("signed_in", [False, True])
def test_the_players_pages_hold_no_token(coordinator, signed_in):
    client, event = coordinator if signed_in else Client(), in_play()
    public = [
        route
        for route in urlpatterns
        if route.callback.policy == "public" and not route.name.startswith(("table-", "sign-"))
    ]
    pages = {address: client.get(address).text for address in addresses_in(event, public)}
    assert "Ada Archer" in pages["/e/spring-open/standings/"]
    holding = [address for address, page in pages.items() if re.search("form_token|csrf", page)]
    assert holding == ["/"] * signed_in  # an organiser's start page has buttons, and is never kept
