"""Whether each ruling still does what it says. That follows from the results, so none is stored."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from events.models import Award, Event, Ruling
from events.services.medals.awards import Medals
from events.services.scoresheets.names import Names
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

    def judge(ruling: Ruling, later: list[Ruling]) -> JudgedRuling:
        if ruling.revoked:
            return JudgedRuling(ruling, RulingState.TAKEN_BACK)
        if ruling.order and not _ties_settled_by(ruling, placings):
            return JudgedRuling(ruling, RulingState.LAPSED, "that tie no longer exists")
        if _is_replaced(ruling, later, placings):
            return JudgedRuling(ruling, RulingState.SUPERSEDED, "a later ruling took its place")
        if ruling.keeps_medals and (why := _why_medals_no_longer_stand(event, placings, award)):
            return JudgedRuling(ruling, RulingState.SUPERSEDED, why)
        if why := _why_points_do_not_count(ruling, event, results, placings):
            return JudgedRuling(ruling, RulingState.WITHOUT_EFFECT, why)
        return JudgedRuling(ruling, RulingState.IN_FORCE)

    return [judge(ruling, rulings[index + 1 :]) for index, ruling in enumerate(rulings)]


def _is_replaced(ruling: Ruling, later: list[Ruling], placings: Sequence[Placing]) -> bool:
    if not ruling.order:
        return ruling.keeps_medals and any(other.keeps_medals for other in later)
    orders = [set(other.order) for other in later if not other.revoked]
    return all(any(tie <= order for order in orders) for tie in _ties_settled_by(ruling, placings))


def _why_medals_no_longer_stand(
    event: Event, placings: Sequence[Placing], award: Award | None
) -> str:
    """Empty until the results of a team that has or earns a medal change again."""
    if award is None:
        return "the medals were taken back"
    held = dict(award.medals)
    if held == _earned(placings):
        return "the medals now follow the results"
    if event.finalised:
        return ""

    def medallists_results(among: Sequence[Placing]) -> object:
        return for_storing(p for p in among if p.medal or p.record.team in held)

    then = stored_placings(award)
    unchanged = held != _earned(then) and medallists_results(then) == medallists_results(placings)
    return "" if unchanged else "the results changed again"


def _earned(placings: Sequence[Placing]) -> Medals:
    return {placing.record.team: placing.medal for placing in placings if placing.medal}


def _ties_settled_by(ruling: Ruling, placings: Sequence[Placing]) -> list[set[int]]:
    """The groups of level teams that have been put in order, and that the ruling covers."""
    ties: list[set[int]] = []
    tie: set[int] = set()
    for placing in placings:
        if placing.ahead_on == "play-off":
            tie.add(placing.record.team)
        elif tie:
            ties.append(tie | {placing.record.team})
            tie = set()
    return [tie for tie in ties if tie <= set(ruling.order)]


def _why_points_do_not_count(
    ruling: Ruling, event: Event, results: Results, placings: Sequence[Placing]
) -> str:
    """Empty if the ruling's points do count, or if it has none."""
    if not (ruling.points and ruling.team and ruling.game):
        return ""
    team, game = ruling.team.number, ruling.game
    in_final = any(table.game == game for table in results.finals)
    if in_final and (final := final_scores(results).get(team)):
        return "" if final.played else "that table of the final was not played"
    scores = next((placing.record.games for placing in placings if placing.record.team == team), [])
    outcome = next((score.outcome for score in scores if score.game == game), None)
    who = Names([ruling.team])(team)
    if outcome is None:
        return f"no result of {who} counts in game {game}{' yet' * (not event.finalised)}"
    return f"{who} was a no-show in game {game}" if outcome == "no-show" else ""
