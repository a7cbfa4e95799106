"""The words and the page count of every document, for a small, a usual and a large field."""

import math
import re

import pytest
from weasyprint import HTML

from events.printing import weasyprint_engine
from events.services.medals.medals import finalise
from events.services.printing.documents import KINDS
from events.wording import surname_key
from tests.builders import BY, make_event, play, player
from tests.pdfs import make_now, read, words_on

pytestmark = pytest.mark.django_db

LETTER, A4 = {612, 792}, {595, 842}
# Lists run on. These are their lengths in pages, for each field.
LIST_PAGES = {
    "check-in": {2: 1, 25: 3, 200: 17},
    "tally": {2: 1, 25: 2, 200: 13},
    "seating": {2: 2, 25: 3, 200: 24},
    "standings": {2: 1, 25: 2, 200: 7},
    "medals": {2: 1, 25: 2, 200: 8},
}


def finished_event(size):
    """One game, which the lower numbers win. An odd field has one table of three."""
    event = make_event(size, game_count=1, paper="a4" if size == 25 else "letter")
    tables = [{team: 20_000 - 50 * team for team in (n, n + 1)} for n in range(1, size, 2)]
    if size % 2:
        tables[-1][size] = 20_000 - 50 * size
    play(event, *tables)
    finalise(event, by=BY)
    return event


def to_read(length):
    """Page indexes. Reading is slow, so of many pages only every 11th and the last."""
    return sorted({*range(0, length, 11 if length > 30 else 1), length - 1})


def paint_only_what_is_read(monkeypatch):
    """Every page is still laid out and has its place in the PDF, but the unread ones are blank."""
    paint = weasyprint_engine._paint

    def paint_some(document, rendering):
        (blank,) = HTML(string="").render().pages
        wanted = to_read(len(document.pages))
        pages = [page if n in wanted else blank for n, page in enumerate(document.pages)]
        return paint(document.copy(pages), rendering)

    monkeypatch.setattr(weasyprint_engine, "_paint", paint_some)


def pair(team):
    return f"{player(2 * team - 2)} & {player(2 * team - 1)}"


@pytest.mark.parametrize("size", [2, 25, 200])
def test_every_document(size, monkeypatch):
    if size == 200:
        paint_only_what_is_read(monkeypatch)
    event, tables, teams = finished_event(size), size // 2, range(1, size + 1)
    codes = [team.code for team in event.teams.all()]
    players = [player(index) for index in range(2 * size)]
    lengths, pages, text = {}, {}, {}
    for kind in KINDS:
        pdf, warnings = make_now(event, kind)
        assert warnings == []
        sheets = read(pdf).pages
        lengths[kind] = len(sheets)
        pages[kind] = {n: words_on(sheets[n]) for n in to_read(len(sheets))}
        sides = {round(side) for n in pages[kind] for side in sheets[n].mediabox[2:]}
        assert sides == (A4 if size == 25 else LETTER), kind
        text[kind] = " ".join(pages[kind].values())
        assert all("Spring Open" in page for page in pages[kind].values()), kind

    counts = {kind: by_size[size] for kind, by_size in LIST_PAGES.items()} | {
        "team-cards": math.ceil(size / 4),
        "table-numbers": tables,
        "rules": 1,
        "blank-scoresheets": 2,  # for two teams, and for three
        "scoresheets": tables,
        "certificates": 2 * min(size, 3),
        "participation": 2 * size,
    }
    in_pack = sum(counts[kind] for kind in ("check-in", "team-cards", "table-numbers", "tally"))
    cover, rules, spares, certificates = 1, tables, max(4, tables // 10) + 1, 12
    counts["night-before"] = cover + in_pack + rules + spares + certificates
    assert lengths == counts

    for index, page in pages["scoresheets"].items():
        assert page.startswith(f"Game 1 · Table {index + 1} ")
        assert all(name in page for name in players[4 * index : 4 * index + 4])
    for index, page in pages["table-numbers"].items():
        assert re.findall(r"Table (\d+)", page) == [str(index + 1)] * 2
    assert [page.count("Round 4") for page in pages["blank-scoresheets"].values()] == [2, 3]
    assert "Wild books (wild canastas): 1,500 points each." in text["rules"]
    for index, page in pages["team-cards"].items():
        assert re.findall(r"Team code (\d+)", page) == codes[4 * index : 4 * index + 4]

    listed = re.findall(r"(\w+ \w+) \w+ \w+ \d+\b", text["check-in"].partition("Partner Team")[2])
    assert [name for name in listed if name in players] == sorted(players, key=surname_key)
    for team in teams:
        table, points = min((team + 1) // 2, tables), f"{20_000 - 50 * team:,}"
        assert f"{player(2 * team - 1)} {team} {table}" in text["seating"]
        assert f"Team {team}: {pair(team)}" in text["seating"]
        assert f"{team} {pair(team)}" in text["tally"]
        row = rf"\b{team} {team} {pair(team)} (\w+ medal\. )?{points} "
        assert re.search(row, text["standings"])
        assert re.search(row, text["medals"])

    assert f"Gold {pair(1)}" in pages["medals"][0]
    assert f"Silver {pair(2)}" in pages["medals"][0]
    assert "Signature: Event Coordinator" in text["medals"]
    for index, page in pages["certificates"].items():
        medal = ("Gold", "Silver", "Bronze")[index // 2]
        assert f"{medal} Medal awarded to {player(index)} with partner {player(index ^ 1)}" in page
    for index, page in pages["participation"].items():
        assert f"Certificate of Participation presented to {player(index)} with" in page
    assert "In this order, the pack holds" in pages["night-before"][0]
    assert "The rules at this table" in text["night-before"]
    assert "Bronze Medal awarded to with partner for third place" in text["night-before"]
    assert "rovisional" not in " ".join(text.values())
