"""The documents through real Chromium, as on a computer without Pango."""

import base64
import re
import socket
import sys
from collections import Counter
from dataclasses import replace

import pytest
from django.utils.safestring import mark_safe

from events.errors import Refusal
from events.printing import browser_engine, engine, weasyprint_engine
from events.printing.logo import as_logo
from events.services.printing.documents import KINDS
from events.services.printing.printing import compose
from reading.finding import find_sheet
from reading.picture_files import pictures_in
from reading.sheets import read_sheet
from tests.builders import make_event, seat
from tests.events.printing.test_engine import NAMES, event_of
from tests.paper import photograph_sheet
from tests.pdfs import pages_of, picture, read
from tests.sheets import full_sheet

pytestmark = pytest.mark.django_db

FOOTER = re.compile(
    r"(Night-before pack|Check-in list|Tally form|(Game 1: s|S)eating[\w ,]*) · Spring Open"
    r"|Page \d+ of \d+"
)


@pytest.fixture
def without_pango(monkeypatch):
    monkeypatch.setattr(weasyprint_engine, "is_available", lambda: False)


def letters(page):
    """The engines differ in the order of a page's text, and in where they find spaces."""
    return Counter("".join(page.split()).casefold())


def sizes(pdf):
    return [[round(side / 3) for side in page.mediabox[2:]] for page in read(pdf).pages]


@pytest.mark.parametrize("kind", KINDS)
def test_both_engines_give_the_same_pages_and_text(kind, monkeypatch):
    paper = "a4" if list(KINDS).index(kind) % 2 else "letter"
    content = compose(event_of(*NAMES[:4], "<b>Bo</b>", 'src="picture:x"', paper=paper), kind)
    usual = engine.make_pdf(content).pdf
    monkeypatch.setattr(weasyprint_engine, "is_available", lambda: False)
    printed = engine.make_pdf(content).pdf
    assert "Skia" in read(printed).metadata.producer
    assert sizes(printed) == sizes(usual)
    for page, expected in zip(pages_of(printed), pages_of(usual), strict=True):
        if kind in ("seating", "night-before"):  # each part's footer has the whole one's title
            page, expected = (FOOTER.sub("", text) for text in (page, expected))
        assert letters(page) == letters(expected)
        whole = "".join(page.split())
        assert [n for n in NAMES if n in expected and "".join(n.split()) not in whole] == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("has_pango", [True, False])
def test_a_scoresheet_from_either_engine_is_read_from_a_photograph(paper, has_pango, request):
    if not has_pango:
        request.getfixturevalue("without_pango")
    event, sheet = make_event(2, paper=paper, sheet_mark="SPRING"), full_sheet()
    seat(event, (1, 2))
    found = [find_sheet(page) for page in pictures_in(photograph_sheet(event, sheet))]
    assert (found[0].code.table, found[0].code.teams) == (1, (1, 2))
    read = {
        (box.round, box.side, box.field): box.value for box in read_sheet(event.rules, found).boxes
    }
    assert {place: value for place, value in read.items() if value} == {
        (entry.round, int(entry.team) - 1, field): value
        for entry in sheet.entries
        for field, value in entry.boxes.items()
    }


def test_a_certificate_has_our_fonts_and_the_logo(without_pango):
    logo = base64.b64encode(as_logo(picture())).decode()
    content = replace(compose(event_of(*NAMES), "certificates"), logo=logo)
    page = read(engine.make_pdf(content).pdf).pages[0]
    fonts = [font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values()]
    assert all("NotoSans" in font or "Playfair" in font for font in fonts)
    assert [each.image.size for each in page.images] == [(40, 20)]


def test_the_browser_reaches_no_network(without_pango):
    content = compose(make_event(2), "check-in")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        content.parts[0].pages[0]["players"][0]["partner"] = mark_safe(f'<img src="{address}">')
        assert "Ada Archer" in pages_of(engine.make_pdf(content).pdf)[0]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.fixture
def browser_that(without_pango, monkeypatch, tmp_path):
    def install(program):
        (tmp_path / "browser").write_text(f"#!{sys.executable}\n{program}")
        (tmp_path / "browser").chmod(0o700)
        monkeypatch.setenv("HANDFOOT_CHROMIUM", str(tmp_path / "browser"))
        return compose(make_event(2), "rules")

    return install


def test_a_browser_that_hangs_is_stopped(browser_that, monkeypatch):
    monkeypatch.setattr(browser_engine, "MOST_SECONDS", 0.2)
    with pytest.raises(Refusal, match="not ready after"):
        engine.make_pdf(browser_that("import time; time.sleep(600)"))


def test_a_browser_that_fails_is_an_error_to_retry(browser_that):
    with pytest.raises(RuntimeError, match="status 3"):
        engine.make_pdf(browser_that("raise SystemExit(3)"))


def test_a_browser_may_leave_the_work_to_another_process(browser_that):
    content = browser_that(
        "import os, sys, time\n"
        "if not os.fork():\n"
        "    with open(sys.argv[-2].partition('=')[2], 'wb', 0) as pdf:\n"
        "        for piece in (b'%PDF ', b'%%EOF'): time.sleep(0.2); pdf.write(piece)"
    )
    assert engine.make_pdf(content).pdf == b"%PDF %%EOF"


def test_edge_is_found_where_windows_keeps_it(monkeypatch, tmp_path):
    edge = tmp_path / "Microsoft/Edge/Application/msedge.exe"
    edge.parent.mkdir(parents=True)
    edge.touch(mode=0o700)
    monkeypatch.delenv("HANDFOOT_CHROMIUM", raising=False)
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    assert browser_engine.find_browser() == str(edge)
