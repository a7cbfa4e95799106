"""The history of awards in sentences, the same on screens and on paper."""

from collections.abc import Iterable
from datetime import datetime

from django.utils import dateformat, timezone

from events.services.medals.awards import MedalChange, PrizeChange
from events.services.scoresheets.names import BY_NUMBER, Names, names_in
from events.services.standings.standings import Standings
from events.wording import listed, listed_in_full
from scoring.prizes import Winner


def medal_notice(standings: Standings) -> str:
    """What a correction did to the medals and prizes, naming no team. Empty if it did nothing."""
    history, told = standings.history, []
    if amendments := [each for each in history.amendments if each.changes]:
        told.append(_corrected("the medals", amendments[-1].at, bool(history.net_changes)))
    if standings.medals_stand:
        told.append(
            f"A {'later ' * bool(amendments)}correction changed the standings, "
            "but the coordinator ruled that the medals stand"
        )
    if amendments := [each for each in history.amendments if each.prize_changes]:
        told.append(_corrected("the prizes", amendments[-1].at, bool(history.net_prize_changes)))
    return " ".join(f"{sentence.removesuffix('.')}." for sentence in told)


def amendments_told(standings: Standings) -> list[str]:
    """Each amendment with its date. After more than one, also the net change."""
    history = standings.history
    if not (amendments := history.amendments):
        return []
    prizes = any(award.prizes for award in history.awards)
    first = f"the medals{' and prizes' * bool(history.first_prizes)} were first awarded"
    told = [f"{_when(history.awards[0].at)}: {first}."]
    told += [f"{_when(at)}: {_changes(standings, medals, won)}" for at, medals, won in amendments]
    if len(amendments) > 1:
        net = _changes(standings, history.net_changes, history.net_prize_changes)
        none = f"none. Every medal{' and prize' * prizes} is as first awarded."
        told.append(f"Net change: {net or none}")
    return told


def withdrawn_certificates(standings: Standings) -> str:
    """A sentence naming the certificates of awards that their winners no longer hold, if any."""
    history, names = standings.history, _names(standings)
    named = [f"the {medal} of {names(team)}" for team, medal in history.withdrawn]
    named += [f"“{name}” of {_winners(standings, [who])}" for who, name in history.withdrawn_prizes]
    if not named:
        return ""
    return (
        f"Only certificates for the podium{' and prizes' * bool(history.prizes)} above are valid. "
        f"Any for {listed_in_full(named)} are withdrawn."
    )


def prize_changes_told(standings: Standings, changes: Iterable[PrizeChange]) -> list[str]:
    return [
        f"{name}: {_winners(standings, now)} in place of {_winners(standings, was)}."
        for name, was, now in changes
    ]


def _changes(
    standings: Standings, changes: Iterable[MedalChange], prize_changes: Iterable[PrizeChange]
) -> str:
    names, teams = _names(standings), (row for row in standings.rows if not row.goes_by_names)
    players = {row.team: f", {' & '.join(row.players)}" for row in teams}
    medals = (
        f"{names.heading(team)}{players.get(team, '')}: "
        f"{now or 'no medal'} in place of {was or 'no medal'}."
        for team, was, now in changes
    )
    return " ".join([*medals, *prize_changes_told(standings, prize_changes)])


def _winners(standings: Standings, winners: Iterable[Winner]) -> str:
    names = _names(standings)
    players = {row.team: row.players for row in standings.rows if not row.goes_by_names}

    def named(team: int, player: int) -> str:
        if team not in players:
            return names(team)
        return f"{players[team][player - 1] if player else ' & '.join(players[team])} (team {team})"

    return listed(named(winner.team, winner.player) for winner in winners) or "nobody"


def _names(standings: Standings) -> Names:
    """From the event, since a correction can take an earlier winner off the standings."""
    return names_in(standings.award.event) if standings.award else BY_NUMBER


def _corrected(what: str, at: datetime, for_good: bool) -> str:
    back = "" if for_good else ", and another changed them back"
    return f"A correction changed {what}{back} on {_when(at)}"


def _when(moment: datetime) -> str:
    return dateformat.format(timezone.localtime(moment), r"F j \a\t g:i a")
