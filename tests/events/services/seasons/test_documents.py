import pytest

from events.errors import Refusal
from events.models import Job
from events.printing.engine import make_pdf
from events.services.medals.medals import reopen
from events.services.printing.jobs import run_waiting_jobs
from events.services.printing.logos import change_paper_options
from events.services.seasons.documents import compose, spreadsheet
from events.services.seasons.seasons import change_settings
from tests.builders import BY, soup, text_of
from tests.pdfs import pages_of, picture
from tests.seasons import fixed_night, make_season


@pytest.fixture
def season(db):
    season = make_season(minimum_games=2)
    fixed_night(season, {"Ann Bob": 9000, "Cy Di": 8000})
    last = fixed_night(season, {"Ann Bob": 5000, "Cy Eve": 7000})
    change_paper_options(last, by=BY, signer="Una Vale", paper="a4", logo=picture())
    return season


def printed(season, kind):
    pdf, warnings = make_pdf(compose(season, kind))
    assert warnings == []
    return pages_of(pdf)


def test_the_notice_has_every_member_who_played_and_says_how_they_are_ranked(season):
    (page,) = printed(season, "standings")
    assert "1 Cy 7,500 15,000 1–0–1 2 2 8,000 =2 Ann 7,000 14,000" in page
    assert "– Di 8,000" in page
    assert "After 2 nights. Ranked by average points a game. A place takes 2 games" in page
    assert "Provisional" not in page


def test_the_first_three_places_get_certificates_signed_as_the_last_nights_were(season):
    gold, silver, shared = printed(season, "certificates")
    assert "Gold Medal awarded to Cy for first place in the season" in gold
    assert "with an average of 7,500 in 2 games" in gold
    assert "Ann for a shared second place" in silver
    assert "Silver Medal awarded to Bob" in shared
    assert all("Una Vale" in page and "January 13, 2026" in page for page in (gold, silver))


def test_everyone_who_played_gets_one_and_it_is_provisional_during_a_correction(season):
    reopen(season.events.last(), why="Misread", by=BY)
    pages = printed(season, "participation")
    assert "Ann for playing on 2 nights of the season, and finishing joint 2nd" in pages[0]
    assert "Di for playing on 1 night of the season with" in pages[3]
    assert ["Provisional" in page for page in pages] == [True] * 5


def test_with_nothing_to_print_the_refusal_says_what_to_do(season):
    with pytest.raises(Refusal, match="Finalise a night first"):
        compose(make_season("New"), "standings")
    change_settings(season, minimum_games=9)
    with pytest.raises(Refusal, match="Nobody has played the 9 games"):
        compose(season, "certificates")


def test_the_spreadsheet_has_each_nights_points(season):
    head, first, *_, last = spreadsheet(season, "Year.CSV").decode("utf-8-sig").splitlines()
    assert head == (
        "Place,Name,Nights,Games,Points,Wins,Ties,Losses,Best game,Average,"
        "2026-01-06 Cup 1,2026-01-13 Cup 2"
    )
    assert first == "1,Cy,2,2,15000,1,0,1,8000,7500,8000,7000"
    assert last.startswith(",Eve,") and last.endswith(",,7000")


def test_the_worker_makes_each_seasons_own_pdf(season, coordinator):
    other = make_season("Friday Club")
    fixed_night(other, {"Gil Hal": 9000, "Ida Jo": 8000})
    addresses = [f"/s/{each.slug}/run/print/standings.pdf" for each in (season, other)]
    assert ["Waiting for its turn" in text_of(coordinator.get(a)) for a in addresses] == [True] * 2
    run_waiting_jobs()
    assert Job.objects.count() == 2
    ours, theirs = (pages_of(coordinator.get(address).content)[0] for address in addresses)
    assert ("Cy" in ours, "Gil" in ours, "Gil" in theirs) == (True, False, True)


def test_a_browser_can_print_the_same_pages_with_their_pictures(season, coordinator):
    page = soup(coordinator.get(f"/s/{season.slug}/run/print/certificates/"))
    assert len(page.select(".certificate")) == 3
    kinds = {coordinator.get(image["src"])["Content-Type"] for image in page.select("img")}
    assert kinds == {"image/png", "image/svg+xml"}
