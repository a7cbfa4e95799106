"""Simulated events at each stage of the day, and sound files to spoil."""

import io
import random
from itertools import product
from pathlib import Path

from PIL import Image

from events.files.spreadsheets import as_csv, as_xlsx
from events.models import Confirmation, Event, Movement, OddTeamRule, Partners, Role
from events.services.access.scorers import invite
from events.services.club_nights.who_came import add_newcomer
from events.services.common.changes import changing
from events.services.files.event_export import export_event
from events.services.files.exports import EXPORTS
from events.services.medals.medals import finalise, reopen
from events.services.medals.rulings import record_ruling
from events.services.people.editing import add_person, edit_person
from events.services.people.merging import merge_people
from events.services.scoresheets.recording import add_revision
from events.services.seasons.season_files import export_season
from events.services.seasons.seasons import create_season
from events.services.seating.publishing import seat_next_game
from events.services.setup.demo import PICTURES
from events.services.setup.events import create_event, delete_event
from events.services.setup.practice import simulate_sheets
from events.services.teams.teams import NewTeam, add_teams, register_team, remove_team
from events.services.teams.waiting_players import add_waiting_player, remove_waiting_player
from rules.files import load_rules, preset_names
from scoring.sheet import Entry, Sheet

BY = "Fuzzer"
STAGES: tuple[str, ...] = (
    "empty",
    "teams",
    "playing",
    "on-phone",
    "between",
    "level",
    "final",
    "reopened",
)
STAGES += ("club-seated", "club-playing", "club-final")
PICTURE_ROUTES = ("pictures-send", "table-picture")
UPLOAD_ROUTES = (
    "import-teams", "import-sheets", "import-event", "printing-options", "restore",
    "house-rules-file", "import-players", "season-import", *PICTURE_ROUTES,
)  # fmt: skip
SPREADSHEETS = Path(__file__).resolve().parents[2] / "tests/events/files"
REGISTRATIONS = """No.,First name,Last name,Sport,Partner,Phone,Status
1,Una,Vale,Hand & Foot,Bill Wren,555-0101,Paid
1,Una,Vale,Bocce,Zed Ames,555-0101,Paid
2,William,Wren,"Bocce; Hand & Foot","Vale, Una",555-0102,Paid
3,Eve,Gee,Hand & Foot,my friend Cy Dunn,555-0103,Paid
4,Flo,Hay,Hand & Foot,TBD,555-0104,Cancelled
5,Zed,Ames,Hand & Foot,Una Vale,555-0105,Paid
"""


def set_scene(stage: str, rng: random.Random) -> Event:
    if stage == "teams":
        _store_people()
    if stage.startswith("club-"):
        return _club_night(stage, rng)
    event = create_event(
        name="Fuzz",
        rules=load_rules(rng.choice(preset_names())),
        by=BY,
        seed=rng.randrange(1000),
        game_count=1 if stage in ("level", "final", "reopened") else 3,
        movement=rng.choice(Movement.values),
        odd=rng.choice([OddTeamRule.BYE, OddTeamRule.STAND_IN])
        if stage in ("playing", "between")
        else None,
        practice=True,
        phone_entry=True,
    )
    if stage == "empty":
        delete_event(create_event(name="Gone", rules=event.rules, by=BY), by=BY)
        return event
    with changing(event, by=BY) as change:
        teams = [NewTeam(f"Ann Lee{n}", f"Bob Ray{n}") for n in range(rng.choice([4, 5, 7]))]
        add_teams(event, teams, checked_in=True)
        change.log("Added teams")
    remove_team(register_team(event, NewTeam("Cy Dunn", "Di Fox"), by=BY), by=BY)
    for name in ("Eve Gee", "Flo Hay", "Gus Ito", "Hal Jay"):
        waiting = add_waiting_player(event, name, by=BY)
    remove_waiting_player(event, waiting.pk, by=BY)
    invite(event, name="Sam", role=Role.SCORER, by=BY)
    record_ruling(event, reason="A misdeal", by=BY)
    if stage in ("level", "on-phone"):
        _play_level(event, Confirmation.WAITING if stage == "on-phone" else Confirmation.CONFIRMED)
    elif stage != "teams":
        simulate_sheets(event, by=BY)
    if stage == "playing":
        simulate_sheets(event, by=BY, most=1)
        register_team(event, NewTeam("Late Comer", "Slow Coach"), by=BY, checked_in=True)
    if stage in ("final", "reopened"):
        finalise(event, by=BY)
    if stage == "reopened":
        reopen(event, why="A correction", by=BY)
        record_ruling(event, reason="Late", team=event.teams.first(), points=90_000, by=BY)
    return event


