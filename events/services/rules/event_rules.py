"""The rules that come from an event's settings, in the same form as those of its rule set."""

from events.models import Event, OddTeamRule, Ranking
from events.wording import counted
from rules.describe.play import Topics
from rules.describe.sections import Section
from scoring.ranking import Criterion

_CRITERIA: dict[Criterion, str] = {
    "points": "most points",
    "wins": "most wins",
    "head-to-head": "head-to-head (which outscored the other more often, if just two are level)",
    "spread": "spread (its totals less the best other total at each of its tables)",
    "best-game": "best single game",
}


def describe_event(event: Event) -> list[Section]:
    return [
        Section.of("When time is called", _time(event)),
        Section.of("Medals and ties", _medals(event)),
        Section.of("Byes, no-shows and rulings", _absences(event)),
    ]


def _time(event: Event) -> Topics:
    said: Topics = {}
    rounds = event.rules.rounds
    said["time"] = "Score the round in play as it stands, with nobody out. Deal no further round."
    said["stopped"] = "Mark the sheet as stopped. The game is won on the rounds that were played."
    if not event.scale_stopped:
        said["scaling"] = "The totals count as they are, and are not scaled up to a full game."
    elif rounds > 1:
        said["scaling"] = (
            f"The totals are then scaled up to a full game: {1000 * (rounds - 1):,} points in "
            f"{counted(rounds - 1, 'round')} count as {1000 * rounds:,}."
        )
    return said


def _medals(event: Event) -> Topics:
    said: Topics = {}
    first, *rest = (_CRITERIA[criterion] for criterion in event.criteria)
    teams, games = "people" if event.is_club_night else "teams", counted(event.game_count, "game")
    if event.is_club_night:
        said["partners"] = "Partners change each game, and both get their side's score."
    else:
        said["division"] = "All teams play in one division, women and men of every age together."
    said["ranking"] = f"{teams.capitalize()} are ranked by {first} over {games}."
    half = ", which is worth half a win" * (event.game_count > 1 or event.ranking == Ranking.WINS)
    said["win"] = f"The highest total at a table wins. Teams level at the top each get a tie{half}."
    said["tie-breaks"] = f"Level {teams} are separated by {', then '.join(rest)}."
    if event.has_final:
        said["final"] = "A final then decides the top places. It adds no points."
    said["medals"] = "First place wins gold, second silver and third bronze."
    said["shared"] = (
        f"{teams.capitalize()} that are still level share the place and its medal, unless the "
        "coordinator settles it by a play-off or ruling. After two golds there is no silver."
    )
    return said


def _absences(event: Event) -> Topics:
    said: Topics = {}
    average = "a win, and scores the team's own average over the games that it plays"
    if event.is_club_night:
        average = "a win, and scores each person's own average over the games that they play"
        said["bye"] = f"A turn sitting out counts as {average}."
    elif event.odd == OddTeamRule.BYE:
        said["bye"] = f"A bye counts as {average}."
    said["no-show"] = (
        f"A no-show is a loss with no points. For the opponent it counts as {average}."
    )
    said["withdrawn"] = (
        "Someone who goes home keeps their results. Someone who plays no game wins no medal."
        if event.is_club_night
        else "A team that withdraws keeps its results, but wins no medal. "
        "Nor does one that plays no game."
    )
    said["rulings"] = "The coordinator rules on anything that these rules do not cover."
    return said
