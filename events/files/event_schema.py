"""What an event file holds. A field that format 1 lacked needs a default."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Annotated, Literal, Self, TypeVar
from uuid import UUID

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, model_validator

from events.files.sheets import MOST_SEATS
from events.models import (
    Certified,
    Confirmation,
    EntryMode,
    Movement,
    OddTeamRule,
    Paper,
    Partners,
    Ranking,
    Status,
)
from events.models.event import MOST_GAMES, new_sheet_mark
from events.models.ruling import MEDALS_STAND
from events.models.team import HIGHEST_NUMBER, MOST_TEAMS, NAME_LENGTH
from reading.sheet_code import SheetCode
from scoring.prizes import Kind as PrizeKind
from scoring.ranking import TIE_BREAKS, Medal, Separator
from scoring.records import Outcome

EARLIEST, LATEST = datetime(1901, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)

Item = TypeVar("Item")
Many = Annotated[list[Item], Field(fail_fast=True)]  # a junk list could hold millions of errors
Text = Annotated[str, Field(pattern=r"^[^\x00]*$")]
Name = Annotated[Text, Field(max_length=NAME_LENGTH)]
Player = Annotated[Name, Field(min_length=1)]
Who = Annotated[Text, Field(max_length=150)]
Number = Annotated[int, Field(ge=1, le=2 * HIGHEST_NUMBER)]
Small = Annotated[int, Field(ge=0, le=32_767)]
Figure = Annotated[int, Field(gt=-(2**31), lt=2**31)]
Total = Annotated[int, Field(gt=-(2**63), lt=2**63)]
Moment = Annotated[AwareDatetime, Field(gt=EARLIEST, lt=LATEST)]
PictureKey = Annotated[str, Field(pattern=r"^[0-9a-f]{24}$")]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Winner(Part):
    team: Number
    player: Literal[0, 1, 2]
    feat: Text


class Prize(Part):
    number: Number
    kind: PrizeKind
    name: Player
    line: Text
    given: Many[Winner]


class PrizeResult(Part):
    number: Number
    name: Player
    about: Text
    winners: Many[Winner]
    note: Text


class Settings(Part):
    name: Text
    date: date
    place: Text
    game_count: Small
    has_final: bool
    movement: Movement
    odd: OddTeamRule
    seed: int
    skipped_tables: Many[Number]
    ranking: Ranking
    tie_breaks: Many[str]
    scale_stopped: bool
    phone_entry: bool
    unlisted: bool
    practice: bool
    paper: Paper
    signer: Text
    signer_title: Text
    announcement: Text
    game_minutes: Small
    clock_ends: Moment | None
    clock_seconds_left: Annotated[Figure, Field(ge=0)] | None
    standings_hidden: bool
    medals_revealed: Annotated[int, Field(ge=0, le=3)]
    final: bool  # whether the event is finalised
    removed_lines: dict[Text, Text] = {}
    prizes: Many[Prize] = []
    prizes_revealed: Small = 0
    qualifier_count: Small = 0
    alternate_count: Small = 2
    qualify_for: Text = ""
    sheet_mark: str = Field(default_factory=new_sheet_mark, pattern=r"^[0-9A-Z]{6}$")
    entry: EntryMode = EntryMode.BOXES
    at_home: bool = False
    partners: Partners = Partners.FIXED

    @model_validator(mode="after")
    def _known_tie_breaks(self) -> Self:
        if not set(self.tie_breaks) <= set(TIE_BREAKS):
            raise ValueError("a tie-break is not known")
        return self


class Person(Part):
    """Never a phone number or an email address."""

    key: UUID
    name: Player


class Substitution(Part):
    position: Literal[1, 2]
    replaced: Player
    certified: Certified
    replaced_person: UUID | None = None
    first_game: Small = 1


class WaitingPlayer(Part):
    name: Player
    person: UUID | None
    asked_for: Name


class Side(Part):
    """Two people of a club night, by the numbers of their teams of one."""

    number: Number
    member_1: Number
    member_2: Number


class Team(Part):
    number: Number
    name: Name
    player_1: Player
    player_2: Name
    fixed_table: Number | None
    checked_in: bool
    withdrawn: bool
    stand_in: bool
    substitutions: Many[Substitution]
    person_1: UUID | None = None
    person_2: UUID | None = None


class Entry(Part):
    round: Annotated[int, Field(ge=1, le=100)] | None
    team: Text
    boxes: dict[Text, Figure]


class Written(Part):
    teams: Annotated[
        list[Annotated[str, Field(pattern=r"^[1-9][0-9]{0,5}$")]], Field(max_length=MOST_SEATS)
    ]
    entries: Many[Entry]
    forfeits: Many[Text]
    stopped: bool

    @model_validator(mode="after")
    def _only_its_own_teams(self) -> Self:
        _once_each("team", self.teams)
        if not {*self.forfeits, *(entry.team for entry in self.entries)} <= set(self.teams):
            raise ValueError("a team that is not on the sheet has scores")
        return self


class Revision(Part):
    number: Number
    written: Written
    confirmation: Confirmation
    entered_by_team: Number | None
    overruled: Many[Text]
    at: Moment
    who: Who
    why: Text
    disputed_by: Who = ""
    complaint: Text = ""
    displaced: Number | None = None
    pictures: Many[PictureKey] = []


class Picture(Part):
    """One that a sheet's history names. Its image is not in the file."""

    key: PictureKey
    name: Annotated[Text, Field(max_length=120)]
    who: Who
    at: Moment
    state: Literal["kept", "deleted"]
    code_text: Annotated[Text, Field(max_length=60)]

    @model_validator(mode="after")
    def _has_a_sheets_code(self) -> Self:
        if SheetCode.parse(self.code_text) is None:
            raise ValueError("a picture is not of a scoresheet")
        return self


