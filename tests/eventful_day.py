"""A small made-up event with every outcome that a game can have."""

from events.services.medals.rulings import record_ruling
from events.services.seating.no_shows import mark_no_show
from tests.builders import BY, make_event, play, save, seat, totals_sheet


def eventful_day(**settings):
    """Team 2 beats team 1 in the final, though it has fewer points. Then come 5, 3 and 4."""
    event = make_event(5, game_count=2, has_final=True, **settings)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 7000}, byes=[5])
    seat(event, (1, 3), (4, 5), byes=[2])
    mark_no_show(event.teams.get(number=3), 2, by=BY)
    save(event, 2, 2, totals_sheet({4: -500, 5: 6000}))
    record_ruling(event, reason="Late.", team=event.teams.get(number=2), game=1, points=-100, by=BY)
    record_ruling(event, reason="Table talk.", team=event.teams.get(number=5), points=-50, by=BY)
    seat(event, (1, 2)).tables.update(plays_for="gold")
    save(event, 3, 1, totals_sheet({1: 5000, 2: 5500}))
    return event
