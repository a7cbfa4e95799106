"""Warnings about a game's seating, and whether its preview is out of date."""

from collections.abc import Iterator
from dataclasses import dataclass

from events.models import Draw, Event, Game, Movement, OddTeamRule
from events.pairing.field import Field, Past, Seating, odd_turns
from events.services.club_nights.review import NightReview
from events.services.medals.medals import sheets_out
from events.services.seating.draws import (
    expected_but_away,
    field_for,
    goes_by_standings,
    options_digest,
    results_digest,
)
from events.services.seating.games import seating_of
from events.services.standings.standings import standings_of
from events.wording import counted, listed, numbered, ordinal

RESULTS_CHANGED = "The results or the seating of an earlier game have changed."


@dataclass(frozen=True)
class Review:
    seating: Seating
    warnings: list[str]
    outdated: str = ""  # what has changed since the preview was drawn
    must_redraw: bool = False  # otherwise the coordinator may publish it as it is


def review_of(game: Game) -> Review:
    event, seating = game.event, seating_of(game)
    if event.is_club_night:
        night = NightReview(game, seating)
        notes = [*night.warnings(), *(() if game.published else _left_out(event, game))]
        changed = night.unfit or RESULTS_CHANGED * night.results_changed
        return Review(seating, notes, changed, bool(night.unfit))
    field = field_for(event, game.number, with_places=not game.published)
    draw = Draw.objects.filter(game=game).first()
    unfit = outdated = ""
    if not game.published:
        unfit = _team_changes(game, seating, field)
        if draw and not unfit and draw.options != options_digest(field):
            unfit = "The seating options or the fixed tables have changed."
        if draw and draw.results != results_digest(field, game):
            outdated = RESULTS_CHANGED

    warnings = list(_fixed_tables(seating, field))
    if game.is_final:
        warnings += () if game.published else _ties_for_the_final(field)
    else:
        fewest = draw.rematches if draw and not (game.published or unfit or outdated) else None
        warnings += _rematches(event, seating, field.past, fewest)
        warnings += () if game.published else _second_turns(seating, field)
    if not game.published:
        warnings += _left_out(event, game)
        warnings += _movement_advice(event, len(field.teams)) if game.number == 1 else ()
    return Review(seating, warnings, unfit or outdated, bool(unfit))


def unchecked_note(event: Event) -> str:
    """Names the teams that would get no seat, if there are any."""
    away = expected_but_away(event)
    return f"Not checked in, and so not seated: {listed(away)}." if away else ""


def waiting_note(event: Event) -> str:
    """Names the players who have no partner, if there are any."""
    waiting = list(event.waiting_players.all())
    return f"Waiting for a partner, and so not seated: {listed(waiting)}." if waiting else ""


def _team_changes(game: Game, seating: Seating, field: Field) -> str:
    seated = set(seating.teams) - {field.stand_in}
    changes = []
    if gone := sorted(seated.difference(field.teams)):
        changes.append(f"{numbered('team', gone)} left")
    if not game.is_final and (come := sorted(set(field.teams) - seated)):
        changes.append(f"{numbered('team', come)} arrived")
    return f"{listed(changes).capitalize()} after this seating was drawn." if changes else ""


def _rematches(event: Event, seating: Seating, past: Past, fewest: int | None) -> Iterator[str]:
    again = [
        f"teams {one} and {other} at table {table}"
        for table, group in seating.tables.items()
        for one, other in past.rematches([seating.playing(group)])
    ]
    if not again:
        return
    note = f"{counted(len(again), 'rematch', 'rematches')}: {'; '.join(again[:12])}"
    note += "; and more." if len(again) > 12 else "."
    if fewest is not None and len(again) > fewest:
        note += f" Before teams were swapped there {'was' if fewest == 1 else 'were'} {fewest}."
    elif fewest == len(again):
        odd = odd_turns(seating, None) or event.odd == OddTeamRule.STAND_IN
        fair = " that keeps the turns fair" if odd else ""
        note += f" This is unavoidable: no seating of this game{fair} has fewer."
    yield note


def _second_turns(seating: Seating, field: Field) -> Iterator[str]:
    turns, past = odd_turns(seating, field.stand_in), field.past
    fewest = min((past.turns[team] for team in field.teams if team not in turns), default=None)
    for team in turns:
        if fewest is not None and past.turns[team] > fewest:
            what = "takes the bye" if team in seating.byes else "makes up the odd number"
            yield (
                f"Team {team} {what}, which is its {ordinal(past.turns[team] + 1)} such turn, "
                "while other teams have had fewer."
            )


def _fixed_tables(seating: Seating, field: Field) -> Iterator[str]:
    for table, group in seating.tables.items():
        host = next((team for team in group if field.fixed.get(team) == table), None)
        if host and table in field.skipped:
            yield f"Table {table} is meant to be left out, but team {host} is fixed to it."
        for team in group:
            if (fixed := field.fixed.get(team, table)) == table:
                continue
            if host:
                yield (
                    f"Teams {host} and {team} both have fixed tables, and meet at table {table}. "
                    f"Team {team} is away from table {fixed} for this game."
                )
            else:
                yield f"Team {team} is fixed to table {fixed}, but sits at table {table}."


def _ties_for_the_final(field: Field) -> Iterator[str]:
    order = field.by_place()
    for cut, medal in ((2, "gold"), (4, "bronze")):
        if cut < len(order) and field.places[order[cut - 1]] == field.places[order[cut]]:
            level = sorted(t for t in order if field.places[t] == field.places[order[cut]])
            yield (
                f"{numbered('team', level).capitalize()} are level for a seat at the table for "
                f"{medal}, so it was drawn by lot. To follow a play-off instead, swap the teams."
            )


def _left_out(event: Event, game: Game) -> Iterator[str]:
    yield from filter(None, (unchecked_note(event), waiting_note(event)))
    if goes_by_standings(event, game.number):
        for line in sheets_out(standings_of(event)):
            basis = "who won" if event.is_club_night else "the standings"
            yield f"{line} This seating goes by {basis} without them."


def _movement_advice(event: Event, teams: int) -> Iterator[str]:
    games = teams - 1 + teams % 2  # for every team to meet every other
    if event.movement == Movement.ROUND_ROBIN and games > event.game_count:
        yield (
            f"It takes {games:,} games for every team to meet every other, "
            f"and this event has {event.game_count}."
        )
    # After a full circuit the moving teams must play each other, so an odd number leaves one over.
    stranded = teams % 4 == 2 and teams // 2 < event.game_count <= games
    if event.movement == Movement.PROGRESSIVE and stranded:
        yield (
            f"With {teams // 2} tables, the progressive movement will need a rematch in game "
            f"{teams // 2 + 1}. A round robin, in the seating options, needs none."
        )
