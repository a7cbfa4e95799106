"""Who wins each prize. Only games that were played count, and the final does not.

On a club night the teams that win are people, and each is credited with what their sides did.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self

from rules.schema import RuleSet
from rules.words import counted, figure, listed
from scoring.ranking import Placing
from scoring.records import Record, Results
from scoring.sheet import Entry, Sheet
from scoring.totals import rounds_played, score_entry

Kind = Literal["high-round", "high-game", "most", "last-place", "by-hand"]

TITLES: dict[Kind, str] = {
    "high-round": "Highest round",
    "high-game": "Highest game",
    "last-place": "Last place",
}
BY_HAND = "Awarded by the coordinator."
MOST_SHEETS_NAMED = 4


class Winner(NamedTuple):
    team: int
    player: int = 0  # 1 or 2 for one of its players alone
    feat: str = ""  # "5,200 points in round 3 of game 2"


class Prize(NamedTuple):
    number: int  # stays the same when the prize is renamed
    kind: Kind
    name: str
    line: str = ""  # the key of the scoring line that "most" counts
    given: tuple[Winner, ...] = ()  # by hand; they take the place of any that the sheets show

    @property
    def needs_sheets(self) -> bool:
        return self.kind in ("high-round", "most")

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"given": [winner._asdict() for winner in self.given]}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{**stored, "given": tuple(Winner(**each) for each in stored["given"])})


class PrizeResult(NamedTuple):
    number: int
    name: str
    about: str  # what it is for, if its name does not say
    winners: tuple[Winner, ...]
    note: str = ""  # why nobody wins it, or that it was awarded by hand

    @property
    def holders(self) -> list[tuple[int, int]]:
        """Each winner's team and player. A corrected figure alone does not move a prize."""
        return sorted((winner.team, winner.player) for winner in self.winners)

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"winners": [winner._asdict() for winner in self.winners]}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{**stored, "winners": tuple(Winner(**each) for each in stored["winners"])})


class CountedSheet(NamedTuple):
    game: int
    table: int
    sheet: Sheet


class Play(NamedTuple):
    """What prizes are decided on."""

    rules: RuleSet
    results: Results
    placings: Sequence[Placing]
    sheets: Sequence[CountedSheet] = ()  # in order of play; only for a prize that `needs_sheets`

    @property
    def contenders(self) -> dict[int, Record]:
        """As for a medal, a team must have played and not withdrawn."""
        records = (placing.record for placing in self.placings)
        return {r.team: r for r in records if r.played and r.team not in self.results.withdrawn}


_Scored = tuple[int, Winner]  # the highest figure wins
_Outcome = tuple[tuple[Winner, ...], str]  # the winners, or why there are none


def title_of(rules: RuleSet, kind: Kind, line: str = "") -> str:
    """What a prize is for, and its name unless it is given another. Empty for one by hand."""
    if kind != "most" or line not in rules.lines:
        return TITLES.get(kind, "")
    if rules.lines[line].means == "went-out":
        return "Went out most often"
    label = rules.lines[line].label
    if rules.lines[line].kind == "yes-no":
        return f"{label}, most often"
    return f"Most {label[0].lower() + label[1:] if label[1:2].islower() else label}"


def decide(prize: Prize, play: Play) -> PrizeResult:
    """Teams that are level share the prize."""
    played = {placing.record.team for placing in play.placings if placing.record.played}
    if given := tuple(winner for winner in prize.given if winner.team in played):
        winners, note = given, "" if prize.kind == "by-hand" else BY_HAND
    else:
        winners, note = _by_the_sheets(prize, play)
    title = title_of(play.rules, prize.kind, prize.line)
    about = "" if title.casefold() == prize.name.casefold() else title
    return PrizeResult(prize.number, prize.name, about, winners, note)


def _by_the_sheets(prize: Prize, play: Play) -> _Outcome:
    if prize.kind == "by-hand":
        return (), "No winner has been named."
    if not play.contenders:
        return (), "No game counts towards it."
    if prize.kind == "high-round":
        return _high_round(play)
    if prize.kind == "most":
        return _most(play, prize.line)
    return _high_game(play) if prize.kind == "high-game" else _last_place(play)


