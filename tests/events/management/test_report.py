import io

import pytest
from django.core.management import CommandError, call_command

from events.services.medals.medals import finalise
from tests.builders import BY, make_event, play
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
        (["spring", "rules", "-o", tmp_path / "missing/out.pdf"], "could not be written"),
    ]:
        with pytest.raises(CommandError, match=message) as refusal:
            call_command("report", *arguments)
        assert refusal.value.returncode == 2
    assert list(tmp_path.iterdir()) == []
