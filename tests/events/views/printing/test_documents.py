import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from events.models import Job, JobState
from events.services.medals.medals import finalise, reopen
from events.services.printing import jobs
from events.services.printing.documents import KINDS
from events.services.printing.logos import logo_of
from events.services.printing.printing import certificates_to_reprint
from tests.builders import BY, make_event, play, save, soup, text_of, totals_sheet
from tests.pdfs import pages_of, picture, read


@pytest.fixture
def event(db):
    event = make_event(2, game_count=1)
    play(event, {1: 9000, 2: 8000})
    return event


def address(event, kind, route="document"):
    return reverse(route, args=[event.slug, kind])


def fetch(client, event, kind):
    client.get(address(event, kind))
    jobs.run_waiting_jobs()
    return client.get(address(event, kind))


def test_the_print_page_links_to_every_document(coordinator, event):
    page = soup(coordinator.get(reverse("printing", args=[event.slug])))
    links = {link["href"].partition("?")[0] for link in page.select("main a")}
    assert {address(event, kind) for kind in KINDS} <= links


def test_a_link_shows_progress_and_then_gives_the_pdf(coordinator, event):
    jobs.record_heartbeat(can_make_pdfs=True)
    waiting = coordinator.get(address(event, "scoresheets") + "?game=1")
    assert "Scoresheets for game 1 Waiting for its turn" in text_of(waiting)
    assert "not running" not in text_of(waiting)
    poll = soup(waiting).select_one("main [hx-get]")["hx-get"]
    Job.objects.update(state=JobState.RUNNING, percent=40)
    assert soup(coordinator.get(poll)).progress["value"] == "40"
    jobs.run_waiting_jobs()
    response = coordinator.get(soup(coordinator.get(poll)).select_one("[data-open]")["href"])
    name = "spring-open-scoresheets-game-1.pdf"
    assert response["Content-Disposition"] == f'inline; filename="{name}"'
    assert "Game 1 · Table 1" in pages_of(response.content)[0]


def test_a_stale_pdf_is_never_served(coordinator, event):
    assert "9,000" in pages_of(fetch(coordinator, event, "standings").content)[0]
    save(event, 1, 1, totals_sheet({1: 9500, 2: 8000}), why="Misread")
    assert coordinator.get(address(event, "standings")).status_code == 202
    assert "9,500" in pages_of(fetch(coordinator, event, "standings").content)[0]


def test_with_no_worker_the_page_says_so_and_offers_the_browser(coordinator, event):
    waiting = coordinator.get(address(event, "medals"))
    assert "The worker that makes PDFs is not running" in text_of(waiting)
    link = soup(waiting).find("a", string="Print from the browser")["href"]
    assert "Gold Ada Archer & Ben Brook" in text_of(coordinator.get(link))


def test_a_failure_is_explained_and_can_be_tried_again(coordinator, event):
    coordinator.get(address(event, "rules"))
    Job.objects.update(state=JobState.FAILED, error="It failed 3 times.")
    failed = coordinator.get(address(event, "rules"))
    assert "The PDF could not be made. No score is affected. It failed 3 times." in text_of(failed)
    again = coordinator.post(soup(failed).select_one("main form")["action"], follow=True)
    assert "Waiting for its turn" in text_of(again)
    assert fetch(coordinator, event, "rules")["Content-Type"] == "application/pdf"


def test_a_missing_letter_is_told_before_the_pdf_opens(coordinator, event):
    event.teams.filter(number=1).update(player_1="Ann L\u0378e")
    warned = fetch(coordinator, event, "check-in")
    assert "“Ann L\u0378e” will not print as typed" in text_of(warned)
    link = soup(warned).find("a", string="Open the PDF anyway")["href"]
    assert "Check-in list" in pages_of(coordinator.get(link).content)[0]


@pytest.mark.parametrize("kind", KINDS)
def test_without_the_libraries_every_document_prints_from_the_browser(coordinator, event, kind):
    jobs.record_heartbeat(can_make_pdfs=False)
    page = soup(coordinator.get(address(event, kind), follow=True))
    assert "Install one of those browsers" in page.nav.text
    assert "Spring Open" in page.select_one("main section").text
    assert page.select("style, [style]") == []
    for source in {image["src"] for image in page.select("img:not(.qr, .code)")}:
        assert coordinator.get(source).content.lstrip().startswith(b"<svg")
    assert not Job.objects.exists()


def test_the_print_page_names_certificates_that_went_wrong(coordinator, event):
    finalise(event, by=BY)
    fetch(coordinator, event, "certificates")
    reopen(event, why="Swapped", by=BY)
    save(event, 1, 1, totals_sheet({1: 8000, 2: 9000}), why="Swapped")
    finalise(event, by=BY)
    wrong = "The gold certificates of Ada Archer and Ben Brook (team 1) are wrong"
    assert wrong in text_of(coordinator.get(reverse("printing", args=[event.slug])))
    assert (
        "Gold Medal awarded to Cora"
        in pages_of(fetch(coordinator, event, "certificates").content)[0]
    )
    assert certificates_to_reprint(event) == []


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("posters.pdf", 404),
        ("seating.pdf?game=x", 404),
        ("seating.pdf?game=²", 404),
        ("seating.pdf?game=" + "9" * 30, 404),
        ("seating.pdf?game=0", 409),
        ("seating/?game=7", 409),
        ("pictures/logo", 404),
        ("pictures/grid-0-0-0-0", 404),
    ],
)
def test_a_mistyped_address_queues_nothing(coordinator, event, ending, status):
    assert coordinator.get(reverse("printing", args=[event.slug]) + ending).status_code == status
    assert not Job.objects.exists()


def test_paper_logo_and_signer_can_be_set_just_before_the_ceremony(coordinator, event):
    finalise(event, by=BY)
    options = reverse("printing-options", args=[event.slug])
    typed = {"paper": "a4", "signer": "Marian Holt", "signer_title": "President"}
    coordinator.post(options, typed | {"logo": SimpleUploadedFile("club.jpg", picture("JPEG"))})
    pdf = fetch(coordinator, event, "certificates").content
    assert "Marian Holt President" in pages_of(pdf)[0]
    assert round(read(pdf).pages[0].mediabox.width) == 842
    assert (40, 20) in [each.image.size for each in read(pdf).pages[0].images]
    coordinator.post(options, typed | {"remove_logo": "on"})
    assert logo_of(event) is None


def test_a_bad_logo_changes_nothing_and_keeps_what_was_typed(coordinator, event):
    typed = {"paper": "a4", "signer": "Marian Holt", "logo": SimpleUploadedFile("a.png", b"text")}
    page = coordinator.post(reverse("printing-options", args=[event.slug]), typed)
    assert "could not be read as a picture" in text_of(page)
    assert soup(page).select_one("[name=signer]")["value"] == "Marian Holt"
    event.refresh_from_db()
    assert (event.paper, event.signer) == ("letter", "")
