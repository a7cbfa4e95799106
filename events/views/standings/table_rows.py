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
from scoring.records import Outcome

_NO_SCORE = "<td>–</td>"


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
        players = f" · <bdi>{escape(' & '.join(row.players))}</bdi>" if row.name else ""
        note = f'<div class="why">{notes}</div>' if notes else ""
        scores = [_score(s.points, s.outcome) if s else _NO_SCORE for s in row.by_game(games)]
        if with_final:
            outcome = row.final_outcome
            scores.append(_score(row.final_points, outcome) if outcome else _NO_SCORE)
        return (
            f'<tr data-order="{order[team]}"><td>{row.place_text}</td><th scope="row">'
            f'<a id="team-{team}" href="{front_page}teams/{team}/">{escape(row.title)}</a>'
            f"<div>{chips}Team&nbsp;{team}{players}</div>{note}</th>"
            f"<td>{figure(record.points)} <small>{_wins(row.wins_text)}</small></td>"
            f"{''.join(scores)}<td>{record.wins}</td><td>{record.ties}</td><td>{record.losses}</td>"
            f"<td>{'+' * (record.spread > 0)}{figure(record.spread)}</td>"
            f"<td>{figure(record.best_game)}</td></tr>\n"
        )

    return mark_safe("".join(map(table_row, rows)))


def _wins(count: str) -> str:
    return f"{count} win" if count in ("½", "1") else f"{count} wins"


def _chip(kind: str, label: str) -> str:
    return f'<b class="chip {kind}">{label}</b> '


@lru_cache(maxsize=4096)  # a save changes only a few of a page's scores
def _score(points: int | None, outcome: Outcome) -> str:
    total = "–" if points is None else figure(points)
    word = f"<b>{outcome}</b>" if outcome == "won" else f"<small>{outcome}</small>"
    return f"<td>{total} {word}</td>"
