"""Finalising an event, and reopening it for a correction."""

from itertools import groupby

from events.errors import Refusal
from events.models import Award, Event, Ruling
from events.models.ruling import MEDALS_STAND
from events.services.backups.backups import back_up_on
from events.services.common.changes import changing
from events.services.medals.awards import Medals, prizes_moved
from events.services.medals.entrants import subject
from events.services.medals.prizes import compute_prizes, prizes_as_text
from events.services.scoresheets.names import names_in
from events.services.standings.standings import Standing, Standings, compute_standings
from events.services.standings.stored_standings import for_storing
from events.wording import listed, numbered
from scoring.prizes import PrizeResult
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


def podium(standings: Standings) -> dict[Medal, list[Standing]]:
    """Each medal's winners: as awarded or, before that, as finalising would award them.

    A shared medal has several, and the next then has none. Empty if nobody wins any medal.
    """
    winners: dict[Medal, list[Standing]] = {medal: [] for medal in MEDALS}
    for row in standings.finalised_rows:
        if medal := row.medal if standings.award else row.earns:
            winners[medal].append(row)
    return winners if any(winners.values()) else {}


def medallists(standings: Standings) -> list[Standing]:
    """The teams on the podium, gold first."""
    return [row for winners in podium(standings).values() for row in winners]


def medal_ties(standings: Standings) -> list[list[Standing]]:
    """The groups that would share a medal unless a play-off or ruling settles it."""
    level = (row for row in standings.finalised_rows if row.earns and row.shared)
    return [list(rows) for _, rows in groupby(level, key=lambda row: row.place)]


def medals_to_award(standings: Standings) -> Medals:
    """The medals that finalising would award now."""
    if standings.medals_stand and not why_medals_cannot_stand(standings):
        return standings.history.medals
    return {row.team: row.earns for row in standings.finalised_rows if row.earns}


def medal_changes(standings: Standings) -> list[Standing]:
    """The teams whose medal finalising again would change."""
    if standings.award is None:
        return []
    due = medals_to_award(standings)
    return [row for row in standings.finalised_rows if due.get(row.team) != row.medal]


def medals_as_text(medals: Medals) -> str:
    """A page sends this back with Finalise, to say which medals it showed."""
    return ",".join(f"{team}:{medal}" for team, medal in sorted(medals.items())) or "none"


def why_medals_cannot_stand(standings: Standings) -> str:
    """Empty if they can stand. No ruling keeps a medal with a team that may not win one."""
    for row in standings.finalised_rows:
        if row.medal and (row.withdrawn or not row.played):
            fact = "has withdrawn" if row.withdrawn else "played no game"
            cannot = "cannot" if row.goes_by_names else "it cannot"
            return f"{subject([row])} {fact}, so {cannot} keep the {row.medal}."
    return ""


def finalise(
    event: Event, *, by: str, medals_stand_because: str = "", seen: str = "", seen_prizes: str = ""
) -> None:
    """Lock the event and award its medals and prizes. With a reason, the earlier medals are kept.

    `seen` is `medals_as_text` of the medals that the coordinator was shown, and `seen_prizes` is
    `prizes_as_text` of the prizes. No others are awarded.
    """
    back_up_on("before finalising")
    with changing(event, by=by, even_when_finalised=True) as change:
        standings = compute_standings(event)
        history = standings.history
        if event.finalised:
            _require_seen(event, history.medals, seen)
            _require_seen_prizes(history.prizes, seen_prizes)
            return
        if found := obstacles(event, standings):
            raise Refusal(f"The medals cannot be awarded yet. {' '.join(found)}")
        medals = medals_to_award(standings)
        if medals_stand_because and medal_changes(standings):
            _rule_that_medals_stand(event, standings, medals_stand_because, by)
            medals = history.medals
        _require_seen(event, medals, seen)
        prizes = compute_prizes(event, standings)
        _require_seen_prizes(prizes, seen_prizes)
        moved = bool(history.awards) and medals != history.medals
        Award.objects.create(
            event=event,
            medals=list(medals.items()),
            prizes=[prize.as_json() for prize in prizes],
            standings=for_storing(standings.finalised_placings),
            amends=moved or any(each.changes for each in history.amendments),
        )
        if moved or prizes_moved(history.prizes, prizes):
            event.prizes_revealed = 0
        if moved and (event.standings_hidden or any(award.revealed for award in history.awards)):
            event.standings_hidden, event.medals_revealed = True, 0  # face down, to reveal again
        event.finalised, event.clock_ends, event.clock_seconds_left = True, None, None
        change.log(f"Finalised the event: {_winners(event, medals)}", medals_stand_because)
    back_up_on("after finalising")  # people shut the laptop now, before the timed backup


def reopen(event: Event, *, why: str, by: str, take_medals_back: bool = False) -> None:
    if not why.strip():
        raise Refusal("Give a reason for reopening the event. It goes in the log.")
    with changing(event, by=by, even_when_finalised=True) as change:
        if not event.finalised:
            return
        standings = compute_standings(event)
        if (award := standings.award) and award.standings is None:
            # Release 1.0 stored none, and they cannot be worked out once a sheet changes.
            award.standings = for_storing(standings.finalised_placings)
            award.save(update_fields=["standings"])
        event.finalised = False
        if take_medals_back:
            event.awards.update(taken_back=True)
            event.medals_revealed = event.prizes_revealed = 0
        change.log("Reopened the event" + " and took the medals back" * take_medals_back, why)


def _rule_that_medals_stand(event: Event, standings: Standings, because: str, by: str) -> None:
    if why_not := why_medals_cannot_stand(standings):
        raise Refusal(f"{why_not} Correct that, or finalise with the new medals on Medals.")
    opening = "The medals stand as amended." if standings.history.net_changes else MEDALS_STAND
    Ruling.objects.create(event=event, reason=f"{opening} {because}", keeps_medals=True, who=by)


def _require_seen(event: Event, medals: Medals, seen: str) -> None:
    if seen and seen != medals_as_text(medals):
        raise Refusal(
            "Nothing was changed, because the medals are no longer those that the page showed. "
            f"They are now: {_winners(event, medals)}. Look them over on Medals."
        )


def _require_seen_prizes(prizes: list[PrizeResult], seen: str) -> None:
    if seen and seen != prizes_as_text(prizes):
        raise Refusal(
            "Nothing was changed, because the prizes are no longer those that the page showed. "
            "Look them over on Medals."
        )


def _winners(event: Event, medals: Medals) -> str:
    names = names_in(event)
    return listed(f"{medal} to {names(team)}" for team, medal in medals.items()) or "no medals"
