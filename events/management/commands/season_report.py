from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.management.arguments import OUTPUT, SLUG
from events.management.base import HandfootCommand, find_season
from events.management.files import write_file
from events.printing.engine import make_pdf
from events.services.seasons.documents import KINDS, compose, spreadsheet


class Command(HandfootCommand):
    help = "Write a season's standings or certificates as a PDF, or its spreadsheet."
    shared_arguments = [SLUG, OUTPUT]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "kind",
            choices=[*KINDS, "spreadsheet"],
            help="a spreadsheet is XLSX, or CSV if the file's name ends in .csv",
        )

    def run(self, **options: Any) -> None:
        season, path = find_season(options["slug"]), Path(options["output"])
        if options["kind"] in KINDS:
            data, warnings = make_pdf(compose(season, options["kind"]))
            for warning in warnings:
                self.stderr.write(f"Warning: {warning}")
        else:
            data = spreadsheet(season, path.name)
        write_file(path, data)
        self.stdout.write(f"Wrote {path}.")
