"""The history of awards in sentences, the same on screens and on paper."""

from collections.abc import Iterable
from datetime import datetime

from django.utils import dateformat, timezone

from events.services.medals.awards import MedalChange
from events.services.standings.standings import Standings
from events.wording import listed


def medal_notice(standings: Standings) -> str:
    """What a correction did to the medals, naming no team. Empty if it changed nothing."""
    history, told = standings.history, []
    if amendments := history.amendments:
        when = _when(amendments[-1].at)
        told.append(
            f"A correction changed the medals on {when}"
            if history.net_changes
            else f"A correction changed the medals, and another changed them back on {when}"
        )
    if standings.medals_stand:
        told.append(
            f"A {'later ' * bool(amendments)}correction changed the standings, "
            "but the coordinator ruled that the medals stand"
        )
    return " ".join(f"{sentence.removesuffix('.')}." for sentence in told)


def amendments_told(standings: Standings) -> list[str]:
    """Each amendment with its date. After more than one, also the net change."""
    history = standings.history
    if not history.amendments:
        return []
    told = [f"{_when(history.awards[0].at)}: the medals were first awarded."]
    told += [f"{_when(at)}: {_changes(standings, changes)}" for at, changes in history.amendments]
    if len(history.amendments) > 1:
        net = _changes(standings, history.net_changes)
        told.append(f"Net change: {net or 'none. Every medal is as first awarded.'}")
    return told


def withdrawn_certificates(standings: Standings) -> str:
    """A sentence naming the certificates of medals that their teams no longer hold, if any."""
    named = [f"the {medal} of team {team}" for team, medal in standings.history.withdrawn]
    if not named:
        return ""
    return (
        "Only certificates for the podium above are valid. "
        f"Any for {listed(named, most=len(named))} are withdrawn."
    )


def _changes(standings: Standings, changes: Iterable[MedalChange]) -> str:
    players = {row.team: f", {' & '.join(row.players)}" for row in standings.rows}
    return " ".join(
        f"Team {team}{players.get(team, '')}: {now or 'no medal'} in place of {was or 'no medal'}."
        for team, was, now in changes
    )


def _when(moment: datetime) -> str:
    return dateformat.format(timezone.localtime(moment), r"F j \a\t g:i a")
