"""Short ways to move an event's day along."""

from events.services.seating.games import find_game, seating_of
from events.services.seating.publishing import seat_next_game
from events.services.standings.standings import compute_standings
from tests.builders import BY, save, totals_sheet


def team(event, number):
    return event.teams.get(number=number)


def seating(event, number):
    return seating_of(find_game(event, number))


def tokens(event, number):
    return dict(find_game(event, number).tables.values_list("number", "token"))


def record(event, number):
    return next(row.record for row in compute_standings(event).rows if row.team == number)


def outcomes(event, number):
    return [(score.game, score.outcome, score.points) for score in record(event, number).games]


def play_next(event):
    """Seat the next game and hand in its sheets. The lower a team's number, the more it scores."""
    game = seat_next_game(event, by=BY)
    played = seating_of(game)
    for table, teams in played.tables.items():
        save(event, game.number, table, totals_sheet({t: 10_000 - 500 * t for t in teams}))
    return played
