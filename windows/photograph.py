"""For the trial: photograph.py EVENT_FILE TABLE JPEG. Wine makes no PDFs, so this runs beside it.

It writes a simulated photograph of the table's filled-in sheet, and prints the boxes as JSON.
"""

import json
import os
import sys
from pathlib import Path

import django


def main(event_file: str, table: str, jpeg: str) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from events.services.files.event_import import import_event
    from events.services.scoresheets.board import sides_of
    from events.services.system.database import prepare_database
    from tests.builders import BY, table_of
    from tests.paper import photograph_sheet
    from tests.sheets import full_sheet, typed

    prepare_database()
    event = import_event(Path(event_file).read_bytes(), by=BY)
    sheet = full_sheet(sides_of(table_of(event, 1, int(table))))
    Path(jpeg).write_bytes(photograph_sheet(event, sheet, game=1, table=int(table)))
    print(json.dumps(typed(sheet)))


if __name__ == "__main__":
    main(*sys.argv[1:])
