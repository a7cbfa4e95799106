"""What importing a roster would do to an event. It changes nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from events.errors import Refusal
from events.files.encoding_choices import misreadings
from events.files.grid import quoted, refuse_faults, rows_named
from events.files.roster import Roster
from events.files.roster_names import name_key
from events.files.roster_notes import Settled
from events.files.roster_partners import NearMatch
from events.files.roster_statuses import STAND_IN, WITHDRAWN
from events.files.roster_teams import ListedTeam, pair_of
from events.models import Event, Team, WaitingPlayer
from events.near_names import is_near, near_between
from events.services.files.known_players import KnownPlayers, Place
from events.services.files.waiting_plan import WaitingPlan
from events.services.teams.waiting_players import require_fixed_teams
from events.wording import listed

MOST_UNREGISTERED_TOLD = 200


class Ticks(NamedTuple):
    """What the coordinator decided in the preview, by `ListedTeam.line`."""

    accepted: Set[int] = frozenset()  # near matches
    unticked: Set[int] = frozenset()


NO_TICKS = Ticks()


@dataclass
class RosterPlan:
    notes: list[str]
    waiting: WaitingPlan
    near: list[tuple[NearMatch, bool]]  # each on offer, and whether it is accepted
    new: list[ListedTeam] = field(default_factory=list)
    joining: dict[ListedTeam, list[WaitingPlayer | None]] = field(default_factory=dict)
    unticked: list[ListedTeam] = field(default_factory=list)
    known: list[tuple[ListedTeam, Team]] = field(default_factory=list)  # already in the event
    withdrawals: list[Team] = field(default_factory=list)
    respellings: list[tuple[ListedTeam, Team]] = field(default_factory=list)
    left_out: int = 0
    namesakes: set[str] = field(default_factory=set)  # new players who share a name with another

    @property
    def updates(self) -> int:
        teams = {*self.withdrawals, *(team for _, team in self.respellings)}
        return len(teams) + self.waiting.updates

    @property
    def changes_something(self) -> bool:
        return bool(self.new or self.waiting.new or self.updates)


class _Registered:
    """The event's teams, found by their two players."""

    def __init__(self, event: Event) -> None:
        everyone = Team.with_removed.filter(event=event).prefetch_related("substitutions")
        self.everyone = everyone
        self.by_number = {team.number: team for team in everyone if not team.removed}
        self._by_pair: dict[tuple[str, ...], list[Team]] = defaultdict(list)
        for team in everyone:
            for pair in _pairs(team):
                self._by_pair[pair].append(team)

    def matching(self, each: ListedTeam) -> list[Team]:
        """The teams with these players, even if they were imported with their accents misread."""
        pairs = [each.pair, *sorted(pair_of(*names) for names in misreadings(each.players))]
        return next(filter(None, map(self._by_pair.get, pairs)), [])


def plan_roster(event: Event, roster: Roster, ticks: Ticks = NO_TICKS) -> RosterPlan:
    """A team is known by its two players, and somebody with no partner by their name."""
    require_fixed_teams(event)
    registered, notes = _Registered(event), list(roster.notes)
    roster, near = _settle_near_matches(roster, registered, ticks, notes)
    accounted = {
        team for each in roster.teams + roster.not_playing for team in registered.matching(each)
    }
    players = KnownPlayers(event, registered.everyone, accounted)
    plan = RosterPlan(notes, WaitingPlan(players, notes), near)
    unmatched = _plan_known_teams(plan, roster, registered)
    for each in roster.waiting:
        plan.waiting.enter(each)
    for each in unmatched:
        _plan_new_team(plan, each, a_row_each=roster.a_row_each)
    _plan_not_playing(plan, roster, registered)
    for entries in (plan.new, plan.waiting.new):
        plan.unticked += (each for each in entries if each.line in ticks.unticked)
        entries[:] = (each for each in entries if each.line not in ticks.unticked)
    teams = registered.by_number.values()
    stand_ins = sum(each.status == STAND_IN for each in plan.new)
    if stand_ins and stand_ins + sum(team.stand_in for team in teams) > 1:
        raise Refusal("An event has only one stand-in team. Take the other out of the file.")
    for status in (WITHDRAWN, STAND_IN):
        if marked := [" & ".join(each.players) for each in plan.new if each.status == status]:
            notes.append(Settled(f"Marked as {status}, as the file says: {listed(marked)}."))
    if named := [f"{each.unregistered} ({each.rows[0]})" for each in plan.new if each.unregistered]:
        notes.append(
            "Named as a partner, with no row of their own, and entered all the same: "
            f"{listed(named, most=MOST_UNREGISTERED_TOLD)}. Check that they have registered."
        )
    _warn_of_shared_names(plan, event, teams)
    _warn_of_near_names(plan)
    return plan


