import io
import json

import pytest
from django.core.management import CommandError, call_command

from events.services.medals.medals import finalise
from rules.files import dump_rules
from tests.builders import BY, make_event, play, seat
from tests.house import variant
from tests.paper import is_empty_box, page_images
from tests.pdfs import pages_of


@pytest.fixture
def event(transactional_db):
    event = make_event(2, game_count=1, slug="spring")
    event.teams.filter(number=2).update(player_2="Dev D\u0378le")
    play(event, {1: 9000, 2: 8000})
    finalise(event, by=BY)
    return event


def test_it_writes_the_pdf_with_no_worker_and_warns_of_a_missing_letter(event, tmp_path):
    path, warnings = tmp_path / "certificates.pdf", io.StringIO()
    call_command("report", "spring", "certificates", "-o", path, stderr=warnings)
    pages = pages_of(path.read_bytes())
    assert len(pages) == 4
    assert "Gold Medal awarded to Ada Archer" in pages[0]
    assert "Warning: “Dev D\u0378le” will not print as typed" in warnings.getvalue()
    assert event.printed_certificates.get().kind == "certificates"


def test_a_refusal_names_the_cause_and_writes_nothing(event, tmp_path):
    path = tmp_path / "out.pdf"
    for arguments, message in [
        (["autumn", "medals", "-o", path], "There is no event called autumn"),
        (["spring", "posters", "-o", path], "no document called posters.*certificates"),
        (["spring", "seating", "-o", path, "--game", "9" * 30], "is not seated"),
        (["spring", "rules", "-o", tmp_path / "missing/out.pdf"], "cannot be written"),
        (["spring", "rules", "-o", path, "--boxes", tmp_path / "b.json"], "Only scoresheets"),
        (["spring", "scoresheets", "-o", path, "--boxes", path], "would overwrite the PDF"),
    ]:
        with pytest.raises(CommandError, match=message) as refusal:
            call_command("report", *arguments)
        assert refusal.value.returncode == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("paper", "entry", "teams", "rounds", "boxes_a_page"),
    [
        ("letter", "pictures", (2, 1), 4, [74]),
        ("a4", "boxes", (3, 1, 2), 5, [81, 57]),
        ("a4", "rounds", (1, 2), 12, [26]),
    ],
)
def test_the_boxes_are_where_the_pdf_has_them(
    transactional_db, tmp_path, paper, entry, teams, rounds, boxes_a_page
):
    event = make_event(len(teams), slug="spring", paper=paper, entry=entry)
    event.rule_file = dump_rules(variant(f"rounds = {rounds}"))
    event.save()
    seat(event, teams)
    pdf, listing = tmp_path / "sheets.pdf", tmp_path / "boxes.json"
    call_command("report", "spring", "scoresheets", "-o", pdf, "--boxes", listing)
    pages = json.loads(listing.read_text())["pages"]
    assert [(page["page"], page["game"], page["table"], len(page["boxes"])) for page in pages] == [
        (number, 1, 1, count) for number, count in enumerate(boxes_a_page, start=1)
    ]
    for page, image in zip(pages, page_images(pdf.read_bytes()), strict=True):
        for box in page["boxes"]:
            assert is_empty_box(image, box["x"], box["y"], box["width"], box["height"]), box
    totals = [box for box in pages[-1]["boxes"] if box["round"] is None]
    assert [(box["team"], box["field"]) for box in sorted(totals, key=lambda box: box["x"])] == [
        (team, "written_total") for team in teams
    ]
