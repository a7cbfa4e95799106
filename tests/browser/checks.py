"""Screen sizes, and what every page must pass."""

from axe_playwright_python.sync_playwright import Axe

LAPTOP = {"width": 1366, "height": 768}
ZOOMED = {"width": 683, "height": 384}  # the laptop at 200%
PHONE = {"width": 360, "height": 740}
TV = {"width": 1280, "height": 720}

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    return [
        f"{violation['id']}: {node['html'][:120]}"
        for violation in found.response["violations"]
        for node in violation["nodes"]
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
