"""Make the demo's pictures, and store what the reader reads: python -m scripts.demo_pictures

The writing and the photography are simulated. Storing the readings keeps `serve --demo` quick.
"""

import json
import os
import random
import tempfile

import cv2
import django
import numpy as np

# By table: a box by side, round and field, and what went wrong in it.
MISHAPS = {
    10: {(0, 2, "cards_played"): "crossed out", (1, 1, "written_total"): "written over"},
    11: {(1, 3, "written_total"): "added wrongly", (0, 4, "dirty"): "written over"},
    12: {(1, 2, "cards_left"): "written over"},
}


def ink_of(value, box, mishap, luck):
    from tests.paper import pen

    if not value:
        return None
    if mishap == "added wrongly":
        value += 100
    ink = pen("✓" if box.kind == "tick" else str(value), box, luck)
    if mishap == "written over":
        text = str(value)
        under = pen(f"{(int(text[0]) + 5) % 10}{text[1:]}", box, luck)
        return np.maximum(ink, cv2.resize(under, ink.shape[::-1]) // 3 * 2)
    if mishap == "crossed out":
        wrong = pen("65", box, luck)
        height, width = wrong.shape
        zigzag = np.c_[np.linspace(0.2, 0.8, 8) * width, np.resize([0.7, 0.3], 8) * height]
        cv2.polylines(wrong, [zigzag.astype(np.int32)], False, 220, 3, cv2.LINE_AA)
        both = np.hstack([wrong[:, 15:-20], cv2.resize(ink, (ink.shape[1], height))[:, 15:]])
        return cv2.resize(both, None, fx=0.8, fy=0.9, interpolation=cv2.INTER_AREA)
    return ink


def make_picture(event, game, number):
    from events.services.scoresheets.board import find_table, sides_of
    from reading.finding import find_sheet
    from reading.picture_files import as_jpeg, pictures_in
    from reading.sheets import read_sheet
    from scoring.simulator import simulate_sheet
    from scoring.totals import score_sheet
    from tests.camera import PHONE, photograph
    from tests.paper import fill, printed_pages

    teams = sides_of(find_table(event, game__number=game, number=number))
    sheet = simulate_sheet(event.rules, teams, random.Random(f"{event.seed} {game} {number}"))
    luck, totals = np.random.default_rng(number), score_sheet(event.rules, sheet)

    def ink_for(box):
        entry = sheet.entry(box.round, teams[box.side])
        mishap = MISHAPS[number].get((box.side, box.round, box.field))
        value = entry.boxes.get(box.field) if entry else totals[teams[box.side]]
        return ink_of(value, box, mishap, luck)

    paper = fill(next(printed_pages(event, game=game, table=number)), ink_for)
    found = find_sheet(next(pictures_in(photograph(paper, number, PHONE))))
    return as_jpeg(found.picture), found.code, read_sheet(event.rules, [found])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DJANGO_SETTINGS_MODULE": "handfoot.settings", "HANDFOOT_DATA_DIR": folder}
        django.setup()
        from events.services.setup.demo import PICTURES, add_demo_event
        from events.services.system.database import prepare_database

        prepare_database()
        event = add_demo_event()
        for number in MISHAPS:
            jpeg, code, reading = make_picture(event, event.games.count(), number)
            (PICTURES / f"table-{number}.jpg").write_bytes(jpeg)
            stored = {"code_text": str(code), "read": reading.as_json()}
            (PICTURES / f"table-{number}.json").write_text(json.dumps(stored) + "\n", "utf-8")
            print(f"Table {number}: {[(box.field, box.doubt) for box in reading.doubts]}")


if __name__ == "__main__":
    main()
