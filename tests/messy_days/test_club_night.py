"""Club nights on which people come, go and are moved at random, checked against a hand sum."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from events.errors import Refusal
from events.models import Status, Table
from events.services.club_nights import reseating
from events.services.club_nights.sides import night_seating_of
from events.services.club_nights.who_came import add_newcomer, tick, untick
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.seating import publishing
from events.services.seating.games import next_game_number
from events.services.standings.standings import standings_of
from events.services.teams.attendance import fix_table
from tests.builders import BY
from tests.club import hand_in, make_night

STEPS = 45


class MessyNight:
    def __init__(self, seed):
        self.luck = luck = random.Random(seed)
        self.night = make_night(
            luck.randrange(4, 12),
            seed=seed,
            game_count=4,
            odd=luck.choice(["three", "bye"]),
            movement=luck.choice(["random", "progressive"]),
        )
        self.scores = {}  # by game and name, from the names at the table when its sheet came in

    def someone(self):
        return self.luck.choice(list(self.night.teams.all()))

    def hand_in_a_sheet(self):
        out = Table.objects.filter(game__event=self.night, game__published=True, status=Status.OUT)
        if table := out.order_by("game__number", "number").first():
            sides = [seat.team.players for seat in table.seats.all()]
            totals = [self.luck.randrange(120, 180) * 100 for _ in sides]
            hand_in(table.game, table.number, *totals)
            for side, total in zip(sides, totals, strict=True):
                self.scores |= {(table.game.number, name): total for name in side}

    def step(self, number):
        night, luck, upcoming = self.night, self.luck, next_game_number(self.night)
        game = max(1, upcoming - luck.randrange(2))
        one, other = self.someone(), self.someone()
        steps = [
            *[self.hand_in_a_sheet] * 5,
            lambda: add_newcomer(night, f"Guest {number}", by=BY, joining=False),
            lambda: tick(night, [one.person_1], by=BY),
            lambda: untick(night, one.person_1, by=BY),
            lambda: fix_table(one, luck.randrange(1, 5), by=BY),
            lambda: publishing.preview_game(night, upcoming, by=BY, anyway=True, afresh=True),
            lambda: publishing.publish_game(night, game, by=BY),
            lambda: publishing.seat_next_game(night, by=BY),
            lambda: publishing.unpublish_game(night, game, by=BY),
            lambda: reseating.swap_people(night, game, one.number, other.number, by=BY),
            lambda: reseating.seat_again(night, game, by=BY),
            lambda: reseating.seat_latecomers(night, game, by=BY),
        ]
        with suppress(Refusal):
            luck.choice(steps)()
        night.refresh_from_db()


def scores_in(night):
    return {
        (score.game, row.title): score.points
        for row in standings_of(night).rows
        for score in row.record.games
        if score.outcome != "bye"
    }


@pytest.mark.parametrize("seed", range(4))
def test_nobody_has_two_seats_and_everyone_has_their_sides_scores(coordinator, seed):
    messy = MessyNight(seed)
    night = messy.night
    for number in range(STEPS):
        messy.step(number)
        for game in night.games.all():
            seating = night_seating_of(game)
            seats = Counter(p for sides in seating.tables.values() for side in sides for p in side)
            assert set((seats + Counter(seating.sitting_out)).values()) == {1}
        assert scores_in(night) == messy.scores
    assert messy.scores
    for game in night.games.all():
        page = coordinator.get(f"/e/{night.slug}/run/games/{game.number}/")
        assert all(seat.team.player_1 in page.text for seat in game.seats.all())
    assert scores_in(import_event(export_event(night), slug="copy", by=BY)) == messy.scores
