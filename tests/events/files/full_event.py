"""An event in which everything has happened. All names are made up."""

from io import BytesIO

from PIL import Image

from events.services.medals.medals import finalise
from events.services.medals.rulings import record_ruling
from events.services.printing.logos import change_paper_options
from events.services.teams.attendance import substitute, withdraw
from events.services.teams.teams import NewTeam, register_team
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, play, save, seat, totals_sheet


def full_event(**settings):
    """Byes, a correction, an overruling, a late team, a forfeit, a stopped game and the rest."""
    event = make_event(teams=5, name="Made-up Open", place="Hall A", **settings)
    play(event, {1: 9000, 2: 8000}, {4: 7000, 3: 7500}, byes=[5])
    save(event, 1, 1, totals_sheet({1: 9000, 2: 9500}), why="Misread")
    register_team(event, NewTeam("José Muñoz", "Łucja Żak", "=1+1"), by=BY, checked_in=True)
    substitute(event.teams.get(number=2), 1, "Ida Ames", "both", by=BY)

    seat(event, (1, 3), (5, 2), (6, 4))
    boxes = {"clean": 1, "dirty": 1, "cards_played": 300, "cards_left": 50, "written_total": 1550}
    entries = (Entry(1, "1", boxes), Entry(1, "3", {"clean": 1, "cards_net": 100}))
    save(event, 2, 1, Sheet(("1", "3"), entries, stopped=True), why="Signed", overrule=True)
    save(event, 2, 2, Sheet(("5", "2"), forfeits=frozenset({"5"})))
    save(event, 2, 3, totals_sheet({6: 6000, 4: -200}))
    withdraw(event.teams.get(number=5), by=BY)

    play(event, {1: 5000, 6: 8000}, {2: 4000, 4: 4000}, byes=[3])
    record_ruling(event, reason="Late", by=BY, team=event.teams.get(number=2), game=1, points=-600)
    Image.new("RGB", (8, 8), "green").save(logo := BytesIO(), "PNG")
    change_paper_options(event, by=BY, logo=logo.getvalue(), signer="Kim Gill")
    finalise(event, by=BY)
    return event
