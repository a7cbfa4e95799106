"""An independent check of one game's seating. It shares no code with the pairing."""

from functools import cache
from itertools import combinations

BRUTE_FORCE_UP_TO = 11


class Audit:
    """Is shown each game as it is drawn, and again as it was finally played."""

    def __init__(self):
        self.met, self.turns, self.attended = set(), {}, {}

    def check(self, tables, byes, *, active, odd, fixed, skipped, stand_in):
        seated = [team for teams in tables.values() for team in teams if team != stand_in]
        assert sorted([*seated, *byes]) == sorted(active), "each active team is seated once"

        sizes = sorted(len(teams) for teams in tables.values())
        is_odd = len(active) % 2
        assert len(byes) == (is_odd and odd == "bye")
        assert [size for size in sizes if size != 2] == [3] * (is_odd and odd == "three")
        assert sum(sizes) - len(seated) == (is_odd and odd == "stand-in")

        turn = self._turn(tables, byes, stand_in)
        self.is_bye = odd == "bye"
        assert self._fair(turn, active), "no second turn or bye comes before it is due"
        self._check_tables(tables, fixed, skipped)
        rematches = sum(self._rematches(teams) for teams in tables.values())
        if len(active) <= BRUTE_FORCE_UP_TO:
            assert rematches == self._fewest(active, len(turn)), "no rematch was avoidable"
        elif self._everyone_has_room(active, len(turn)):
            assert rematches == 0, "no rematch was avoidable"

    def record(self, tables, byes, *, stand_in, no_shows=()):
        played = {
            n: [team for team in teams if team not in no_shows] for n, teams in tables.items()
        }
        for team in self._turn(played, byes, stand_in):
            self.turns[team] = self.turns.get(team, 0) + 1
        for team in {*byes, *(team for teams in played.values() for team in teams)} - {*no_shows}:
            self.attended[team] = self.attended.get(team, 0) + 1
        for teams in played.values():
            self.met |= {frozenset(pair) for pair in combinations(teams, 2) if stand_in not in pair}

    def _turn(self, tables, byes, stand_in):
        odd_tables = [teams for teams in tables.values() if len(teams) == 3 or stand_in in teams]
        return {team for teams in (*odd_tables, byes) for team in teams} - {stand_in}

    def _fair(self, turn, active):
        def place(team):
            return self.turns.get(team, 0), -self.attended.get(team, 0) * self.is_bye

        return all(place(a) <= place(b) for a in turn for b in active if b not in turn)

    def _rematches(self, teams):
        return sum(frozenset(pair) in self.met for pair in combinations(teams, 2))

    def _check_tables(self, tables, fixed, skipped):
        held = set()
        for number, teams in tables.items():
            if wanted := {fixed[team] for team in teams if team in fixed}:
                assert number in wanted, "fixed tables hold"
                held.add(number)
        others = sorted(set(tables) - held)
        usable = [n for n in range(1, 200) if n not in held and n not in skipped]
        assert others == usable[: len(others)], "table numbers have no gaps"

    def _fewest(self, active, turn_size):
        @cache
        def paired(teams):
            if not teams:
                return 0
            first, *rest = teams
            return min(
                self._rematches((first, other)) + paired(tuple(t for t in rest if t != other))
                for other in rest
            )

        return min(
            self._rematches(turn) + paired(tuple(t for t in sorted(active) if t not in turn))
            for turn in combinations(active, turn_size)
            if self._fair(turn, active)
        )

    def _everyone_has_room(self, active, turn_size):
        """If each team can still meet half of the others, some pairing has no rematch (Dirac)."""
        most = max(sum(frozenset((a, b)) in self.met for b in active) for a in active)
        return turn_size < 3 and len(active) - turn_size - 1 - most >= (len(active) - turn_size) / 2
