"""Reading an event into a `Field`, and drawing a game's preview from it."""

from dataclasses import replace

from django.db.models import QuerySet

from events.errors import Refusal
from events.models import Draw, Event, Game, Movement, OddTeamRule, PlaysFor, Ranking, Team
from events.pairing.draw import draw_final, draw_game, finalists
from events.pairing.field import Field
from events.services.common.changes import inside_change
from events.services.common.versions import digest
from events.services.seating.games import read_seatings, stand_in_team, store_game
from events.services.standings.standings import standings_of


def entrants(event: Event) -> QuerySet[Team]:
    """The teams that are expected to play, whether or not they have checked in."""
    return event.teams.filter(stand_in=False, withdrawn=False)


def present_teams(event: Event) -> QuerySet[Team]:
    return entrants(event).filter(checked_in=True)


def expected_but_away(event: Event) -> list[Team]:
    """Nobody is expected at a club night: an unticked person stayed away, or has gone home."""
    return [] if event.is_club_night else list(entrants(event).filter(checked_in=False))


def goes_by_standings(event: Event, number: int) -> bool:
    by_results = Movement.PROGRESSIVE if event.is_club_night else Movement.SWISS
    return number > event.game_count or (event.movement == by_results and number > 1)


def field_for(event: Event, number: int, *, with_places: bool = True) -> Field:
    """The input for drawing that game. Leave out the places unless needed: ranking is slow."""
    teams = dict(present_teams(event).values_list("number", "fixed_table"))
    earlier = event.games.filter(published=True, number__lt=number)
    field = Field(
        teams=tuple(teams),
        movement=event.movement,
        odd=event.odd,
        seed=event.seed,
        history=tuple(read_seatings(earlier).values()),
        fixed={team: table for team, table in teams.items() if table},
        skipped=frozenset(event.skipped_tables),
        stand_in=event.teams.filter(stand_in=True).values_list("number", flat=True).first(),
    )
    if not (with_places and goes_by_standings(event, number)):
        return field
    rows = [row for row in standings_of(event).rows if row.team in teams]
    half_wins = {row.team: 2 * row.record.wins + row.record.ties for row in rows}
    return replace(
        field,
        places={row.team: row.place for row in rows},
        half_wins=half_wins if event.ranking == Ranking.WINS else {},
    )


@inside_change
def draw_preview(event: Event, number: int) -> Game:
    """Draw the game and store it unpublished."""
    field = field_for(event, number)
    _require_seatable(event, field, number)
    medal_tables: list[int] = []
    if number > event.game_count:
        seating, medal_tables = draw_final(field)
    else:
        if len(field.teams) % 2 and event.odd == OddTeamRule.STAND_IN:
            field = replace(field, stand_in=stand_in_team(event).number)
        seating = draw_game(field)
    game = store_game(event, number, seating.tables, seating.byes, published=False)
    for table, medal in zip(medal_tables, PlaysFor.values, strict=False):
        game.tables.filter(number=table).update(plays_for=medal)
    Draw.objects.create(
        game=game,
        options=options_digest(field),
        results=results_digest(field, game),
        rematches=len(field.past.rematches(seating.tables.values())),
    )
    return game


def options_digest(field: Field) -> str:
    return digest(str(field.movement), str(field.odd), field.fixed, sorted(field.skipped))


def results_digest(field: Field, game: Game) -> str:
    if game.is_final:
        return digest([sorted(group) for group in finalists(field)])
    earlier = [(each.tables, each.byes, sorted(each.no_shows)) for each in field.history]
    return digest(earlier, field.places, field.half_wins)


def _require_seatable(event: Event, field: Field, number: int) -> None:
    if len(field.teams) < 2:
        who = "Only one team is" if field.teams else "No team is"
        step = "Check in" if entrants(event).count() > 1 else "Add or bring back"
        raise Refusal(f"{who} checked in, and a game needs two. {step} more teams first.")
    needs_three = (
        len(field.teams) % 2 and event.odd == OddTeamRule.THREE and number <= event.game_count
    )
    if needs_three and not event.rules.decks.three_teams:
        raise Refusal(
            "The number of teams is odd, and the rules give no deck count for a table of three. "
            "Choose a bye or a stand-in team in the seating options, or add the count to the rules."
        )
