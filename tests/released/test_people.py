"""Players that a release stored as names become people."""

import shutil
from pathlib import Path

from events.services.backups.snapshots import opened
from tests.server import Server

# What the release stored for a hosted organiser's event, and for a substitute after its last sheet.
HOSTED_WITH_A_SUBSTITUTE = """
INSERT INTO auth_user (id, password, is_superuser, username, last_name, email, is_staff, is_active,
    date_joined, first_name) VALUES (90, '!', 0, 'dana', '', '', 1, 1, '2026-01-01', 'Dana');
INSERT INTO events_membership (event_id, user_id, role)
    SELECT id, 90, 'coordinator' FROM events_event WHERE slug = 'stand';
INSERT INTO events_substitution (team_id, position, replaced, certified)
    SELECT team.id, 2, 'Zed Quill', 'both' FROM events_team team JOIN events_event event
    ON event.id = event_id WHERE slug = 'stand' AND number = 1;
INSERT INTO events_logentry (event_id, at, who, what, why)
    SELECT id, '2099-01-01', 'Dana', 'Someone replaced Zed Quill in team 1', ''
    FROM events_event WHERE slug = 'stand';
"""


def test_each_player_is_a_person_of_the_events_organiser(tmp_path):
    backup = shutil.copy(Path(__file__).parent / "1.0/finalised/backup.sqlite3", tmp_path)
    with opened(Path(backup)) as database:
        database.executescript(HOSTED_WITH_A_SUBSTITUTE)
    spare = Server(data_dir=tmp_path / "never used")
    spare.command("restore", backup)
    with opened(spare.data_dir / "handfoot.sqlite3") as database:
        players = database.execute(
            """SELECT person.id, slug, organiser_id, person.name IN (player_1, player_2)
            FROM events_team team JOIN events_event event ON event.id = event_id
            JOIN events_person person ON person.id IN (person_1_id, person_2_id)"""
        ).fetchall()
        keys = database.execute("SELECT DISTINCT key FROM events_person").fetchall()
        replaced = database.execute(
            """SELECT name, organiser_id, first_game - 1 = (SELECT count(*) FROM events_seat
                WHERE team_id = swap.team_id)
            FROM events_substitution swap JOIN events_person p ON p.id = replaced_person_id"""
        ).fetchall()
    assert (len({person for person, *_ in players}), len(keys)) == (36, 37)
    assert {tuple(rest) for _, *rest in players} == {
        ("stand", 90, True),
        *((slug, None, True) for slug in ("amended", "unplayed-bronze", "walkover-game")),
    }
    assert replaced == [("Zed Quill", 90, True)]
