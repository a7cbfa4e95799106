"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

from django.core.management import get_commands

CHECKOUT = Path(__file__).parents[1]
COMMANDS = CHECKOUT / "docs" / "commands.md"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_python_example_gives_what_it_shows():
    result = doctest.testfile(str(COMMANDS), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_every_command_is_listed():
    text = COMMANDS.read_text(encoding="utf-8")
    ours = [name for name, app in get_commands().items() if app in ("handfoot", "events")]
    assert [name for name in ours if f"`{name}" not in text] == []


def test_every_link_leads_to_a_file_and_heading_that_exist():
    broken = []
    for page in (CHECKOUT / "README.md", *(CHECKOUT / "docs").glob("*.md")):
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
