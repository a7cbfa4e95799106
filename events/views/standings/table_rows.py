"""The rows of standings/table.html. A template loop takes ten times as long, at every save."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from events.models import Event
from events.services.medals.qualifiers import MARK_LABELS, qualifier_marks
from events.services.standings.standings import Standing, Standings
from events.wording import figure
from scoring.records import GameScore, Outcome


def table_rows(event: Event, standings: Standings, rows: Iterable[Standing]) -> SafeString:
    """Every text here that a person typed must go through `escape`."""
    front_page, marks = reverse("event", args=[event.slug]), qualifier_marks(event, standings)
    games, with_final = standings.games_so_far, bool(standings.results.finals)
    order = {row.team: index for index, row in enumerate(standings.rows)}

    def table_row(row: Standing) -> str:
        record, team, notes = row.record, row.team, escape(". ".join(row.notes))
        chips = _chip(row.medal, row.medal.capitalize()) if row.medal else ""
        if mark := marks.get(team):
            chips += _chip(mark, MARK_LABELS[mark])
        called = "" if row.goes_by_names else f"Team&nbsp;{team}"
        players = f" · <bdi>{escape(' & '.join(row.players))}</bdi>" if row.name else ""
        note = f'<div class="why">{notes}</div>' if notes else ""
        final = (row.final_points, row.final_outcome) if with_final else None
        figures = _figures(
            record.points, row.wins_text, games, tuple(record.games), final,
            (record.wins, record.ties, record.losses), record.spread, record.best_game,
        )  # fmt: skip
        return (
            f'<tr data-order="{order[team]}"><td>{row.place_text}</td><th scope="row">'
            f'<a id="team-{team}" href="{front_page}teams/{team}/">{escape(row.title)}</a>'
            f"<div>{chips}{called}{players}</div>{note}</th>{figures}</tr>\n"
        )

    return mark_safe("".join(map(table_row, rows)))


def _chip(kind: str, label: str) -> str:
    return f'<b class="chip {kind}">{label}</b> '


@lru_cache(maxsize=512)  # a save changes the figures of only a few of a page's teams
def _figures(
    points: int,
    wins: str,
    games: range,
    scores: tuple[GameScore, ...],
    final: tuple[int | None, Outcome | None] | None,
    counts: tuple[int, int, int],
    spread: int,
    best_game: int,
) -> str:
    """The cells from Points on."""
    played = {score.game: _score(score.points, score.outcome) for score in scores}
    cells = [
        f"{figure(points)} <small>{wins} win{'s' * (wins not in ('½', '1'))}</small>",
        *(played.get(game, "–") for game in games),
        *([_score(*final)] if final else []),
        *counts,
        f"{'+' * (spread > 0)}{figure(spread)}",
        figure(best_game),
    ]
    return "".join(f"<td>{cell}</td>" for cell in cells)


def _score(points: int | None, outcome: Outcome | None) -> str:
    total = "–" if points is None else figure(points)
    tag = "b" if outcome == "won" else "small"
    return f"{total} <{tag}>{outcome}</{tag}>" if outcome else total
