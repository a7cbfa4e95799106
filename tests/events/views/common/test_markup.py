"""What people type stays text, on every page that shows it."""

from django.test import Client

from events.models import Event, Role
from events.services.access.scorers import invite
from events.services.medals.medals import finalise
from events.services.medals.rulings import record_ruling
from events.urls import urlpatterns
from tests.builders import make_event, play, save, seat, soup, totals_sheet
from tests.routes import path_of

MARKUP = "\"'><x-ray x-ray=1>"


def test_markup_in_any_name_stays_text_on_every_page(coordinator):
    event = make_event(name=MARKUP, place=MARKUP, signer=MARKUP, game_count=2, phone_entry=True)
    event.teams.update(name=MARKUP, player_1=MARKUP, player_2=f"A {MARKUP}")
    rules = event.rule_file.replace("Senior Games", "<x-ray>").replace("Clean books", "<x-ray>")
    Event.objects.update(announcement=MARKUP, rule_file=rules)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    save(event, 1, 1, totals_sheet({1: 9500, 2: 8000}), by=MARKUP, why=MARKUP)
    record_ruling(event, reason=MARKUP, team=event.teams.first(), points=5, by=MARKUP)
    invite(event, name=MARKUP, role=Role.SCORER, by=MARKUP)
    seat(event, (1, 3), (2, 4))

    def pages():
        for client in (coordinator, Client()):
            for route in urlpatterns:
                response = client.get(path_of(route, event), {"search": "<x-ray"})
                if response.get("Content-Type", "").startswith("text/html"):
                    yield route.name, soup(response)

    found = list(pages())
    save(event, 2, 1, totals_sheet({1: 9000, 3: 8000}))
    save(event, 2, 2, totals_sheet({2: 9000, 4: 8000}))
    finalise(event, by=MARKUP)
    found += pages()

    assert [name for name, page in found if page.select("x-ray, [x-ray]")] == []
    showing = {name for name, page in found if MARKUP in page.get_text()}
    assert showing >= {"standings", "tv", "seating", "sheet", "medals", "log", "document-page"}