class Table(Part):
    number: Number
    plays_for: Literal["", "gold", "bronze"]
    teams: Annotated[Many[Number], Field(min_length=2, max_length=MOST_SEATS)]  # in seat order
    # Kept, so that a later release whose checker is stricter still gives the same standings.
    status: Status
    revisions: Many[Revision]  # the last is the current one

    @model_validator(mode="after")
    def _sheet_matches_the_seats(self) -> Self:
        _once_each("revision", (revision.number for revision in self.revisions))
        self.revisions.sort(key=lambda revision: revision.number)
        written = self.revisions[-1].written if self.revisions else None
        scored = written and (written.entries or written.forfeits)
        if written and scored and set(written.teams) != set(map(str, self.teams)):
            raise ValueError("the sheet is for other teams than those seated")
        return self


class Game(Part):
    number: Annotated[int, Field(ge=1, le=MOST_GAMES + 1)]
    tables: Many[Table]
    byes: Many[Number]
    called: bool = False

    @property
    def teams(self) -> list[int]:
        return [*self.byes, *(team for table in self.tables for team in table.teams)]

    @model_validator(mode="after")
    def _one_place_each(self) -> Self:
        _once_each("table", (table.number for table in self.tables))
        _once_each("team", self.teams)
        return self


class Ruling(Part):
    reason: Text
    team: Number | None
    game: Small | None
    points: Figure
    order: Many[Number]
    keeps_medals: bool = False
    revoked: bool
    at: Moment
    who: Who

    @model_validator(mode="after")
    def _marked_by_its_words_in_format_1(self) -> Self:
        if "keeps_medals" not in self.model_fields_set:
            self.keeps_medals = self.team is None and self.reason.startswith(MEDALS_STAND)
        return self


class Placing(Part):
    team: Number
    place: Number
    earns: Medal | None
    shared: bool
    ahead_on: Separator | None
    points: Total
    wins: Small
    ties: Small
    losses: Small
    spread: Total
    best_game: Total
    games: Many[tuple[Small, Total, Outcome]]


class Award(Part):
    medals: Many[tuple[Number, Medal]]
    prizes: Many[PrizeResult] = []
    standings: Many[Placing] | None = None
    amends: bool
    revealed: bool = False
    taken_back: bool
    at: Moment


class LogEntry(Part):
    at: Moment
    who: Who
    what: Text
    why: Text


class WholeEvent(Part):
    slug: Text
    settings: Settings
    rules: Text  # a whole rule file
    earlier_rules: Many[Text] = []
    teams: Annotated[Many[Team], Field(max_length=MOST_TEAMS + 1)]
    games: Many[Game]
    rulings: Many[Ruling]
    awards: Many[Award]
    log: Many[LogEntry]
    pictures: Many[Picture] = []
    logo: Text | None  # a PNG in Base64
    people: Many[Person] = []
    sides: Many[Side] = []
    waiting: Annotated[Many[WaitingPlayer], Field(max_length=2 * MOST_TEAMS)] = []

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        entered = [team.number for team in self.teams]
        sides = {side.number for side in self.sides}
        _once_each("team", [*entered, *(side.number for side in self.sides)])
        _once_each("game", (game.number for game in self.games))
        _once_each("picture", (picture.key for picture in self.pictures))
        _once_each("prize", (prize.number for prize in self.settings.prizes))
        named = {team for game in self.games for team in game.teams} - sides
        named |= {ruling.team for ruling in self.rulings if ruling.team}
        if strangers := named - set(entered):
            raise ValueError(f"team {min(strangers)} has a seat or a ruling, but is not listed")
        last = self.settings.game_count + self.settings.has_final
        if any(game.number > last for game in self.games):
            raise ValueError("more games are seated than the event has")
        if self.settings.final and all(award.taken_back for award in self.awards):
            raise ValueError("the event is finalised, but has no medals")
        return self

    @model_validator(mode="after")
    def _names_its_people(self) -> Self:
        _once_each("person", (person.key for person in self.people))
        named = {key for team in self.teams for key in (team.person_1, team.person_2)}
        named |= {swap.replaced_person for team in self.teams for swap in team.substitutions}
        named |= {player.person for player in self.waiting}
        if named - {None} != {person.key for person in self.people}:
            raise ValueError("the people listed are not those who play")
        playing = [team for team in self.teams if not (team.withdrawn and team.player_2)]
        _once_each("person", filter(None, (k for t in playing for k in (t.person_1, t.person_2))))
        return self

    @model_validator(mode="after")
    def _seats_teams_or_people(self) -> Self:
        if self.settings.partners == Partners.FIXED:
            if self.sides or not all(team.player_2 for team in self.teams):
                raise ValueError("a fixed team needs exactly two players")
            return self
        if self.waiting or any(
            team.player_2 or team.person_2 or team.substitutions or team.stand_in
            for team in self.teams
        ):
            raise ValueError("a club night has people, not teams")
        entered = {team.number for team in self.teams if team.person_1}
        members = {side.number: {side.member_1, side.member_2} for side in self.sides}
        if len(entered) < len(self.teams) or any(len(m & entered) < 2 for m in members.values()):
            raise ValueError("a player or a side names nobody")
        for game in self.games:
            if not entered.issuperset(game.byes):
                raise ValueError("a side sits out")
            _once_each("player", (one for team in game.teams for one in members.get(team, [team])))
        return self


def _once_each(noun: str, keys: Iterable[object]) -> None:
    for key, count in Counter(keys).most_common(1):
        if count > 1:
            raise ValueError(f"{noun} {key} is there twice")
