import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from events.errors import Refusal
from events.management.arguments import OUTPUT, SLUG
from events.management.base import HandfootCommand, find_event
from events.management.files import write_file
from events.printing.engine import make_pdf
from events.services.printing.documents import KINDS
from events.services.printing.documents.scoresheets import box_places
from events.services.printing.printing import compose, note_printed
from events.wording import listed_in_full


class Command(HandfootCommand):
    help = "Write one of an event's documents as a PDF. It needs no server and no worker."
    shared_arguments = [SLUG, OUTPUT]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("kind", help=", ".join(KINDS))
        parser.add_argument(
            "--game", type=int, help="for scoresheets and seating; the latest seated by default"
        )
        parser.add_argument(
            "--boxes", type=Path, metavar="FILE", help="for scoresheets: where each box is, as JSON"
        )

    def run(self, **options: Any) -> None:
        kind, path = options["kind"], Path(options["output"])
        if kind not in KINDS:
            kinds = listed_in_full(KINDS)
            raise Refusal(f"There is no document called {kind}. The documents are {kinds}.")
        boxes = options["boxes"] and Path(options["boxes"])
        if boxes and kind not in ("scoresheets", "blank-scoresheets"):
            raise Refusal(f"Only scoresheets have boxes. Leave out --boxes to print {kind}.")
        if boxes and boxes.resolve() == path.resolve():
            raise Refusal("The boxes would overwrite the PDF. Give another file after --boxes.")
        event = find_event(options["slug"])
        content = compose(event, kind, options["game"])
        pdf, warnings = make_pdf(content)
        write_file(path, pdf)
        if boxes:
            write_file(boxes, json.dumps(box_places(event, content)).encode())
        note_printed(event, content)
        for warning in warnings:
            self.stderr.write(f"Warning: {warning}")
        self.stdout.write(f"Wrote {path}: {content.title}, {event.name}.")
