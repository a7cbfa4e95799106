"""What the coordinator should know about a club night's seating."""

from collections import Counter
from collections.abc import Iterator, Mapping

from events.models import Draw, Event, Game, OddTeamRule
from events.pairing.field import Seating
from events.pairing.partners import Night, NightSeating, repeated_partners
from events.services.club_nights.draws import (
    FEWEST_PEOPLE,
    night_for,
    options_digest,
    results_digest,
)
from events.services.club_nights.sides import people_seated, table_by_person
from events.services.standings.results import members_of_sides
from events.wording import counted, listed


class NightReview:
    def __init__(self, game: Game, stored: Seating) -> None:
        self.game, self.event = game, game.event
        self.night = night_for(self.event, game.number)
        self.seating = people_seated(stored, members_of_sides(self.event))
        self.names = dict(self.event.teams.values_list("number", "player_1"))
        self.draw = None if game.published else Draw.objects.filter(game=game).first()

    @property
    def unfit(self) -> str:
        """Why the preview must be drawn again, if it must."""
        if self.game.published:
            return ""
        seated = {*self.seating.sitting_out, *table_by_person(self.seating)}
        here = set(self.night.people)
        moves = {"left": seated - here, "arrived": here - seated}
        if changes := [f"{self._named(who)} {did}" for did, who in moves.items() if who]:
            return f"{listed(changes)} after this seating was drawn."
        if self.draw and self.draw.options != options_digest(self.event, self.night):
            return "The seating options or the fixed tables have changed."
        return ""

    @property
    def results_changed(self) -> bool:
        return bool(self.draw and self.draw.results != results_digest(self.night))

    def warnings(self) -> Iterator[str]:
        if again := repeated_partners(self.night, self.seating):
            pairs = listed(" & ".join(self.names[person] for person in pair) for pair in again)
            is_as_drawn = self.draw and self.draw.rematches == len(again)
            is_current = not (self.unfit or self.results_changed)
            why = " The draw found no way to avoid it." if is_as_drawn and is_current else ""
            yield f"Partners for a second time tonight: {pairs}.{why}"
        yield from _fixed_tables(self.night, self.seating, self.names)
        here = Counter(self.names[person] for person in self.night.people)
        if shared := [name for name, count in here.items() if count > 1]:
            yield (
                f"More than one person here is called {listed(shared)}, so they cannot tell whose "
                "seat is whose. Add an initial to a name, from Who came."
            )

    def _named(self, people: set[int]) -> str:
        return listed(self.names[person] for person in sorted(people))


def table_plan(event: Event, people: int) -> str:
    """Such as "2 tables of four and one of three pairs". Empty if they are too few to play."""
    if people < FEWEST_PEOPLE:
        return ""
    threes = bool(event.rules.decks.three_teams)
    resting = 0 if not why_some_sit_out(event, people) else 1 if threes else people % 4
    singles = (people - resting) % 2
    pairs = (people - resting - 3 * singles) % 4 // 2
    fours = (people - resting - 3 * singles - 6 * pairs) // 4
    parts = {
        f"{counted(fours, 'table')} of four": fours,
        "a table of three pairs": pairs,
        "a table of three singles": singles,
        f"{resting} sitting out": resting,
    }
    return listed(part for part, count in parts.items() if count)


def why_some_sit_out(event: Event, people: int) -> str:
    """For a game of that many people. Empty if everyone plays."""
    if not event.rules.decks.three_teams and people % 4:
        return (
            f"The rules “{event.rules.name}” have no table of three teams, "
            "so those left over from the tables of four sit out in turn."
        )
    if people == 5:
        return "Five people cannot all be seated, so one sits out in turn."
    if event.odd == OddTeamRule.BYE and people % 2:
        return "The count is odd, so one person sits out in turn."
    return ""


def _fixed_tables(night: Night, seating: NightSeating, names: Mapping[int, str]) -> Iterator[str]:
    for person, table in table_by_person(seating).items():
        if (fixed := night.fixed.get(person, table)) != table:
            yield f"{names[person]} is meant to stay at table {fixed}, but sits at table {table}."