def sound_files(route: str, event: Event) -> list[bytes]:
    """What the upload box of that route is meant for."""
    if route in ("import-teams", "import-sheets"):
        name = "roster" if route == "import-teams" else "sheets"
        rows = list(EXPORTS[name].rows(event))
        older = [path.read_bytes() for path in sorted(SPREADSHEETS.glob("roster.*"))]
        exported = [REGISTRATIONS.encode()] * 2 * (name == "roster")
        return [as_csv(rows), as_csv(rows), as_xlsx(rows, name), *older, *exported]
    if route == "import-players":
        return [REGISTRATIONS.encode(), b"Ann Lee0\nLee, Anne\nBob Ray\nBob Ray\n"]
    if route == "import-event":
        return [export_event(event)]
    if route == "season-import":
        return [export_season(event.season or create_season(name="Empty", rules=event.rules))]
    if route == "printing-options":
        return [_picture(kind) for kind in ("PNG", "JPEG", "GIF", "WEBP")]
    if route in PICTURE_ROUTES:
        return [min(PICTURES.glob("*.jpg")).read_bytes(), _picture("PNG"), _picture("PDF")]
    if route == "restore":
        return [(SPREADSHEETS.parents[1] / "released/1.0/backup.sqlite3").read_bytes()]
    return [event.rule_file.encode()]


def _club_night(stage: str, rng: random.Random) -> Event:
    rules = load_rules(rng.choice(preset_names()))
    event = create_event(
        name="Fuzz",
        rules=rules,
        by=BY,
        seed=rng.randrange(1000),
        season=create_season(name="Fuzz", rules=rules),
        partners=Partners.ROTATING,
        game_count=1 if stage == "club-final" else 3,
        movement=rng.choice([Movement.RANDOM, Movement.PROGRESSIVE]),
        odd=rng.choice([OddTeamRule.BYE, OddTeamRule.THREE]),
        practice=True,
        phone_entry=True,
    )
    for number in range(rng.choice([5, 9, 11])):
        add_newcomer(event, f"Ann Lee{number}", by=BY, joining=number > 0)
    seat_next_game(event, by=BY)
    if stage != "club-seated":
        simulate_sheets(event, by=BY, most=1 if stage == "club-playing" else 9)
    if stage == "club-final":
        finalise(event, by=BY)
    else:
        for number in range(4):
            add_newcomer(event, f"Late Comer{number}", by=BY, joining=False)
    return event


def _store_people() -> None:
    """Practice events store none. These are listed twice, and two of them are merged."""
    for name in ("Bob Ray", "Robert Ray"):
        event = create_event(name="Earlier", rules=load_rules("senior-games"), by=BY)
        team = register_team(event, NewTeam(name, "Di Fox"), by=BY)
    kept = add_person("Diane Fox", None)
    merge_people(kept, team.person_2, by=BY)
    edit_person(kept, phone="555-0100", by=BY)
    add_person("Ann Lee", None)


def _play_level(event: Event, confirmation: Confirmation) -> None:
    game = seat_next_game(event, by=BY)
    with changing(event, by=BY) as change:
        for table in game.tables.all():
            teams = tuple(str(seat.team.number) for seat in table.seats.all())
            rounds = product(range(1, event.rules.rounds + 1), teams)
            sheet = Sheet(teams, tuple(Entry(*each, {"written_total": 900}) for each in rounds))
            details = {"confirmation": confirmation, "entered_by_team": int(teams[0])}
            add_revision(event, table, sheet, by=BY, **details)
        change.log("Handed in level sheets")


def _picture(kind: str) -> bytes:
    saved = io.BytesIO()
    Image.linear_gradient("L").convert("RGB").save(saved, kind)
    return saved.getvalue()
