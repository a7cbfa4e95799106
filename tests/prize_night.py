"""A made-up club night whose medals and prizes can be added up by hand.

A side scores the same in each of four rounds: a clean book for 500, its red threes for 100 each,
and its cards. Joel Jost is ticked by mistake, and unticked. Gwen Gill goes home after game 1.

| Person | Game 1 | Game 2 | Points | Red threes |
|---|---|---|---|---|
| 1 Ada Archer | with 2: 5,600 | with 3: 4,000 | 9,600 | 4 + 4 |
| 2 Ben Brook | with 1: 5,600 | with 5: 3,600 | 9,200 | 4 |
| 3 Cora Chen | with 4: 2,800 | with 1: 4,000 | 6,800 | 4 |
| 4 Dev Dale | with 3: 2,800 | with 6: 2,400 | 5,200 | 0 |
| 5 Elsa Evans | alone: 4,400 | with 2: 3,600 | 8,000 | 4 |
| 6 Finn Frost | alone: 3,200 | with 4: 2,400 | 5,600 | 0 |
| 7 Gwen Gill | alone: 2,600 | | 2,600 | 0 |
| 8 Hugo Hale | sits out: 3,857, the others' average | | 3,857 | 0 |
"""

from events.services.club_nights.who_came import untick
from events.services.medals.prize_list import prize_setting
from rules import load_rules
from tests.builders import BY, player
from tests.club import make_night, seat_night
from tests.prize_day import PRIZES, hand_in

ADA, BEN, CORA, DEV, ELSA, FINN, GWEN, HUGO, _, JOEL = map(player, range(10))
# At each table, each side's (red threes, cards) in a round.
GAME_1 = [{(1, 2): (1, 800), (3, 4): (0, 200)}, {(5,): (1, 500), (6,): (0, 300), (7,): (0, 150)}]
GAME_2 = [{(1, 3): (1, 400), (2, 5): (0, 400), (4, 6): (0, 100)}]


def person(event, name):
    return event.teams.get(player_1=name)


def go_home(event, *names):
    for name in names:
        untick(event, person(event, name).person_1, by=BY)


def hand_in_rounds(game, table, *rounds):
    """Each side's (red threes, cards), in seat order."""
    sides = game.seats.filter(table__number=table).values_list("team__number", flat=True)
    scores = {side: [(1, *each)] * 4 for side, each in zip(sides, rounds, strict=True)}
    hand_in(game.event, game.number, table, scores)


def prize_night(prizes=PRIZES, **settings):
    chosen = prize_setting(load_rules("senior-games"), prizes)
    people = [ADA, BEN, CORA, DEV, ELSA, FINN, GWEN, HUGO, JOEL]
    event = make_night(people, game_count=2, prizes=chosen, **settings)
    for leaving, tables, resting in ([JOEL], GAME_1, [8]), ([GWEN, HUGO], GAME_2, []):
        go_home(event, *leaving)
        game = seat_night(event, *tables, sitting_out=resting)
        for number, sides in enumerate(tables, start=1):
            hand_in_rounds(game, number, *sides.values())
    event.refresh_from_db()
    return event
