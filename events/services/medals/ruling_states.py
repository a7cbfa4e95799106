"""Whether each ruling still does what it says. That follows from the results, so none is stored."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from events.models import Award, Event, Ruling
from events.services.standings.stored_standings import for_storing, stored_placings
from scoring.ranking import Placing, final_scores
from scoring.records import Results


class RulingState(StrEnum):
    IN_FORCE = "in force"
    SUPERSEDED = "superseded"
    LAPSED = "lapsed"
    WITHOUT_EFFECT = "without effect"
    TAKEN_BACK = "taken back"


class JudgedRuling(NamedTuple):
    ruling: Ruling
    state: RulingState
    why: str = ""  # for one that is superseded, lapsed or without effect

    @property
    def in_force(self) -> bool:
        return self.state == RulingState.IN_FORCE

    def __str__(self) -> str:
        if self.why:
            return f"{self.state.capitalize()}, because {self.why}: “{self.ruling}”"
        return str(self.ruling)


def judge_rulings(
    event: Event, results: Results, placings: Sequence[Placing], award: Award | None
) -> list[JudgedRuling]:
    """Oldest first. `placings` are those of the finalised event, or those that it would have."""
    rulings = list(event.rulings.prefetch_related("team"))
    judged = []
    for index, ruling in enumerate(rulings):
        if ruling.revoked:
            judged.append(JudgedRuling(ruling, RulingState.TAKEN_BACK))
        elif ruling.keeps_medals:
            judged.append(_kept_medals(ruling, rulings[index + 1 :], event, placings, award))
        elif ruling.order:
            judged.append(_settled_tie(ruling, rulings[index + 1 :], placings))
        elif why := _why_points_do_not_count(ruling, event, results, placings):
            judged.append(JudgedRuling(ruling, RulingState.WITHOUT_EFFECT, why))
        else:
            judged.append(JudgedRuling(ruling, RulingState.IN_FORCE))
    return judged


def _kept_medals(
    ruling: Ruling,
    later: list[Ruling],
    event: Event,
    placings: Sequence[Placing],
    award: Award | None,
) -> JudgedRuling:
    """It holds until the results of a team that has or earns a medal change again."""
    if any(other.keeps_medals for other in later):
        return JudgedRuling(ruling, RulingState.SUPERSEDED, "a later ruling took its place")
    if award is None:
        return JudgedRuling(ruling, RulingState.SUPERSEDED, "the medals were taken back")
    held = dict(award.medals)

    def concerned(among: Sequence[Placing]) -> object:
        return for_storing(p for p in among if p.medal or p.record.team in held)

    if held == {placing.record.team: placing.medal for placing in placings if placing.medal}:
        return JudgedRuling(ruling, RulingState.SUPERSEDED, "the medals now follow the results")
    if event.finalised or (
        _were_kept(award) and concerned(stored_placings(award)) == concerned(placings)
    ):
        return JudgedRuling(ruling, RulingState.IN_FORCE)
    return JudgedRuling(ruling, RulingState.SUPERSEDED, "the results changed again")


def _were_kept(award: Award) -> bool:
    earned = {placing.record.team: placing.medal for placing in stored_placings(award)}
    return dict(award.medals) != {team: medal for team, medal in earned.items() if medal}


def _settled_tie(ruling: Ruling, later: list[Ruling], placings: Sequence[Placing]) -> JudgedRuling:
    ties = [tie for tie in _ties_settled(placings) if tie <= set(ruling.order)]
    if not ties:
        return JudgedRuling(ruling, RulingState.LAPSED, "that tie no longer exists")
    orders = [set(other.order) for other in later if not other.revoked]
    if all(any(tie <= order for order in orders) for tie in ties):
        return JudgedRuling(ruling, RulingState.SUPERSEDED, "a later ruling took its place")
    return JudgedRuling(ruling, RulingState.IN_FORCE)


def _ties_settled(placings: Sequence[Placing]) -> list[set[int]]:
    """The groups of level teams that a play-off or ruling put in order."""
    ties: list[set[int]] = []
    tie: set[int] = set()
    for placing in placings:
        if placing.ahead_on == "play-off":
            tie.add(placing.record.team)
        elif tie:
            ties.append(tie | {placing.record.team})
            tie = set()
    return ties


def _why_points_do_not_count(
    ruling: Ruling, event: Event, results: Results, placings: Sequence[Placing]
) -> str:
    """Nothing, if they do count or the ruling has none."""
    if not (ruling.points and ruling.team and ruling.game):
        return ""
    team, game = ruling.team.number, ruling.game
    in_final = any(table.game == game for table in results.finals)
    if in_final and (final := final_scores(results).get(team)):
        return "" if final.played else "that table of the final was not played"
    scores = next((placing.record.games for placing in placings if placing.record.team == team), [])
    outcome = next((score.outcome for score in scores if score.game == game), None)
    if outcome is None:
        return f"no result of team {team} counts in game {game}{' yet' * (not event.finalised)}"
    return f"team {team} was a no-show in game {game}" if outcome == "no-show" else ""
