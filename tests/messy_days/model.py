"""What a day should add up to, worked out from the manual with none of the product's ranking."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from math import floor
from typing import NamedTuple


class Seat(NamedTuple):
    game: int
    table: int | None  # None: the bye
    team: int
    no_show: bool


class Paper(NamedTuple):
    """A table's sheet: a game total for each team that played."""

    totals: dict[int, int]
    overruled: bool = False

    @property
    def is_possible(self):
        return all(total % 5 == 0 for total in self.totals.values())  # as every card is

    @property
    def figures(self):
        return tuple(sorted(self.totals.values()))


@dataclass
class Day:
    games: int  # without a final
    seats: list[Seat] = field(default_factory=list)  # as published; the draw is tested elsewhere
    papers: dict[tuple[int, int], Paper] = field(default_factory=dict)  # by game and table
    rulings: dict[int, tuple[int, int | None, int]] = field(default_factory=dict)
    withdrawn: set[int] = field(default_factory=set)
    sent_to: set[int] = field(default_factory=set)  # games that the players were sent to

    def reseat(self, seats):
        """Publishing a game after a sheet of the one before sends the players to it."""
        new = {seat.game for seat in seats} - {seat.game for seat in self.seats}
        self.sent_to |= new & {game + 1 for game, _ in self.papers}
        self.seats = seats

    def tables(self):
        """The teams that are to play at each table, in seat order."""
        tables = {(seat.game, seat.table): [] for seat in self.seats if seat.table}
        for seat in self.seats:
            if seat.table and not seat.no_show:
                tables[seat.game, seat.table].append(seat.team)
        return tables

    def is_complete(self, where, teams):
        return (
            len(teams) > 1 and where in self.papers and set(teams) <= set(self.papers[where].totals)
        )

    def counted(self):
        """The totals of each game that was played and counts."""
        return {
            where: {team: paper.totals[team] for team in teams}
            for where, teams in self.tables().items()
            if self.is_complete(where, teams)
            and ((paper := self.papers[where]).is_possible or paper.overruled)
        }

    def out(self):
        counted = self.counted()
        return sorted(
            w for w, teams in self.tables().items() if len(teams) > 1 and w not in counted
        )

    def have_played(self):
        return {team for totals in self.counted().values() for team in totals}

    def points_and_wins(self, ranked):
        """By team: its points, and its wins with a tie as a half."""
        ruled = Counter()
        for team, game, points in self.rulings.values():
            ruled[team, game] += points
        own, hall, wins = defaultdict(list), defaultdict(list), Counter()
        under_way = set()
        for (game, _), written in self.counted().items():
            if game > self.games:
                continue
            under_way.add(game)
            totals = {team: total + ruled[team, game] for team, total in written.items()}
            best = [team for team in totals if totals[team] == max(totals.values())]
            for team in totals.keys() & ranked:
                own[team].append(totals[team])
                hall[game].append(totals[team])
                wins[team] += 0 if team not in best else 1 if len(best) == 1 else 0.5
        points = {team: sum(own[team]) + ruled[team, None] for team in ranked}
        rests = [(seat.game, seat.team) for seat in self.seats if seat.table is None]
        rests += [(game, teams[0]) for (game, _), teams in self.tables().items() if len(teams) == 1]
        for game, team in rests:
            if game in under_way and team in ranked:
                scores = own[team] or hall[game]
                average = floor(Fraction(sum(scores), len(scores)) + Fraction(1, 2))
                points[team] += average + ruled[team, game]
                wins[team] += 1
        return {team: (points[team], wins[team]) for team in ranked}

    def game_that_is_plainly_on(self):
        """The first with sheets out, as long as no later game has a sheet. Otherwise None."""
        first = min((game for game, _ in self.out()), default=None)
        return first if first and all(game <= first for game, _ in self.papers) else None
