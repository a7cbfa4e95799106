from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.files.spreadsheets import as_csv, as_xlsx
from events.management.arguments import OUTPUT, SLUG
from events.management.base import HandfootCommand, find_season
from events.management.files import write_file
from events.printing.engine import make_pdf
from events.services.seasons.documents import KINDS, compose, spreadsheet_rows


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
        elif path.suffix.lower() == ".csv":
            data = as_csv(spreadsheet_rows(season))
        else:
            data = as_xlsx(spreadsheet_rows(season), "Season standings")
        write_file(path, data)
        self.stdout.write(f"Wrote {path}.")
