"""The manual's examples run, its lists match the code, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import resolve

CHECKOUT = Path(__file__).parents[1]
COMMANDS = CHECKOUT / "docs" / "commands.md"
SETTING = r"HANDFOOT_[A-Z_]+"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_python_example_gives_what_it_shows():
    result = doctest.testfile(str(COMMANDS), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def section(heading):
    return COMMANDS.read_text("utf-8").partition(f"## {heading}\n")[2].partition("\n## ")[0]


def flags_in(text):
    return set(re.findall(r"--[a-z-]+", text.replace("-o FILE", "--output")))


def flags_of(command):
    usage = command.create_parser("handfoot", "command").format_help()
    return flags_in(" ".join(re.findall(r"^  -.*?(?:  |$)", usage, re.MULTILINE)))


def test_the_commands_and_their_flags_are_those_listed():
    commands, _, options = section("Commands").partition("| Option of `create_event`")
    usages = re.findall(r"`(.+?)`", " ".join(re.findall(r"^\| (`.+?) \|", commands, re.MULTILINE)))
    listed = {usage.split()[0]: flags_in(usage) for usage in usages}
    listed["create_event"] = flags_in(" ".join(re.findall(r"^\| `.+? \|", options, re.MULTILINE)))
    assert listed == {
        name: flags_of(load_command_class(app, name)) - flags_of(BaseCommand())
        for name, app in get_commands().items()
        if app in ("handfoot", "events")
    }


def test_the_settings_are_those_listed():
    source = (path for area in ("handfoot", "events") for path in (CHECKOUT / area).rglob("*.py"))
    read = {name for path in source for name in re.findall(SETTING, path.read_text("utf-8"))}
    assert set(re.findall(SETTING, section("Settings"))) == read


def test_the_listed_routes_are_public():
    routes = re.findall(r"`(/.*?)`", section("Public routes"))
    paths = [route.replace("SLUG", "cup").replace("NUMBER", "1") for route in routes]
    assert {resolve(path).func.policy for path in paths} == {"public"}


def test_every_path_in_the_architecture_exists():
    text = (CHECKOUT / "docs" / "architecture.md").read_text("utf-8")
    paths = re.findall(r"`([\w.]+/[\w./]*)`", text)
    roots = (CHECKOUT, CHECKOUT / "events", CHECKOUT / "tests")
    assert len(paths) > 30
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []


def test_every_link_leads_to_a_file_and_heading_that_exist():
    broken = []
    for page in (CHECKOUT / "README.md", *(CHECKOUT / "docs").glob("*.md")):
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