def _high_round(play: Play) -> _Outcome:
    scored: list[_Scored] = []
    unknown = []
    for counted_sheet, team, entries in _sides(play):
        if entries[0].round is None and play.rules.rounds > 1:
            unknown.append(counted_sheet)
            continue
        for entry in entries:
            points = score_entry(play.rules, entry)
            when = f"round {entry.round or 1} of game {counted_sheet.game}"
            scored.append((points, Winner(team, feat=f"{counted(points, 'point')} in {when}")))
    return ((), _unknown(unknown, "game totals")) if unknown else (_best(scored), "")


def _high_game(play: Play) -> _Outcome:
    """Totals count as in the standings: scaled if the game was stopped, and with any ruling."""
    scaled = {
        (table.game, team): f", scaled up from {counted(table.rounds_played, 'round')}"
        for table in play.results.tables
        if table.rounds_played and table.rounds_played < play.results.rounds
        for team in play.results.members(table.totals)
    }

    def feat(team: int, game: int, points: int) -> str:
        return f"{counted(points, 'point')} in game {game}{scaled.get((game, team), '')}"

    return _best(
        (points, Winner(team, feat=feat(team, game, points)))
        for team, record in play.contenders.items()
        for game, points, outcome in record.games
        if outcome in ("won", "tied", "lost")
    ), ""


def _most(play: Play, line: str) -> _Outcome:
    if line not in play.rules.lines:
        return (), "It cannot be known, because the rules no longer have its scoring line."
    counts: Counter[int] = Counter()
    unknown = []
    for counted_sheet, team, entries in _sides(play):
        counts[team] += sum(entry.boxes.get(line, 0) for entry in entries)
        if any(entry.is_total_only for entry in entries):
            unknown.append(counted_sheet)
    if unknown:
        return (), _unknown(unknown, "totals")
    is_tick = play.rules.lines[line].kind == "yes-no"
    winners = _best(
        (count, Winner(team, feat=counted(count, "time") if is_tick else f"{figure(count)} in all"))
        for team, count in counts.items()
        if count > 0
    )
    return winners, "" if winners else "Nobody had any."


def _last_place(play: Play) -> _Outcome:
    """A bye or a walkover is not a missed game: the team was there, and scored its average."""
    contenders = play.contenders
    games = {table.game for table in play.results.tables if table.played}
    winners = _best(
        (place, Winner(record.team, feat=counted(record.points, "point")))
        for place, record, *_ in play.placings
        if record.team in contenders
        and games <= {score.game for score in record.games if score.outcome != "no-show"}
    )
    everyone = "Everyone" if play.results.sides else "Every team"
    return winners, "" if winners else f"{everyone} missed a game."


def _sides(play: Play) -> Iterator[tuple[CountedSheet, int, list[Entry]]]:
    """Each contender's rounds on each played sheet or, where it has none, its game total."""
    contenders = play.contenders
    for each in play.sheets:
        if not (last_round := rounds_played(play.rules, each.sheet)):
            continue
        for team in each.sheet.playing:
            entries = [entry for entry in each.sheet.entries if entry.team == team]
            rounds = [entry for entry in entries if entry.round and entry.round <= last_round]
            for member in play.results.members([int(team)]):
                if member in contenders:
                    yield each, member, rounds or entries


def _best(scored: Iterable[_Scored]) -> tuple[Winner, ...]:
    """A team that made the best figure twice wins once, for the first."""
    everyone = list(scored)
    top = max((points for points, _ in everyone), default=None)
    firsts = {winner.team: winner for points, winner in reversed(everyone) if points == top}
    return tuple(sorted(firsts.values()))


def _unknown(sheets: Iterable[CountedSheet], came_as: str) -> str:
    tables = list(dict.fromkeys(f"table {each.table} of game {each.game}" for each in sheets))
    which = f": {listed(tables)}" if len(tables) <= MOST_SHEETS_NAMED else ""
    return f"It cannot be known, because {counted(len(tables), 'sheet')} came as {came_as}{which}."