def _settle_near_matches(
    roster: Roster, registered: _Registered, ticks: Ticks, notes: list[str]
) -> tuple[Roster, list[tuple[NearMatch, bool]]]:
    """A match is not offered again once the event has its team, in either spelling."""
    settled, offered = [], []
    for match in roster.near:
        if registered.matching(match.team):
            settled.append(match)
        elif typed := next(filter(registered.matching, match.as_typed), None):
            settled.append(match._replace(team=typed))
            notes.append(
                f"{match.question} {registered.matching(typed)[0]} is in the event, so neither "
                "is added. If a name there is wrong, correct it on the team's page."
            )
        else:
            offered.append((match, match.team.line in ticks.accepted))
    return roster.accepting(settled + [match for match, accepted in offered if accepted]), offered


def _plan_known_teams(
    plan: RosterPlan, roster: Roster, registered: _Registered
) -> list[ListedTeam]:
    """Returns the teams that the event does not have."""
    claimed, faults, unmatched = {each.number for each in roster.teams}, [], []
    for each in roster.teams:
        matches, holder = registered.matching(each), registered.by_number.get(each.number or 0)
        twins = [team for team in matches if not team.removed and team.number not in claimed]
        if holder and holder in matches:
            _plan_known(plan, each, holder)
        elif matches and all(team.removed for team in matches):
            plan.left_out += 1
            plan.notes.append(
                Settled(
                    f"{listed(each.players)}, in {each.rows[0]}, stay out because their team was "
                    "removed. You can bring it back on the Teams page."
                )
            )
        elif holder:
            faults.append(
                f"{each.rows[0]} is team {holder.number}, but that number already belongs to "
                f"{listed(holder.players)}. Use another number, or correct the team on its page."
            )
        elif twins and each.number:
            faults.append(
                f"{each.rows[0]} makes {listed(each.players)} team {each.number}, but they are "
                f"already team {twins[0].number}. Use that number, or delete the row."
            )
        elif twins:
            _plan_known(plan, each, twins[0])
        else:
            unmatched.append(each)
    refuse_faults(faults)
    return unmatched


def _plan_new_team(plan: RosterPlan, each: ListedTeam, *, a_row_each: bool) -> None:
    """Its players may be waiting, or have other partners here, in which case nobody is moved."""

    def is_theirs(place: Place) -> bool:
        # In a plain list of teams, a name on another team is taken for somebody else's.
        return not place.team or (place.is_playing and bool(a_row_each or place.waited))

    places = [plan.waiting.players.take(name, is_theirs) for name in each.players]
    named = list(zip(each.players, places, strict=True))
    taken = [(name, place.team) for name, place in named if place and place.team]
    if not taken:
        plan.new.append(each)
        plan.joining[each] = [place and place.waited for place in places]
        plan.notes += (
            Settled(f"{name} was waiting, and has a partner in {rows_named(each.rows)}.")
            for name, place in named
            if place and place.is_waiting
        )
        return
    (name, team), strangers = taken[0], [name for name, place in named if not place]
    if all(any(is_near(player, other) for other in team.players) for player in each.players):
        plan.known.append((each, team))
        plan.notes.append(f"{listed(each.players)}, in {each.rows[0]}, are taken to be {team}.")
        return
    plan.notes.append(
        f"{listed(each.players)} are partners in {rows_named(each.rows)}, but {name} is in {team}, "
        "which stays as it is. To change that, split the team and import the file again."
    )
    for stranger in strangers:
        plan.waiting.new.append(alone := ListedTeam(each.entries, [stranger]))
        alone.asked_for = name


def _plan_known(plan: RosterPlan, each: ListedTeam, team: Team) -> None:
    plan.known.append((each, team))
    if (team.name, *team.players) in misreadings([each.name, *each.players]):
        plan.respellings.append((each, team))
        spelling = listed(filter(None, [each.name, *each.players]))
        plan.notes.append(Settled(f"{team} had its accents misread. It is now spelt {spelling}."))
    elif each.name not in ("", team.name):
        plan.notes.append(
            f"{team} keeps its name, though {each.rows[0]} calls it {quoted(each.name)}."
        )
    if each.status == WITHDRAWN:
        _plan_withdrawal(plan, each, team)
    elif team.withdrawn:
        plan.notes.append(
            f"{team} stays withdrawn, though {each.rows[0]} lists it. "
            "You can bring it back on its page."
        )
    if each.status == STAND_IN and not team.stand_in:
        plan.notes.append(f"{team} stays an ordinary team, though {each.status_said}.")


