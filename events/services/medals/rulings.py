"""The coordinator's decisions on what the rules leave open."""

from collections.abc import Sequence

from events.errors import Refusal
from events.models import Event, Ruling, Team
from events.services.common.changes import Change, changing
from events.services.medals.medals import medal_ties
from events.services.medals.qualifiers import qualifiers_of
from events.services.standings.standings import Standing, Standings, compute_standings


def record_ruling(
    event: Event,
    *,
    reason: str,
    by: str,
    team: Team | None = None,
    game: int | None = None,
    points: int = 0,
) -> Ruling:
    """Points with a game change that game's total; without one they change points alone.

    On a club night `team` is a person, and a game's total is their side's.
    """
    with changing(event, by=by) as change:
        if points and team is None:
            who = "who" if event.is_club_night else "which team"
            raise Refusal(f"Say {who} gains or loses the points.")
        if points and team and game is not None:
            seat = Ruling(event=event, team=team, game=game).seat
            if seat is None or seat.no_show:
                raise Refusal(
                    f"{team} did not play game {game}. Choose another game, or the whole event."
                )
        return _rule(event, change, reason, by, team=team, game=game, points=points)


def ties_to_settle(event: Event, standings: Standings) -> list[list[Standing]]:
    """The groups that are level for a medal, or for the last qualifying place."""
    ties, level = medal_ties(standings), qualifiers_of(event, standings).level
    return [*ties, level] if level and level not in ties else ties


def settle_tie(event: Event, order: Sequence[int], *, reason: str, by: str) -> Ruling:
    """Order the teams that are level, best first."""
    with changing(event, by=by) as change:
        ties = ties_to_settle(event, compute_standings(event))
        if sorted(order) not in (sorted(row.team for row in tie) for tie in ties):
            level = "people who" if event.is_club_night else "teams that"
            raise Refusal(f"Name each of the {level} are level, once, from first to last.")
        return _rule(event, change, reason, by, order=list(order))


def revoke_ruling(ruling: Ruling, *, by: str) -> None:
    with changing(ruling.event, by=by) as change:
        if Ruling.objects.filter(pk=ruling.pk, revoked=False).update(revoked=True):
            change.log(f"Took back the ruling: {ruling}")


def _rule(event: Event, change: Change, reason: str, by: str, **details: object) -> Ruling:
    if not reason.strip():
        raise Refusal("Write what you ruled, and why.")
    ruling = event.rulings.create(reason=reason.strip(), who=by, **details)
    change.log(f"Ruled: {ruling}")
    return ruling
