"""The standings, derived from the sheets, with the teams' names and the medals awarded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from events.models import Award, Event
from events.services.common.versions import kept_by_version
from events.services.medals.awards import AwardHistory, award_history
from events.services.medals.ruling_states import JudgedRuling, judge_rulings
from events.services.standings.results import Missing, Names, read_results
from events.services.standings.stored_standings import stored_placings
from events.wording import counted, figure, listed, numbered, ordinal
from scoring.ranking import (
    Criterion,
    FinalScore,
    Medal,
    Placing,
    Separator,
    final_scores,
    rank_open_and_finalised,
)
from scoring.ranking_1_0 import rank_as_1_0
from scoring.records import GameScore, Outcome, Record, Results

SEPARATORS: dict[Separator, str] = {
    "points": "points",
    "wins": "wins",
    "head-to-head": "head-to-head",
    "spread": "spread",
    "best-game": "best game",
    "play-off": "a play-off or ruling",
    "final": "the final",
}


class Standing(NamedTuple):
    place: int
    team: int
    name: str
    players: tuple[str, ...]  # one name on a club night
    record: Record
    withdrawn: bool
    shared: bool
    tie_break: str  # "Level with team 5 on points; ahead on spread", or nothing
    earns: Medal | None  # what finalising would give it now
    medal: Medal | None  # what it was awarded
    final: FinalScore | None = None
    finalised: bool = False  # whether the event is finalised

    @property
    def title(self) -> str:
        return self.name or " & ".join(self.players)

    @property
    def goes_by_names(self) -> bool:
        return len(self.players) == 1

    @property
    def played(self) -> bool:
        return self.record.played or bool(self.final and self.final.played)

    @property
    def placed(self) -> bool:
        """Whether to show the place. A team with no result, or only no-shows, has a dash."""
        scored = any(score.outcome != "no-show" for score in self.record.games)
        return scored or self.played or bool(self.finalised and self.medal)

    @property
    def place_text(self) -> str:
        """3, =2 or a dash: the same on every screen and on paper."""
        return f"{'=' * self.shared}{self.place}" if self.placed else "–"

    @property
    def wins_text(self) -> str:
        """0, ½, 1 or 1½: a tie is half a win."""
        whole, half = divmod(2 * self.record.wins + self.record.ties, 2)
        return f"{whole or ''}½" if half else str(whole)

    @property
    def record_text(self) -> str:
        """won 2, tied 1, lost 0"""
        record = self.record
        tied = f"tied {record.ties}, " if record.ties else ""
        return f"won {record.wins}, {tied}lost {record.losses}"

    def by_game(self, games: range) -> list[GameScore | None]:
        """The team's score in each of `games`. None if it missed one, or the sheet is still out."""
        scores = {score.game: score for score in self.record.games}
        return list(map(scores.get, games))

    @property
    def ruled_points(self) -> int:
        """What rulings on the whole event add to the games' totals."""
        return self.record.points - sum([score.points for score in self.record.games])

    @property
    def final_outcome(self) -> Outcome | None:
        if self.final is None:
            return None
        _, points, against = self.final
        if points is None or against is None:
            return "no-show" if points is None else "walkover"
        return "won" if points > against else "lost" if points < against else "tied"

    @property
    def final_points(self) -> int | None:
        """The team's total in the final, if it played one."""
        return self.final.points if self.final and self.final.played else None

    @property
    def final_score(self) -> str:
        """Such as "Won the final 15,000 to 10,000". Empty for a team that was not in it."""
        if self.final is None:
            return ""
        for_gold, points, against = self.final
        game = "the final" if for_gold else "the game for bronze"
        if points is None:
            return f"No-show in {game}"
        if against is None:
            return f"Won {game}: its opponent was a no-show"
        return f"{self.final_outcome} {game} {figure(points)} to {figure(against)}".capitalize()

    @property
    def medal_note(self) -> str:
        """Why the team's medal is not what its results suggest. Empty until finalised."""
        if not self.finalised:
            return ""
        if self.medal != self.earns:
            has = f"Keeps the {self.medal}" if self.medal else "Has no medal"
            return (
                f"{has}: a correction put it {ordinal(self.place)}, "
                "but the coordinator ruled that the medals stand"
            )
        if not (self.played or self.medal or self.withdrawn):
            return "Played no game, so wins no medal"
        return ""

    @property
    def notes(self) -> list[str]:
        """The sentences that explain the team's place and medal, without full stops."""
        ruled = self.ruled_points
        ruling = f"Includes {'+' * (ruled > 0)}{counted(ruled, 'point')} by ruling" if ruled else ""
        if self.withdrawn:
            return list(filter(None, ["Withdrawn", ruling, self.medal_note]))
        missed = [score.game for score in self.record.games if score.outcome == "no-show"]
        no_show = f"No-show in {numbered('game', missed)}" if missed else ""
        notes = [self.final_score, self.tie_break, no_show, ruling, self.medal_note]
        return list(filter(None, notes))


