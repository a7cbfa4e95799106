"""Medals and the standings, with a final's long reasons, on a small screen."""

from playwright.sync_api import expect

from events.services.medals.medals import finalise
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import BY, make_event, play


def test_the_finals_score_fits_a_phone(open_page):
    event = make_event(game_count=1, has_final=True)
    event.teams.filter(number=3).update(name="The <b>Extraordinarily</b> Wild Things")
    play(event, {1: 16000, 3: 7000}, {2: 14000, 4: 6000})
    final = play(event, {1: 10000, 2: 15000}, {3: 14000, 4: 11000})
    final.tables.filter(number=1).update(plays_for="gold")
    final.tables.filter(number=2).update(plays_for="bronze")
    finalise(event, by=BY)
    phone = open_page(PHONE, signed_in=True)
    for page in ("run/medals/", "standings/"):
        phone.goto(f"/e/spring-open/{page}")
        expect(phone.get_by_text("Won the game for bronze 14,000 to 11,000").first).to_be_visible()
        expect(phone.get_by_text("The <b>Extraordinarily</b> Wild Things").first).to_be_visible()
        assert not scrolls_sideways(phone)
        assert violations(phone) == []
