import pytest
from django.urls import reverse
from PIL import Image

from events.services.medals.medals import finalise
from events.services.printing import jobs
from reading.finding import find_sheet
from reading.layout import ORIGINS
from tests.browser.checks import LAPTOP, PHONE, scrolls_sideways, violations
from tests.builders import BY, make_event, play
from tests.paper import is_empty_box, page_images
from tests.pdfs import pages_of, read


@pytest.fixture
def event(transactional_db):
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    finalise(event, by=BY)
    return event


def test_one_click_shows_progress_and_then_opens_the_pdf(open_page, event):
    page = open_page(PHONE, signed_in=True)
    for route in ("printing-options", "printing"):
        page.goto(reverse(route, args=[event.slug]))
        assert (violations(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("link", name="Medal report").click()
    page.get_by_role("progressbar").wait_for()
    assert violations(page) == []
    with page.expect_response(lambda r: r.headers.get("content-type") == "application/pdf") as pdf:
        jobs.run_waiting_jobs()
    report = page.request.get(pdf.value.url).body()  # the browser's viewer keeps its own copy
    assert "Gold Ada Archer & Ben Brook" in pages_of(report)[0]


def test_without_pango_the_browser_prints_the_same_pages(open_page, event):
    page = open_page(LAPTOP, signed_in=True)
    for kind, count, width in [
        ("certificates", 6, 792),
        ("scoresheets", 2, 792),
        ("rules", 1, 612),
    ]:
        jobs.record_heartbeat(can_make_pdfs=False)
        page.goto(reverse("document", args=[event.slug, kind]))
        page.evaluate("document.fonts.ready")
        assert "lacks Pango" in page.locator("nav").inner_text()
        assert page.evaluate("[...document.images].every(image => image.complete)")
        pdf = page.pdf(prefer_css_page_size=True)
        assert [round(each.mediabox.width) for each in read(pdf).pages] == [width] * count
        assert all("Spring Open" in text and "Pango" not in text for text in pages_of(pdf))
    assert violations(page) == []


@pytest.mark.parametrize("paper", ORIGINS)
def test_a_scoresheet_from_the_browser_has_the_same_layout(open_page, event, paper):
    event.paper = paper
    event.save()
    page = open_page(LAPTOP, signed_in=True)
    page.goto(reverse("document-page", args=[event.slug, "scoresheets"]))
    _, image = page_images(page.pdf(prefer_css_page_size=True))
    code = find_sheet(Image.fromarray(image)).code
    assert (code.table, code.teams) == (2, (3, 4))
    left, top = ORIGINS[paper]
    for x, y, width, height in (box.rect for box in code.page_under(event.rules).boxes):
        assert is_empty_box(image, left + x, top + y, width, height)
