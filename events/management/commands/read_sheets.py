from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.text import capfirst

from events.errors import Refusal
from events.files.limits import read_path
from events.management.arguments import JSON, SLUG
from events.management.base import BY_COMMAND, HandfootCommand, find_event
from events.models import Event
from events.services.pictures.intake import Outcome, Source, read_file
from events.services.pictures.uploads import require_open, short_name
from events.services.pictures.waiting import Paper, is_of_one_sheet, paper_of
from events.services.scoresheets.earlier_rules import findings_on
from events.services.scoresheets.names import Names, names_in
from events.services.scoresheets.recording import describe
from events.wording import counted
from reading.picture_limits import MOST_BYTES
from scoring.sheet import Finding

AT_THE_DESK = "It waits at the desk for someone to say whose it is."


class Command(HandfootCommand):
    help = "Read photographs or scans of scoresheets, and leave each reading at the desk."
    shared_arguments = [SLUG, JSON]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="JPEG, PNG, HEIC or PDF")

    def run(self, **options: Any) -> None:
        event = find_event(options["slug"])
        require_open(event)
        for name in options["files"]:
            if Path(name).is_dir() or not Path(name).exists():
                raise Refusal(f"There is no file {name}. Check its name. Nothing was read.")
        outcomes = [(name, each) for name in options["files"] for each in _read(event, name)]
        unread = [(name, each.name, each.refusal) for name, each in outcomes if each.refusal]
        sheets = []
        for name, paper in _papers(event, outcomes):
            if paper.teams and paper.printed.table is None:
                unread.append((name, paper.pages[0].name, f"{paper.warnings[0]} {AT_THE_DESK}"))
            else:
                sheets.append((name, paper, _findings(event, paper)))
        if options["json"]:
            self.write_json(
                {
                    "sheets": [as_json(*sheet) for sheet in sheets],
                    "unread": [{"file": f, "picture": p, "reason": why} for f, p, why in unread],
                }
            )
            return
        for _, paper, findings in sheets:
            self.stdout.write(as_text(paper, findings, names_in(event)))
        for _, picture, reason in unread:
            self.stdout.write(f"{picture} was not read. {reason}")
        self.stdout.write(
            f"{counted(len(sheets), 'sheet')} read. None counts until it is accepted on the "
            "Scoresheets page."
        )


def _read(event: Event, name: str) -> Iterator[Outcome]:
    source = Source(short_name(name), BY_COMMAND)
    try:
        data = read_path(Path(name), MOST_BYTES)
    except Refusal as refusal:
        return iter([Outcome(source.name, refusal=str(refusal))])
    return read_file(event, data, source)


def _papers(event: Event, outcomes: list[tuple[str, Outcome]]) -> Iterator[tuple[str, Paper]]:
    """The pages of one sheet make one paper, under the name of the first file."""
    left = [(name, event.pictures.get(key=each.key)) for name, each in outcomes if each.key]
    while left:
        name, first = left.pop(0)
        paper = paper_of(event, first, [p.key for _, p in left if is_of_one_sheet(first, p)])
        left = [(file, each) for file, each in left if each == first or each not in paper.pages]
        yield name, paper


def _findings(event: Event, paper: Paper) -> list[Finding]:
    """A spare sheet's teams are not known, so its findings name the columns, from the left."""
    columns = [f"column {side + 1}" for side in range(paper.pages[0].code.grid.teams)]
    notes = [Finding("unusual", None, None, (), warning) for warning in paper.warnings]
    if paper.missing_pages:  # the checker would blame the boxes that are on them
        return [*notes, Finding("unusual", None, None, (), "A page of this sheet is missing.")]
    return notes + findings_on(event, paper.reading.as_sheet(paper.teams or columns))


def as_json(name: str, paper: Paper, findings: list[Finding]) -> dict[str, Any]:
    table, teams = paper.printed.table, paper.printed.teams
    return {
        "file": name,
        "picture": paper.pages[0].name,
        "game": table.game.number if table else None,
        "table": table.number if table else None,
        "boxes": [
            {
                "team": teams[box.side] if teams else None,
                "column": box.side + 1,
                "round": box.round,
                "field": box.field,
                "value": box.value,
                "sure": box.sure,
            }
            for box in paper.reading.boxes
        ],
        "findings": [asdict(finding) for finding in findings],
    }


def as_text(paper: Paper, findings: list[Finding], names: Names) -> str:
    doubts = counted(len(paper.reading.doubts), "box", "boxes")
    lines = [f"{paper.pages[0].name}: {paper.printed.table or 'a spare sheet'}, {doubts} in doubt."]
    lines += (f"  {capfirst(finding.level)}. {describe(finding, names)}" for finding in findings)
    return "\n".join(lines)
