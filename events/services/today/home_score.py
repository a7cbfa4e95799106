"""The score of a game at home, as it stands."""

from typing import NamedTuple

from events.models import Status, Table, Team
from events.services.scoresheets.board import sides_of, teams_at
from rules.schema import RuleSet
from scoring.sheet import Sheet
from scoring.totals import score_entry, score_sheet


class Side(NamedTuple):
    team: Team
    total: int
    rounds: list[int | None]  # None where nothing is written
    to_open: int  # in the next round


class HomeScore(NamedTuple):
    table: Table
    sides: list[Side]
    next_round: int | None  # the first that is blank for either team
    leader: Side | None
    lead: int

    @property
    def is_over(self) -> bool:
        return self.table.status == Status.DONE


def home_score(rules: RuleSet, table: Table) -> HomeScore:
    sheet = table.revision.sheet if table.revision else Sheet(sides_of(table))
    totals, numbers = score_sheet(rules, sheet), range(1, rules.rounds + 1)
    blank = (n for n in numbers if not all(sheet.entry(n, team) for team in sheet.teams))
    next_round = next(blank, None)
    sides = []
    for team in teams_at(table):
        key = str(team.number)
        entries = (sheet.entry(number, key) for number in numbers)
        rounds = [score_entry(rules, entry) if entry else None for entry in entries]
        to_open = rules.opening_meld(next_round or 1, totals[key])
        sides.append(Side(team, totals[key], rounds, to_open))
    second, first = sorted(sides, key=lambda side: side.total)[-2:]
    lead = first.total - second.total
    return HomeScore(table, sides, next_round, first if lead else None, lead)
