"""Finalising an event, and reopening it for a correction."""

from itertools import groupby

from events.errors import Refusal
from events.models import Award, Event, Ruling
from events.services.changes import changing
from events.services.ranking.standings import Standing, Standings, compute_standings
from events.services.system.backups import back_up_before
from events.wording import listed, numbered
from scoring.ranking import MEDALS, Medal


def sheets_out(standings: Standings) -> list[str]:
    return [
        f"Game {game} is still waiting for {numbered('table', (each.table for each in missing))}."
        for game, missing in groupby(standings.missing, key=lambda missing: missing.game)
    ]


def obstacles(event: Event, standings: Standings) -> list[str]:
    """What must be settled before medals can be awarded."""
    found = sheets_out(standings)
    seated = set(event.games.filter(published=True).values_list("number", flat=True))
    if unseated := [game for game in range(1, event.last_game + 1) if game not in seated]:
        games = numbered("game", unseated).capitalize()
        found.append(
            f"{games} must be played first, or left out by lowering the number of games."
            if seated
            else "No game has been played."
        )
    return found


def medallists(standings: Standings) -> list[Standing]:
    """Gold first: by the medals awarded or, before that, by what the places earn so far."""
    if standings.award:
        awarded = [row for row in standings.rows if row.medal]
        return sorted(awarded, key=lambda row: MEDALS.index(row.medal or "gold"))
    return [row for row in standings.rows if row.earns] if standings.started else []


def podium(standings: Standings) -> dict[Medal, list[Standing]]:
    """Each medal with its winners: several if it is shared, and none if a tie above took it."""
    winners = medallists(standings)
    return {
        medal: [row for row in winners if (row.medal or row.earns) == medal]
        for medal in (MEDALS if winners else ())
    }


def medal_ties(standings: Standings) -> list[list[Standing]]:
    """The groups that would share a medal unless a play-off or ruling settles it."""
    level = (row for row in standings.rows if row.earns and row.shared)
    return [list(rows) for _, rows in groupby(level, key=lambda row: row.place)]


def medal_changes(standings: Standings) -> list[Standing]:
    """The teams whose place no longer earns the medal that they were awarded."""
    return [row for row in standings.rows if row.earns != row.medal] if standings.award else []


def finalise(event: Event, *, by: str, medals_stand_because: str = "") -> None:
    """Lock the event and award the medals. With a reason, those awarded before are kept."""
    back_up_before("finalising")
    with changing(event, by=by, even_when_final=True) as change:
        if event.final:
            return
        standings = compute_standings(event)
        if found := obstacles(event, standings):
            raise Refusal(f"The medals cannot be awarded yet. {' '.join(found)}")
        medals = [(row.team, row.earns) for row in standings.rows if row.earns]
        earlier = standings.award
        if earlier and medals_stand_because and medal_changes(standings):
            medals = earlier.medals
            reason = f"The medals stand as first awarded. {medals_stand_because}"
            Ruling.objects.create(event=event, reason=reason, who=by)
        amends = bool(earlier and (earlier.amends or dict(earlier.medals) != dict(medals)))
        Award.objects.create(event=event, medals=medals, amends=amends)
        event.final, event.clock_ends, event.clock_seconds_left = True, None, None
        winners = listed(f"{medal} to team {team}" for team, medal in medals)
        change.log(f"Finalised the event: {winners}", medals_stand_because)


def reopen(event: Event, *, why: str, by: str, take_medals_back: bool = False) -> None:
    if not why.strip():
        raise Refusal("Give a reason for reopening the event. It goes in the log.")
    with changing(event, by=by, even_when_final=True) as change:
        if not event.final:
            return
        event.final = False
        if take_medals_back:
            event.awards.update(taken_back=True)
            event.medals_revealed = 0
        change.log("Reopened the event" + " and took the medals back" * take_medals_back, why)
