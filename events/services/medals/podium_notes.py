"""Sentences that explain the medals where the scores alone do not."""

from events.services.medals.entrants import subject
from events.services.standings.standings import Standings
from events.wording import numbered


def podium_notes(standings: Standings) -> list[str]:
    notes = _nobody_in_the_final(standings), _unplayed_games(standings), _played_no_game(standings)
    return [note for note in notes if note]


def _nobody_in_the_final(standings: Standings) -> str:
    finals = standings.results.finals
    if not finals or finals[0].totals or finals[0].waiting:
        return ""
    if any(table.totals for table in finals):
        return (
            "Neither team came to the final, so the game for bronze decides gold and silver. "
            "Bronze goes by the standings before the final."
        )
    return "Nobody came to the final, so the medals go by the standings before it."


def _unplayed_games(standings: Standings) -> str:
    results = standings.results
    free_wins = {game for game, _ in results.byes} | {t.game for t in results.tables if t.totals}
    games = free_wins - {t.game for t in results.tables if t.played}
    games -= {missing.game for missing in standings.missing}
    if games:  # an event that release 1.0 finalised does count them
        scores = (score for row in standings.rows for score in row.record.games)
        games -= {score.game for score in scores if score.outcome != "no-show"}
    if not games:
        return ""
    named = numbered("game", sorted(games))
    return f"No table was played in {named}, so no bye or walkover there counts."


def _played_no_game(standings: Standings) -> str:
    rows = standings.finalised_rows
    idle = sorted((r for r in rows if not (r.played or r.withdrawn)), key=lambda row: row.team)
    if not idle or any(row.earns and not row.played for row in rows):
        return ""  # release 1.0 had no such rule, and may have given one of them a medal
    it, others = ("", "those who") if idle[0].goes_by_names else ("it ", "the teams that")
    are, win = (f"{it}is", "wins") if len(idle) == 1 else ("they are", "win")
    listed_last = f"{are} listed after {others} did"
    return f"{subject(idle)} played no game, so {listed_last}, and {win} no medal."
