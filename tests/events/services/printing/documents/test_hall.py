import pytest
from bs4 import BeautifulSoup

from events.printing.markup import fill_all
from events.services.printing.printing import compose
from events.services.seating.no_shows import mark_no_show
from rules.describe import summarise_rules
from tests.builders import BY, make_event, seat
from tests.pdfs import make_now, pages_of

pytestmark = pytest.mark.django_db


def rows_of(event, kind):
    html = BeautifulSoup(fill_all(compose(event, kind), ""), "html.parser")
    return [[" ".join(cell.text.split()) for cell in row("td")] for row in html.select("tbody tr")]


def test_the_printed_lists_and_cards_seat_no_no_show():
    event = make_event(3, game_count=2)
    seat(event, (1, 2), byes=[3])
    mark_no_show(event.teams.get(number=2), 1, by=BY)

    rows = rows_of(event, "seating")

    assert ["Cora Chen", "2", "No-show"] in rows and ["Elsa Evans", "3", "Bye"] in rows
    assert rows[-3:] == [
        ["1", "Team 1: Ada Archer & Ben Brook"],
        ["Bye", "Team 3: Elsa Evans & Finn Frost"],
        ["No-show", "Team 2: Cora Chen & Dev Dale"],
    ]
    assert rows_of(event, "team-cards")[::2] == [["1", "", ""], ["No-show", ""], ["Bye", "", ""]]


def test_the_printed_rules_mark_each_reading_and_say_what_that_means():
    event = make_event(2)
    (page,) = pages_of(make_now(event, "rules").pdf)
    readings = [s for _, said in summarise_rules(event.rules) for s in said if s.is_reading]
    assert readings and page.count("[reading]") == len(readings) + 1
    assert "at least 3 cards [reading]." in page and "The coordinator may overrule it." in page
