"""Long lists through the real PDF engine, with the length at which they change turned down."""

import re

import pytest

from events.models import Team
from events.printing import long_tables
from tests.builders import make_event, play
from tests.pdfs import make_now, pages_of

pytestmark = pytest.mark.django_db

LONG = ("María de los Ángeles Featherstonehaugh " * 3)[:80].strip()
MARKUP = "<td>O'Neil</td> &amp; Co"


@pytest.fixture
def event():
    event = make_event(50, game_count=1)
    play(event, *({team: 9000 + 5 * team, team + 1: 8000 + 5 * team} for team in range(1, 51, 2)))
    Team.objects.filter(number=7).update(player_1=LONG)
    Team.objects.filter(number=8).update(player_1=MARKUP, name="Wild Things")
    Team.objects.filter(number=9).update(player_2="Дмитрий Соколов")
    return event


def words(pages):
    return [word for page in pages for word in re.findall(r"[^\s_]+", page)]


@pytest.mark.parametrize(
    ("kind", "heading"),
    [("standings", "Points W–T–L"), ("check-in", "Player Partner"), ("seating", "Table")],
)
def test_a_long_list_keeps_its_words_headings_and_page_numbers(event, kind, heading, monkeypatch):
    ordinary = pages_of(make_now(event, kind).pdf)
    monkeypatch.setattr(long_tables, "MOST_ELEMENTS", 0)
    pages = pages_of(make_now(event, kind).pdf)

    assert pages != ordinary
    assert {word for word in words(ordinary) if len(word) > 2} <= set(words(pages))
    assert MARKUP in " ".join(pages)
    for page in pages:
        assert heading in page
        assert re.search(r"Page \d+ of \d+", page)


def test_each_team_has_its_own_figures_in_order(event, monkeypatch):
    monkeypatch.setattr(long_tables, "MOST_ELEMENTS", 0)
    pages = pages_of(make_now(event, "standings").pdf)
    assert all(f"Page {n} of {len(pages)}" in page for n, page in enumerate(pages, 1))
    winners = re.findall(r"(\d+) (\d+) \D+ 9,(\d+) 1–0–0", " ".join(pages))
    assert [tuple(map(int, row)) for row in winners] == [
        (place, team, 5 * team) for place, team in enumerate(range(49, 0, -2), 1)
    ]


def test_a_row_with_too_wide_a_word_or_that_runs_right_to_left_keeps_its_cells(monkeypatch):
    monkeypatch.setattr(long_tables, "MOST_ELEMENTS", 0)
    plain, wide, hebrew = (
        f"<tr><td>{name}</td><td>1</td></tr>" for name in ("Ann", "W" * 80, "שרה")
    )
    head = "<thead><tr><th>Player</th><th>Team</th></tr></thead>"
    table = f"<table>{head}<tbody>{plain}{wide}{hebrew}</tbody></table>"
    result = long_tables.set_as_lines(table, "a4")
    assert (plain in result, wide in result, hebrew in result) == (False, True, True)


def test_a_wide_row_breaks_between_its_players(monkeypatch):
    monkeypatch.setattr(long_tables, "MOST_ELEMENTS", 0)
    one, other = "Maria Wellington " * 5, "William Waterhouse " * 5
    rows = f"<tr><td>{one}&amp; {other}</td><td>17</td></tr>"
    table = f"<table><thead><tr><th>Players</th><th>Team</th></tr></thead><tbody>{rows}</table>"
    (cell,) = re.findall(r"(?s)<td[^>]*>(.*?)</td>", long_tables.set_as_lines(table, "a4"))
    lines = [" ".join(line.split()) for line in cell.split("\n")]
    assert lines == [f"{one}&amp; 17", other.strip()]
