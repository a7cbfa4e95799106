"""What a rule set can say. The keys here are the keys of a rule file."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rules.cards import Card, Natural
from rules.readings import Reading

FORMAT = 1
MOST_ROUNDS = 12
MOST_LINES = 30
# With the limits above, a game of seven-digit counts still fits a 64-bit total.
MOST_POINTS = 1_000_000_000

BookKind = Literal["clean", "dirty", "wild"]
# The things other than books that a line can count, which the checker and card counter understand.
Meaning = Literal["went-out", "red-threes-laid", "red-threes-caught", "black-threes-caught"]


def _one_line(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError("holds a character that cannot be printed")
    return text


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("cannot be blank")
    return text


Count = Annotated[int, Field(ge=0, le=100)]
Points = Annotated[int, Field(ge=0, le=10_000)]
Score = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
Text = Annotated[str, Field(max_length=500), AfterValidator(_one_line)]
Words = Annotated[str, Field(max_length=60), AfterValidator(_one_line)]
Name = Annotated[str, Field(max_length=80), AfterValidator(_one_line), AfterValidator(_not_blank)]
# One figure for the whole game, or one for each round; see `in_round`.
_EACH_ROUND = Field(min_length=1, max_length=MOST_ROUNDS)
CountByRound = Count | Annotated[list[Count], _EACH_ROUND]
PointsByRound = Points | Annotated[list[Points], _EACH_ROUND]
ScoreByRound = Score | Annotated[list[Score], _EACH_ROUND]


def in_round(figure: int | list[int], round_number: int) -> int:
    """A figure's value in one round. A short list's last value holds for the later rounds."""
    return figure if isinstance(figure, int) else figure[min(round_number, len(figure)) - 1]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Bonus(Section):
    """Extra points, given once, when a line's count reaches `at`."""

    at: Annotated[int, Field(ge=1, le=100)]
    points: Score


class Line(Section):
    """One scoring item: a box on the sheet that holds a count."""

    label: Annotated[Words, AfterValidator(_not_blank)]
    also_called: Words = ""
    points: ScoreByRound
    kind: Literal["count", "yes-no"] = "count"
    max: Count | None = None
    one_team: bool = False
    book: BookKind | None = None
    rank: Natural | None = None  # a special book, such as sevens
    means: Meaning | None = None
    bonus: Bonus | None = None
    # When the condition fails, each count is worth `otherwise` in place of `points`.
    only_if: Literal["has-books", "went-out", "opened"] | None = None
    otherwise: Score = 0

    @property
    def limit(self) -> int | None:
        """The highest count that the rules allow in a round, if they set one."""
        return 1 if self.kind == "yes-no" and self.max != 0 else self.max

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

    def sizes(self, round_number: int) -> list[int]:
        """The cards in one player's hand, knee and foot."""
        return [in_round(size, round_number) for size in (self.hand, self.knee, self.foot)]


class OpeningStep(Section):
    """The opening meld for a team whose running score is at least `score`."""

    score: Score
    points: Points


class Opening(Section):
    points: PointsByRound  # with `by_score`, this holds below its lowest step
    by_score: Annotated[list[OpeningStep], Field(max_length=20)] = []
    serves_partner: bool = True


class Melds(Section):
    smallest: Annotated[int, Field(ge=2, le=7)] = 3
    book_size: Annotated[int, Field(ge=4, le=12)] = 7
    wilds: Literal["fewer-than-naturals", "up-to-naturals"]
    most_wilds: Count | None = None
    after_closing: Literal["bury", "bank", "nothing"] = "bury"
    second_book: bool = True
    book_cards_count: bool = True  # cards inside books count again as cards played
    buried_cards_count: bool = True

    def may_mix(self, naturals: int, wilds: int) -> bool:
        if self.most_wilds is not None and wilds > self.most_wilds:
            return False
        return wilds < naturals or (wilds == naturals and self.wilds == "up-to-naturals")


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
    partner_loses_cards: bool = True


class RuleSet(Section):
    format: Literal[1] = 1
    name: Name
    about: Text = ""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 4
    draw: Annotated[int, Field(ge=1, le=5)] = 2
    foot_waits_after_discard: bool = True
    readings: list[Reading] = []  # the points that the printed rule sheet leaves unclear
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

    def book_line(self, kind: BookKind, rank: Card | None = None) -> str | None:
        """The key of the line that scores such a book: its rank's own line, or the general one."""
        keys = [key for key, line in self.lines.items() if line.book == kind]
        matching = (
            key for wanted in (rank, None) for key in keys if self.lines[key].rank == wanted
        )
        return next(matching, None)