def _plan_not_playing(plan: RosterPlan, roster: Roster, registered: _Registered) -> None:
    """A team that cancelled and then signed up again has two rows, and plays."""
    playing = {each.pair: each for each in roster.teams + roster.waiting}
    for each in roster.not_playing:
        who = listed(each.players) or each.name or "an entry"
        teams = [team for team in registered.matching(each) if not team.removed]
        team = next((t for t in teams if t.number == each.number), teams[0] if teams else None)
        if other := playing.get(each.pair):
            play = "plays" if len(each.players) == 1 else "play"
            plan.notes.append(
                f"{who} {play}, as {other.rows[0]} lists them, but {each.status_said}."
            )
        elif team:
            plan.known.append((each, team))
            _plan_withdrawal(plan, each, team)
        elif not _take_out(plan, each, a_row_each=roster.a_row_each):
            plan.left_out += 1
            plan.notes.append(Settled(f"Left out {who}: {each.status_said}."))


def _take_out(plan: RosterPlan, each: ListedTeam, *, a_row_each: bool) -> bool:
    """Only a row that is one person's says that they are out: a team's may name a namesake."""
    is_theirs = each.players and (a_row_each or len(each.players) == 1)
    return bool(is_theirs) and plan.waiting.take_out(each.players[0], each)


def _plan_withdrawal(plan: RosterPlan, each: ListedTeam, team: Team) -> None:
    if not team.withdrawn and team not in plan.withdrawals:
        plan.withdrawals.append(team)
        note: str = Settled(f"{team} is withdrawn: {each.status_said}.")
        if team.seats.filter(game__published=True).exists():
            # No longer settled: the coordinator has something to do.
            note += " It keeps its seats and results, so mark it a no-show in any game it misses."
        plan.notes.append(note)


def _warn_of_shared_names(plan: RosterPlan, event: Event, teams: Iterable[Team]) -> None:
    """Two people or two teams can share a name, but more often one was entered twice."""
    old = [(f"team {team.number}", team) for team in teams]
    new = [(str(each.rows[0]), each) for each in plan.new]
    single = [(str(each.rows[0]), each) for each in plan.waiting.new]
    gone = {*plan.waiting.leaving, *(p for players in plan.joining.values() for p in players)}
    old_players = [(place, name) for place, team in old for name in team.players]
    old_players += [
        ("the waiting list", p.name) for p in event.waiting_players.all() if p not in gone
    ]
    new_players = [(place, name) for place, each in new + single for name in each.players]
    shared = set()
    for name, places in _shared(old_players, new_players):
        shared.add(name_key(name))
        plan.notes.append(
            f"{name} is the name of {len(places)} players, in {listed(dict.fromkeys(places))}. "
            "That is fine if they are different people."
        )
    plan.namesakes = {name for _, name in new_players if name_key(name) in shared}
    for name, places in _shared([(p, t.name) for p, t in old], [(p, t.name) for p, t in new]):
        plan.notes.append(
            f"{quoted(name)} is the name of {len(places)} teams, in {listed(places)}. "
            "Rename one, so that they can be told apart in the standings."
        )


def _warn_of_near_names(plan: RosterPlan) -> None:
    """A waiting player whom the file does not have may be in it, spelt another way."""
    if not (waiting := [player.name for player in plan.waiting.players.still_waiting()]):
        return
    new = [(name, each) for each in plan.new + plan.waiting.new for name in each.players]
    for old, other in near_between(waiting, [name for name, _ in new]):
        if (found := new[other])[0] != waiting[old]:
            plan.notes.append(
                f"{found[0]}, in {found[1].rows[0]}, may be {waiting[old]}, who waits for a "
                "partner. If so, remove the one who waits."
            )


def _shared(
    old: list[tuple[str, str]], new: list[tuple[str, str]]
) -> Iterator[tuple[str, list[str]]]:
    """From (place, name) pairs, each new name that stands in more than one place."""
    places = defaultdict(list)
    for place, name in (*old, *new):
        places[name_key(name)].append(place)
    for _, name in new:
        if name and len(found := places.pop(name_key(name), [])) > 1:
            yield name, found


def _pairs(team: Team) -> set[tuple[str, ...]]:
    """Its players now, as first registered, and as a file with misread accents would give them."""
    first = list(team.players)
    for swap in reversed(team.substitutions.all()):
        first[swap.position - 1] = swap.replaced
    return {pair_of(*players) for players in (team.players, first, *misreadings(first))}