@dataclass(frozen=True)
class Standings:
    rows: list[Standing]
    # As finalising would list them, with teams that played no game last. Medals go by these.
    finalised_rows: list[Standing]
    finalised_placings: list[Placing]
    missing: list[Missing]
    judged_rulings: list[JudgedRuling]
    history: AwardHistory
    results: Results

    @property
    def award(self) -> Award | None:
        """The medals in force, in a finalised event or one reopened for a correction."""
        return self.history.latest

    @property
    def started(self) -> bool:
        """Whether any team has a place. A no-show marked before play gives nobody one."""
        return any(row.placed for row in self.rows)

    @cached_property
    def games_so_far(self) -> range:
        """From game 1 to the latest in which any team has a score. The final is not among them."""
        latest = (row.record.games[-1].game for row in self.rows if row.record.games)
        return range(1, max(latest, default=0) + 1)

    @property
    def listed_rulings(self) -> list[JudgedRuling]:
        """The rulings that were not taken back. Players see these, in force or not."""
        return [each for each in self.judged_rulings if not each.ruling.revoked]

    @property
    def rulings(self) -> list[str]:
        return list(map(str, self.listed_rulings))

    def rulings_of(self, team: int) -> list[str]:
        """The rulings that name the team, or that kept a medal with it or from it."""
        moved = any(row.team == team and row.medal != row.earns for row in self.rows)
        return [
            str(each)
            for each in self.listed_rulings
            if each.ruling.names(team) or (moved and each.ruling.keeps_medals and each.in_force)
        ]

    @property
    def medals_stand(self) -> bool:
        """Whether a ruling keeps the medals where they are, against the corrected results."""
        return any(each.in_force and each.ruling.keeps_medals for each in self.judged_rulings)


@kept_by_version
def standings_of(event: Event) -> Standings:
    return compute_standings(event)


def compute_standings(event: Event) -> Standings:
    """Never cached: for use inside a change, where the version is not yet the new one."""
    results, missing, teams = read_results(event)
    history, criteria = award_history(event), event.criteria
    if event.finalised and history.latest:
        # Release 1.0 stored no standings, but the sheets are locked, so its ranking gives them.
        now = finalised = stored_placings(history.latest) or rank_as_1_0(results, criteria)
    else:
        now, finalised = rank_open_and_finalised(results, criteria)
    earned = {placing.record.team: placing.medal for placing in finalised}
    awarded, finals = history.medals, final_scores(results)

    def named(placings: Sequence[Placing]) -> list[Standing]:
        tie_breaks = _tie_breaks(placings, criteria[0], teams)
        return [
            Standing(
                placing.place,
                team,
                *teams[team],
                placing.record,
                team in results.withdrawn,
                placing.shared,
                tie_breaks.get(team, ""),
                earned[team],
                awarded.get(team),
                finals.get(team),
                event.finalised,
            )
            for placing in placings
            if (team := placing.record.team) in teams
        ]

    rows = named(now)
    finalised_rows = rows if finalised is now else named(finalised)
    rulings = judge_rulings(event, results, finalised, history.latest)
    return Standings(rows, finalised_rows, finalised, missing, rulings, history, results)


def _tie_breaks(placings: Sequence[Placing], first: Criterion, names: Names) -> Mapping[int, str]:
    """By team: what put it above the next place, if the first criterion did not."""
    first_at = {placing.place: placing.record.team for placing in reversed(placings)}
    below = dict(pairwise(sorted(first_at)))

    def called(team: int) -> str:
        _, players = names.get(team, ("", ()))
        return players[0] if len(players) == 1 else f"team {team}"

    return {
        placing.record.team: f"Level with {called(first_at[below[placing.place]])} on "
        f"{SEPARATORS[first]}; ahead on {SEPARATORS[placing.ahead_on]}"
        for placing in placings
        if placing.ahead_on
        and placing.ahead_on not in ("final", first)
        and placing.record.games
        and placing.place in below
    }


def ranking_order(event: Event) -> str:
    """Such as "points, then by wins, head-to-head, spread and best game, in that order"."""
    first, *others = (SEPARATORS[criterion] for criterion in event.criteria)
    return f"{first}, then by {listed(others)}, in that order"


def is_secret(event: Event, standings: Standings) -> bool:
    """Whether the hall may not see the standings: before the ceremony, or while reopened."""
    return event.standings_hidden or (standings.award is not None and not event.finalised)
