"""A small made-up event whose prizes can be added up by hand.

Each round is (clean books, red threes, net cards), and scores 500, 100 and 1 for each.

| Team | Game 1 | Game 2 | Points | Clean books | Red threes |
|---|---|---|---|---|---|
| 1 | 1,700 + 1,000 + 800 + 900 = 4,400 | 600 + 700 + 700 + 700 = 2,700 | 7,100 | 9 | 2 |
| 2 | 600 + 600 + 700 + 800 = 2,700 | bye, 2,700 | 5,400 | 4 | 0 |
| 3 | 800 + 800 + 800 + 800 = 3,200 | 900 + 900 + 1,700 + 800 = 4,300 | 7,500 | 9 | 1 |
| 4 | 600 + 600 + 600 + 700 = 2,500 | 600 + 600 + 600 + 600 = 2,400 | 4,900 | 8 | 0 |
| 5 | bye, 3,600 | 900 + 900 + 900 + 900 = 3,600 | 7,200 | 4 | 0 |
"""

from events.services.medals.prize_list import prize_setting
from rules import load_rules
from scoring.sheet import Entry, Sheet
from tests.builders import make_event, save, seat

PRIZES = [
    ("high-round", ""),
    ("high-game", "The Big Hand"),
    ("most:red_threes", ""),
    ("last-place", ""),
    ("by-hand", "Best dressed"),
]
GAME_1 = {
    1: [(2, 2, 500), (1, 0, 500), (1, 0, 300), (1, 0, 400)],
    2: [(1, 0, 100), (1, 0, 100), (1, 0, 200), (1, 0, 300)],
    3: [(1, 0, 300)] * 4,
    4: [(1, 0, 100)] * 3 + [(1, 0, 200)],
}
GAME_2 = {
    1: [(1, 0, 100)] + [(1, 0, 200)] * 3,
    3: [(1, 0, 400), (1, 0, 400), (2, 1, 600), (1, 0, 300)],
    4: [(1, 0, 100)] * 4,
    5: [(1, 0, 400)] * 4,
}


def boxes_sheet(rounds_by_team, **details):
    entries = (
        Entry(number, str(team), {"clean": clean, "red_threes": threes, "cards_net": cards})
        for team, rounds in rounds_by_team.items()
        for number, (clean, threes, cards) in enumerate(rounds, start=1)
    )
    return Sheet(tuple(map(str, rounds_by_team)), tuple(entries), **details)


def hand_in(event, game, table, rounds_by_team):
    """The figures are chosen to add up easily, so what the checker thinks of them is overruled."""
    save(event, game, table, boxes_sheet(rounds_by_team), overrule=True, why="Made up")


def prize_day(prizes=PRIZES, **settings):
    chosen = prize_setting(load_rules("senior-games"), prizes)
    event = make_event(5, game_count=2, prizes=chosen, **settings)
    days = [(GAME_1, [(1, 2), (3, 4)], 5), (GAME_2, [(1, 3), (4, 5)], 2)]
    for game, (rounds, tables, bye) in enumerate(days, start=1):
        seat(event, *tables, byes=[bye])
        for number, teams in enumerate(tables, start=1):
            hand_in(event, game, number, {team: rounds[team] for team in teams})
    return event
