"""People's text, through the real PDF engine."""

import pytest
from django.utils.safestring import mark_safe

from events.printing import engine
from events.services.medals.medals import finalise
from events.services.printing.documents import KINDS
from events.services.printing.printing import compose
from tests.builders import BY, make_event, play
from tests.pdfs import make_now, pages_of, read

pytestmark = pytest.mark.django_db

NAMES = [
    "Zoë O'Brien-Núñez", "Nguyễn Thị Hằng", "Łukasz Wójcik",
    "Дмитрий Соколов", "Γιώργος Παπαδόπουλος", "Theo Griffiths-Duffield",
]  # fmt: skip
UNASSIGNED = "\u0378"  # no font anywhere has it


def event_of(*names, **settings):
    event = make_event(len(names) // 2, game_count=1, **settings)
    for team, one, two in zip(event.teams.all(), names[::2], names[1::2], strict=True):
        event.teams.filter(pk=team.pk).update(player_1=one, player_2=two)
    play(event, {team: 9000 - 500 * team for team in range(1, len(names) // 2 + 1)})
    finalise(event, by=BY)
    return event


def test_accented_and_non_latin_names_print_as_typed_from_the_bundled_fonts():
    event = event_of(*NAMES)
    pdf, warnings = make_now(event, "certificates")
    assert warnings == []
    for name, page in zip(NAMES, pages_of(pdf), strict=True):
        assert f"awarded to {name} with" in page
    fonts = read(pdf).pages[0]["/Resources"]["/Font"].values()
    assert all("Paper-" in font.get_object()["/BaseFont"] for font in fonts)
    for kind in ("medals", "scoresheets", "seating", "team-cards"):
        text = " ".join(pages_of(make_now(event, kind).pdf))
        assert [name for name in NAMES if name not in text] == [], kind


def test_a_letter_that_no_font_has_gives_a_warning_that_names_the_player():
    event = event_of(f"Ann L{UNASSIGNED}e", *NAMES[:3])
    assert make_now(event, "medals").warnings == [
        f"“Ann L{UNASSIGNED}e” will not print as typed: no font on this computer has {UNASSIGNED}."
    ]
    assert make_now(event, "rules").warnings == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_longest_names_add_no_page_and_lose_no_letter(paper):
    long, unbroken = ("María de los Ángeles Featherstonehaugh " * 3)[:80], "W" * 80
    wordy = {"name": long, "place": long, "signer": long, "signer_title": long}
    event = event_of(*[long, unbroken] * 3, paper=paper, **wordy)
    event.teams.update(name=long)
    event.refresh_from_db()
    fixed = {"certificates": 6, "scoresheets": 1, "team-cards": 1, "table-numbers": 1, "rules": 1}
    for kind, count in fixed.items():
        pages = ["".join(page.split()) for page in pages_of(make_now(event, kind).pdf)]
        assert len(pages) == count, kind
        assert all(long.replace(" ", "") in page for page in pages), kind


def test_a_pdf_is_tagged_and_has_a_title_and_a_language():
    pdf = read(make_now(event_of(*NAMES[:4]), "standings").pdf)
    catalogue = pdf.trailer["/Root"]

    def tags(node):
        node = node.get_object()
        if isinstance(node, dict):
            yield node.get("/S")
            for child in node.get("/K", []):
                yield from tags(child)

    assert {"/H1", "/Table", "/TH", "/TD"} <= set(tags(catalogue["/StructTreeRoot"]))
    assert (catalogue["/Lang"], pdf.metadata.title) == ("en", "Standings · Spring Open")


def test_markup_in_a_name_stays_text_in_every_document():
    markup = '<img src="x.png">'
    event = event_of(markup, *NAMES[:3], name=markup, place=markup, signer=markup)
    for kind in KINDS.keys() - {"night-before", "participation"}:
        assert markup in pages_of(make_now(event, kind).pdf)[0], kind


def test_a_file_named_by_a_document_is_not_read(tmp_path):
    picture = tmp_path / "private.svg"
    picture.write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    content = compose(make_event(2), "check-in")
    content.parts[0].pages[0]["players"][0]["partner"] = mark_safe(
        f'<img alt="A slip in a template" src="{picture.as_uri()}">'
    )
    with pytest.raises(RuntimeError, match="Error fetching"):
        engine.make_pdf(content)


def test_progress_rises_through_the_whole_job():
    told = []
    engine.make_pdf(compose(make_event(24), "table-numbers"), told.append)
    assert told == sorted(told)
    assert len(set(told)) > 10
    assert told[-1] > 90
