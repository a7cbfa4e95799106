"""The demo event, in mid-play."""

import json
import tomllib

from django.db import transaction

from events.models import Event, Picture
from events.services.pictures.intake import leave_at_desk
from events.services.setup.events import create_event, undelete_event
from events.services.setup.practice import FIXTURES, SIMULATOR, add_made_up_teams, simulate_sheets
from rules.files import load_rules

PICTURES = FIXTURES / "demo-pictures"  # made by scripts/demo_pictures.py


@transaction.atomic
def add_demo_event() -> Event:
    """Creates the demo event, or returns the existing one."""
    demo = tomllib.loads((FIXTURES / "demo.toml").read_text(encoding="utf-8"))
    if event := Event.with_deleted.filter(slug=demo["event"]["slug"]).first():
        if event.deleted and event.practice:
            undelete_event(event, by=SIMULATOR)
        return event
    event = create_event(rules=load_rules(demo["rules"]), by=SIMULATOR, **demo["event"])
    add_made_up_teams(event, by=SIMULATOR)
    for count in demo["sheets_in"]:
        simulate_sheets(event, by=SIMULATOR, most=count)
    for image in sorted(PICTURES.glob("*.jpg")):
        read = json.loads(image.with_suffix(".json").read_bytes())
        leave_at_desk(
            Picture(event=event, name=image.name, who=SIMULATOR, **read), image.read_bytes()
        )
    return event
