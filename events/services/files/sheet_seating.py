"""Matching a sheet file to an event: which teams it means, and where they sat."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from django.utils.text import capfirst

from events.errors import Refusal
from events.files.grid import refuse_faults, rows_named, team_number
from events.files.roster_names import split_names
from events.files.roster_teams import pair_of
from events.files.sheets import BYE, ListedSheet, SheetFile, Unseated
from events.models import Event, OddTeamRule, PlaysFor, Team
from events.pairing.field import Seating
from events.services.scoresheets.names import BY_NUMBER, Names
from events.services.seating.games import read_seatings
from events.wording import counted, folded, numbered

STAND_IN_NAMES = ("stand-in", "stand in", "stand-in team", "stand in team")
NEW_STAND_IN = "stand-in"  # its key until it is made, and has a number


class NewGame(NamedTuple):
    number: int
    tables: dict[int, tuple[str, ...]]
    byes: list[str]
    not_checked_in: list[str]
    for_gold: int | None = None  # the final's table, if the file says


class Finder(Protocol):
    """What a file's cells mean in one kind of event."""

    names: Names

    def __call__(self, text: str) -> str: ...

    def new_game(self, number: int, file: SheetFile) -> NewGame: ...


class TeamFinder:
    """Finds the team that a cell names by number, name or players, and returns its number."""

    def __init__(self, event: Event) -> None:
        self.event, self.names = event, BY_NUMBER
        self.teams = {str(team.number): team for team in event.teams.all()}
        self.called: dict[str | tuple[str, ...], list[int]] = defaultdict(list)
        self.stand_in = NEW_STAND_IN
        self.advice = "Check its number or name"
        if event.odd == OddTeamRule.STAND_IN:
            self.advice += ", or write “stand-in” for the stand-in team"
        for team in self.teams.values():
            self.called[folded(team.name)].append(team.number)
            self.called[pair_of(*team.players)].append(team.number)
            if team.stand_in:
                self.stand_in = str(team.number)

    def __call__(self, text: str) -> str:
        number, named = team_number(text), self.called.get(folded(text), [])
        # A team may be called "Team 7" without being number 7.
        if str(number) in self.teams and not (named and any(map(str.isalpha, text))):
            return str(number)
        named = named or self.called.get(pair_of(*split_names(text)), [])
        if len(named) > 1:
            raise ValueError(f"could be any of {numbered('team', named)}. Write its number")
        if named:
            return str(named[0])
        if folded(text) in STAND_IN_NAMES:
            return self.stand_in
        step = self.advice if self.teams else "Import the teams first"
        raise ValueError(f"is not in this event. {step}")

    def new_game(self, number: int, file: SheetFile) -> NewGame:
        sheets = [each for each in file.sheets if each.game == number]
        game = _new_game(self.event, file, sheets, self.teams)
        refuse_faults(_impossible_tables(self.event, sheets, game))
        return game


def plan_games(event: Event, file: SheetFile, finder: Finder) -> list[NewGame]:
    """The games that the file would seat. Refuses one that disagrees with a published seating."""
    seatings = read_seatings(event.games.filter(published=True))
    games: dict[int, list[ListedSheet]] = defaultdict(list)
    for each in file.sheets:
        games[each.game].append(each)
    new_games = []
    for number, sheets in games.items():
        unseated = [each for each in file.unseated if each.game == number]
        if number > event.last_game:
            raise Refusal(
                f"{str(sheets[0].first_row).capitalize()} is for game {number}, but the event has "
                f"{counted(event.last_game, 'game')}. Correct it, or add games in the settings."
            )
        refuse_faults(_seated_twice(sheets, unseated, finder.names))
        if number in seatings:
            refuse_faults(_disagreements(sheets, seatings[number], finder.names))
            continue
        if number > 1 and number - 1 not in (*seatings, *games):
            raise Refusal(
                f"The file has game {number}, but game {number - 1} is not seated yet. "
                f"Import or seat game {number - 1} first."
            )
        new_games.append(finder.new_game(number, file))
    return new_games


