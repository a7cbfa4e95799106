"""Real Chromium against a live server."""

import os

import pytest
from playwright.sync_api import sync_playwright

from events.services.access.sign_in_links import coordinator_link
from tests.browser.checks import LAPTOP
from tests.browser.chromium import launch

# Playwright keeps an event loop running in this thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"


@pytest.fixture(scope="module")
def browser():
    """Closed after each file, since a later test may need to run an event loop of its own."""
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, live_server, transactional_db):
    """Opens a page in a browser of its own. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(size=LAPTOP, signed_in=False, **options):
        context = browser.new_context(**{"viewport": size, "base_url": live_server.url, **options})
        context.set_default_timeout(20_000)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_blocked)
        if signed_in:
            page.goto(coordinator_link())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
