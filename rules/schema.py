"""What a rule set can say. The keys here are the keys of a rule file."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.cards import Card, Natural

BookKind = Literal["clean", "dirty", "wild"]
# What a line counts, when the checker and the card counter must know.
Meaning = Literal["went-out", "red-threes-laid", "red-threes-caught", "black-threes-caught"]

Count = Annotated[int, Field(ge=0, le=100)]
Points = Annotated[int, Field(ge=0, le=10_000)]
Text = Annotated[str, Field(max_length=500)]
# One figure for the whole game, or one for each round; see `in_round`.
CountByRound = Count | Annotated[list[Count], Field(min_length=1)]
PointsByRound = Points | Annotated[list[Points], Field(min_length=1)]


def in_round(figure: int | list[int], round_number: int) -> int:
    """A figure's value in one round. A short list's last value holds for the later rounds."""
    return figure if isinstance(figure, int) else figure[min(round_number, len(figure)) - 1]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Bonus(Section):
    """Extra points, given once, when a line's count reaches `at`."""

    at: Annotated[int, Field(ge=1)]
    points: int


class Line(Section):
    """One scoring item: a box on the sheet that holds a count."""

    label: Annotated[str, Field(min_length=1, max_length=60)]
    also_called: Annotated[str, Field(max_length=60)] = ""
    points: int | Annotated[list[int], Field(min_length=1)]
    kind: Literal["count", "yes-no"] = "count"
    max: Count | None = None
    one_team: bool = False
    book: BookKind | None = None
    rank: Natural | None = None  # a special book, such as sevens
    means: Meaning | None = None
    bonus: Bonus | None = None
    # When the condition fails, each count is worth `otherwise` in place of `points`.
    only_if: Literal["has-books", "went-out", "opened"] | None = None
    otherwise: int = 0

    def points_in(self, round_number: int) -> int:
        return in_round(self.points, round_number)


class Decks(Section):
    two_teams: Annotated[int, Field(ge=1, le=20)]
    three_teams: Annotated[int, Field(ge=0, le=20)] = 0  # 0: no tables of three


class Deal(Section):
    hand: CountByRound
    foot: CountByRound
    knee: CountByRound = 0
    how: Text = ""
    turn_up_discard: bool = True


class OpeningStep(Section):
    """The opening meld for a team whose running score is at least `score`."""

    score: int
    points: Points


class Opening(Section):
    points: PointsByRound  # with `by_score`, this holds below its lowest step
    by_score: list[OpeningStep] = []
    serves_partner: bool = True


class Melds(Section):
    smallest: Annotated[int, Field(ge=2, le=7)] = 3
    book_size: Annotated[int, Field(ge=4, le=12)] = 7
    wilds: Literal["fewer-than-naturals", "up-to-naturals"]
    most_wilds: Count | None = None
    after_closing: Literal["bury", "bank", "nothing"] = "bury"
    second_book: bool = True
    book_cards_count: bool = True  # cards inside books count again as cards played


class Pile(Section):
    take: Annotated[int, Field(ge=1, le=100)] | Literal["all"]
    short_pile: bool = False  # a pile of fewer than `take` cards may be taken
    matching_naturals: Annotated[int, Field(ge=0, le=4)] = 2
    or_fits_meld: bool = False
    needs_opening: bool = False  # true: opened on an earlier turn; false: may open as it is taken
    black_three_blocks: bool = True


class GoingOut(Section):
    books: dict[BookKind, CountByRound]
    permission: Literal["required", "advised", "none"] = "none"
    last_card: Literal["either", "discarded", "melded"] = "either"


class RuleSet(Section):
    format: Literal[1] = 1
    name: Annotated[str, Field(min_length=1, max_length=80)]
    about: Text = ""
    rounds: Annotated[int, Field(ge=1, le=12)] = 4
    draw: Annotated[int, Field(ge=1, le=5)] = 2
    foot_waits_after_discard: bool = True
    decks: Decks
    deal: Deal
    opening: Opening
    melds: Melds
    pile: Pile
    going_out: GoingOut
    card_values: dict[Card, Points]  # all but the red three, which only lines score
    lines: dict[str, Line]  # in the order of the sheet

    def decks_for(self, teams: int) -> int:
        return self.decks.three_teams if teams > 2 else self.decks.two_teams

    def opening_meld(self, round_number: int, running_score: int = 0) -> int:
        reached = [step for step in self.opening.by_score if running_score >= step.score]
        if reached:
            return max(reached, key=lambda step: step.score).points
        return in_round(self.opening.points, round_number)

    def books_to_go_out(self, round_number: int) -> dict[BookKind, int]:
        needed = {kind: in_round(n, round_number) for kind, n in self.going_out.books.items()}
        return {kind: count for kind, count in needed.items() if count}

    def line_meaning(self, meaning: Meaning) -> str | None:
        """The key of the line that counts this, if the rules have one."""
        return next((key for key, line in self.lines.items() if line.means == meaning), None)
