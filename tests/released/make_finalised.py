"""How the files in 1.0/finalised/ were made: events whose standings later rankings would change.

It ran in a checkout of release 1.0, with an empty HANDFOOT_DATA_DIR. Never run it on a later one.

PYTHONPATH=. DJANGO_SETTINGS_MODULE=handfoot.settings python make_finalised.py FOLDER
"""

import json
import sys
from pathlib import Path

import django


def main(folder):
    from events.services.backups.backups import save_backup
    from events.services.files.event_export import export_event
    from events.services.medals.medals import finalise, reopen
    from events.services.seating.no_shows import mark_no_show
    from events.services.standings.standings import compute_standings
    from events.services.standings.standings_json import standings_json
    from events.services.system.database import prepare_database
    from tests.builders import BY, make_event, play, save, seat, totals_sheet

    prepare_database()
    unplayed = make_event(5, name="Unplayed bronze", game_count=2, ranking="wins")
    play(unplayed, {1: 5000, 2: 3000}, {3: 4000, 4: 2000})
    play(unplayed, {1: 5000, 4: 3000}, {3: 4000, 2: 3500}, byes=[5])

    walkover = make_event(5, name="Walkover game", game_count=2)
    play(walkover, {1: 9000, 2: 8000}, {3: 7000, 4: 6000}, byes=[5])
    seat(walkover, (1, 4), (2, 3), byes=[5])
    for team in (1, 2):
        mark_no_show(walkover.teams.get(number=team), 2, by=BY)

    stand, amended = (make_event(name=name, game_count=1) for name in ("Stand", "Amended"))
    for event in (stand, amended):
        play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
        finalise(event, by=BY)
        reopen(event, why="Misread", by=BY)
        save(event, 1, 2, totals_sheet({3: 7000, 4: 9600}))

    expected = {}
    for event in (unplayed, walkover, stand, amended):
        finalise(event, by=BY, medals_stand_because="They have gone home." * (event is stand))
        (folder / f"{event.slug}.json").write_bytes(export_event(event))
        expected[event.slug] = standings_json(event, compute_standings(event))
    (folder / "standings.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")
    save_backup(folder / "backup.sqlite3")


if __name__ == "__main__":
    django.setup()
    main(Path(sys.argv[1]))
