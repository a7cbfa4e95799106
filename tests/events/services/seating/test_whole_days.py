"""Whole events through the real services, with an independent audit of every game."""

import random

import pytest

from events.services.common.changes import changing
from events.services.medals.medals import finalise
from events.services.scoresheets.recording import add_revision
from events.services.seating.games import find_game
from events.services.seating.late_teams import openings, seat_late_team
from events.services.seating.no_shows import fill_in, mark_no_show
from events.services.seating.publishing import seat_next_game
from events.services.standings.standings import compute_standings
from events.services.teams.attendance import come_back, fix_table, withdraw
from events.services.teams.teams import NewTeam, register_team
from scoring.sheet import Sheet
from tests.builders import BY, make_event, totals_sheet
from tests.events.pairing.audit import Audit

SIZES = [2, 3, 5, 4, 7, 9, 5, 7, 6, 5, 7, 8, 10, 15, 60, 23]
MOVEMENTS = ["progressive", "round-robin", "swiss", "random"]
ODD = ["bye", "three", "stand-in"]


class Day:
    def __init__(self, seed, size):
        self.rng = rng = random.Random(seed)
        self.event = make_event(
            size,
            seed=seed,
            movement=MOVEMENTS[seed % 4],
            odd=ODD[seed % 3],
            ranking=rng.choice(["points", "wins"]),
            game_count=rng.randint(4, 6) if size < 12 else 3,
            skipped_tables=rng.sample(range(1, 4), rng.randrange(2)),
        )
        self.active, self.gone = set(range(1, size + 1)), set()
        self.fixed = dict(zip(rng.sample(range(1, size + 1), 2), (4, 40), strict=True))
        for number, table in self.fixed.items():
            fix_table(self.team(number), table, by=BY)

    def team(self, number):
        return self.event.teams.get(number=number)

    def stand_in(self):
        return self.event.teams.filter(stand_in=True).values_list("number", flat=True).first()

    def stored(self, game):
        tables, no_shows = {}, set()
        for seat in find_game(self.event, game).seats.select_related("table", "team"):
            tables.setdefault(seat.table and seat.table.number, []).append(seat.team.number)
            no_shows |= {seat.team.number} if seat.no_show else set()
        return tables, tables.pop(None, []), no_shows

    def mishap(self, game):
        tables, byes, _ = self.stored(game)
        table = self.rng.choice(sorted(tables))
        number = self.rng.choice([team for team in tables[table] if team != self.stand_in()])
        match self.rng.choice(["late", "late", "no-show", "leaves", "leaves now", "back", ""]):
            case "late":
                late = register_team(self.event, NewTeam("A", "B"), by=BY, checked_in=True)
                self.active.add(late.number)
                if offers := openings(find_game(self.event, game), late)[: self.rng.randrange(3)]:
                    seat_late_team(late, game, offers[-1].key, by=BY)
                now = self.stored(game)[0]
                assert all(self.active & set(tables[n]) <= set(now[n]) for n in tables)
            case "no-show":
                mark_no_show(self.team(number), game, by=BY)
                if byes:
                    fill_in(self.event, game, table, byes[0], by=BY)
            case "leaves" | "leaves now" as how if len(self.active) > 2:
                withdraw(self.team(number), from_game=game if "now" in how else None, by=BY)
                self.active.remove(number)
                self.gone.add(number)
            case "back" if self.gone:
                self.active.add(number := self.gone.pop())
                come_back(self.team(number), by=BY)

    def hand_in(self, game, most=None):
        tables, _, no_shows = self.stored(game)
        with changing(self.event, by=BY) as change:
            for table in find_game(self.event, game).tables.all()[:most]:
                teams = tables[table.number]
                totals = {t: 500 * self.rng.randint(8, 20) for t in teams if t not in no_shows}
                if len(totals) > 1:
                    forfeits = frozenset(str(team) for team in teams if team in no_shows)
                    sheet = Sheet(tuple(map(str, teams)), totals_sheet(totals).entries, forfeits)
                    add_revision(self.event, table, sheet, by=BY)
            change.log("Handed in sheets")


@pytest.mark.django_db
@pytest.mark.parametrize(("seed", "size"), list(enumerate(SIZES)))
def test_a_day_of_arrivals_withdrawals_and_corrections(seed, size):
    day, audit, played = Day(seed, size), Audit(), {}
    event = day.event
    for game in range(1, event.game_count + 1):
        seat_next_game(event, by=BY)
        audit.check(
            *day.stored(game)[:2],
            active=sorted(day.active),
            odd=event.odd,
            fixed=day.fixed,
            skipped=event.skipped_tables,
            stand_in=day.stand_in(),
        )
        day.mishap(game)
        day.hand_in(game)
        tables, byes, no_shows = played[game] = day.stored(game)
        audit.record(tables, byes, no_shows=no_shows, stand_in=day.stand_in())
        day.hand_in(day.rng.randint(1, game), most=1)  # a correction

    finalise(event, by=BY)
    assert {game: day.stored(game) for game in played} == played
    rows = compute_standings(event).rows
    assert {row.team for row in rows} == day.active | day.gone
    for row in rows:
        seated = [
            game
            for game, (tables, byes, no_shows) in played.items()
            if any(row.team in teams for teams in (*tables.values(), byes))
            and (row.team in no_shows or any(len(set(t) - no_shows) > 1 for t in tables.values()))
        ]
        assert [score.game for score in row.record.games] == seated
        assert not (row.medal and row.team in day.gone)
