"""Matching a sheet file to a club night: which people it means, and where they sat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from events.errors import Refusal
from events.files.grid import quoted, refuse_faults, rows_named, team_number
from events.files.roster_names import as_couple, name_key, split_names
from events.files.sheets import BYE, ListedSheet, SheetFile, Unseated
from events.models import Event, Team
from events.pairing.partners import Side
from events.services.club_nights.players import unused_numbers
from events.services.files.sheet_seating import NewGame
from events.services.scoresheets.names import Names
from events.services.standings.results import members_of_sides
from events.wording import listed


class SideFinder:
    """Finds the side or the single that a cell names, and returns its number.

    Two people who have not been partners get the number that their side would be stored under.
    """

    def __init__(self, event: Event) -> None:
        self.event = event
        self.names = Names(Team.with_sides.filter(event=event))
        self.people = {team.number: team for team in event.teams.all()}
        self.members = members_of_sides(event) | {number: (number,) for number in self.people}
        self.numbers = {frozenset(side): number for number, side in self.members.items()}
        self.unused = unused_numbers(event)
        self.new_sides: dict[int, Side] = {}
        self.not_by_name: set[str] = set()  # sides that only a seating can vouch for
        self.called: dict[str, list[int]] = defaultdict(list)
        for number, person in self.people.items():
            self.called[name_key(person.player_1)].append(number)

    def __call__(self, text: str) -> str:
        number = team_number(text)
        if number is not None and number in self.members and number not in self.new_sides:
            if number not in self.people:
                self.not_by_name.add(str(number))
            return str(number)
        if number is not None:
            raise ValueError("is no side of this night. Seat its game first, or write the names")
        sides = {frozenset(side): side for side in self._readings(text)}
        if len(sides) == 1:
            return str(self._number(*sides.values()))
        stored = [self.numbers[side] for side in sides if side in self.numbers]
        if len(stored) != 1:
            raise ValueError("could mean different people. Write the number from the sheet")
        self.not_by_name.add(str(stored[0]))
        return str(stored[0])

    def _readings(self, text: str) -> list[Side]:
        """Everyone whom the cell could mean, as two people may share a name."""
        names = [text] if name_key(text) in self.called else split_names(text)
        if len(names) == 2 and name_key(names[0]) not in self.called:
            names = list(as_couple(*names) or names)
        if len(names) not in (1, 2):
            raise ValueError("is not one name, or two joined by “&”. Correct it")
        if unknown := [quoted(name) for name in names if name_key(name) not in self.called]:
            who = f"names {listed(unknown)}, who is" if len(unknown) < len(names) else "is"
            raise ValueError(
                f"{who} not in this night. Check the spelling, or add the people first"
            )
        readings = product(*(self.called[name_key(name)] for name in names))
        if sides := [side for side in readings if len(set(side)) == len(side)]:
            return sides
        raise ValueError("names one person twice. Correct it")

    def _number(self, side: Side) -> int:
        if frozenset(side) not in self.numbers:
            number = self.numbers[frozenset(side)] = next(self.unused)
            self.members[number] = self.new_sides[number] = side
            one, other = (self.people[person] for person in side)
            self.names.add(Team.side_of(one, other, number))
        return self.numbers[frozenset(side)]

    def new_game(self, number: int, file: SheetFile) -> NewGame:
        """A game that is not seated yet, if the file's names seat it plainly."""
        sheets = [each for each in file.sheets if each.game == number]
        unseated = [each for each in file.unseated if each.game == number]
        tables = {each.table: each.sheet.teams for each in sheets}
        if any(side in self.not_by_name for sides in tables.values() for side in sides):
            raise Refusal(
                f"Game {number} is not seated yet. Seat and publish it first, or have the file "
                "seat it by writing each side as its two players’ names."
            )
        refuse_faults([*self._impossible_tables(sheets), *self._placed_twice(sheets, unseated)])
        told = self._people_in(
            [*(s for t in tables.values() for s in t), *(u.team for u in unseated)]
        )
        come = self._people_in([s for e in file.sheets if e.game >= number for s in e.sheet.teams])
        left = [person for person in self.people.values() if person.number not in told]
        missing = [
            str(each.number)
            for each in left
            if not each.withdrawn and (each.checked_in or each.number in come)
        ]
        out = self._people_in([each.team for each in unseated if each.status == BYE])
        # Sitting out scores as a win, so a lost sheet must not pass for it.
        if len(missing) > (0 if out else 1 if self.event.rules.decks.three_teams else 3):
            raise Refusal(
                f"Game {number} has no place for {self.names.listed(missing)}. Add the missing "
                "sheets, or give each a row with the status “bye” or “absent”."
            )
        return NewGame(number, tables, missing or [str(person) for person in sorted(out)], [])

    def _people_in(self, sides: Sequence[str]) -> set[int]:
        return {person for side in sides for person in self.members[int(side)]}

    def _impossible_tables(self, sheets: Sequence[ListedSheet]) -> Iterator[str]:
        shapes, allowed = [[2, 2]], "two pairs"
        if self.event.rules.decks.three_teams:
            shapes, allowed = [*shapes, [2] * 3, [1] * 3], "two pairs, three pairs or three singles"
        for each in sheets:
            if [len(self.members[int(side)]) for side in each.sheet.teams] not in shapes:
                yield (
                    f"The sheet at {each.first_row} has {self.names.listed(each.sheet.teams)} for "
                    f"{each}, but a table seats {allowed}. Check its names and its table number."
                )

    def _placed_twice(
        self, sheets: Sequence[ListedSheet], unseated: Sequence[Unseated]
    ) -> Iterator[str]:
        places = {(side, 1): each.first_row for each in sheets for side in each.sheet.teams}
        places |= {(each.team, 0): each.row for each in unseated}
        rows = defaultdict(list)
        for (side, _), row in places.items():
            for person in self.members[int(side)]:
                rows[person].append(row)
        for person, found in rows.items():
            if len(found) > 1:
                yield (
                    f"{self.names(person)} has two places in game {sheets[0].game}. "
                    f"See {rows_named(list(dict.fromkeys(found)))}."
                )