def _seated_twice(
    sheets: Sequence[ListedSheet], unseated: Sequence[Unseated], names: Names
) -> Iterator[str]:
    places: dict[str, ListedSheet] = {}
    for each in sheets:
        for team in each.sheet.teams:
            if (first := places.setdefault(team, each)) is not each:
                yield (
                    f"{capfirst(names.saying(team, 'is', 'are'))} at both table {first.table} and "
                    f"table {each.table} in game {each.game}. See the sheets that start at "
                    f"{rows_named([first.first_row, each.first_row])}."
                )
    for game, team, status, row in unseated:
        if team in places:
            plays = "they play" if names.people else "it plays"
            yield f"{row} marks {names(team)} {status}, but {plays} in game {game}. Correct one."


def _disagreements(sheets: Sequence[ListedSheet], seating: Seating, names: Names) -> Iterator[str]:
    for each in sheets:
        seated = seating.tables.get(each.table)
        if not seated:
            yield f"{each.first_row}: game {each.game} has no table {each.table}. Correct the row."
        elif not set(each.sheet.teams) <= set(map(str, seated)):
            yield (
                f"The sheet at {each.first_row} puts {names.listed(each.sheet.teams)} at {each}, "
                f"which is seated with {names.listed(seated)}. "
                "Correct the file, or change the seating."
            )


def _impossible_tables(event: Event, sheets: Sequence[ListedSheet], game: NewGame) -> Iterator[str]:
    most = 3 if event.rules.decks.three_teams else 2
    for each in sheets:
        # A team that fills in sits beside the no-show, who keeps its seat.
        if len(game.tables[each.table]) < 2 or len(each.sheet.playing) > most:
            yield (
                f"The sheet at {each.first_row} has {BY_NUMBER.listed(each.sheet.teams)} for "
                f"{each}, but these rules seat {'2 or 3' if most == 3 else 2} teams at a table. "
                "Check its game and table numbers."
            )
    if sheets[0].game > event.game_count and len(sheets) > 2:
        yield f"Game {sheets[0].game} is the final, which has two tables at most. Correct the file."


def _new_game(
    event: Event, file: SheetFile, sheets: Sequence[ListedSheet], teams: Mapping[str, Team]
) -> NewGame:
    number = sheets[0].game
    tables = {each.table: each.sheet.teams for each in sheets}
    if number > event.game_count:
        for_gold = next((each.table for each in sheets if each.plays_for == PlaysFor.GOLD), None)
        return NewGame(number, tables, [], [], for_gold)
    unseated = [each for each in file.unseated if each.game == number]
    present = {team for each in file.sheets for team in each.sheet.teams}
    told = {*(team for here in tables.values() for team in here), *(u.team for u in unseated)}
    left = [key for key, t in teams.items() if key not in told and not (t.withdrawn or t.stand_in)]
    # An event that does not use check-in has every team present.
    checks_in = any(team.checked_in and not team.stand_in for team in teams.values())
    absent = [key for key in left if teams[key].checked_in or key in present or not checks_in]
    away = sorted(set(left) - set(absent), key=int)
    byes = list(dict.fromkeys(each.team for each in unseated if each.status == BYE))
    if len(absent) > (0 if byes else 1):
        raise Refusal(
            f"{capfirst(BY_NUMBER.listed(absent))} {'is' if len(absent) == 1 else 'are'} absent "
            f"from game {number}, and only one team can have the bye. Add the missing sheets, "
            "seat the game first, or withdraw the teams that have left."
        )
    byes = byes or absent
    alone = [each for each in sheets if len(each.sheet.teams) == 1 and each.sheet.forfeits]
    if len(alone) == len(byes) == 1:  # the absent team was the no-show's opponent
        tables[alone[0].table] += (byes.pop(),)
    return NewGame(number, tables, byes, away)
