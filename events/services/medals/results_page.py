"""The results as one web page, with its styles, typeface and logo inside it."""

from base64 import b64encode

from django.conf import settings
from django.template.loader import render_to_string

from events.models import Event
from events.services.medals.award_notices import amendments_told, medal_notice
from events.services.medals.medals import podium
from events.services.medals.podium_notes import podium_notes
from events.services.medals.prizes import named_prizes
from events.services.medals.qualifiers import qualifiers_of, qualifying_rule
from events.services.medals.results_paragraph import cautions
from events.services.printing.logos import logo_of
from events.services.standings.standings import Standing, ranking_order, standings_of

STYLES = "static/css/medals/results_page.css"
TYPEFACE = "static/fonts/playfair-display/playfair-display-latin-700-normal.woff2"


def results_page(event: Event) -> str:
    standings = standings_of(event)
    games = standings.games_so_far
    context = {
        "event": event,
        "styles": (settings.ASSETS_DIR / STYLES).read_text("utf-8"),
        "typeface": b64encode((settings.ASSETS_DIR / TYPEFACE).read_bytes()).decode(),
        "logo": b64encode(logo_of(event) or b"").decode(),
        "cautions": cautions(event, standings),
        "notice": medal_notice(standings),
        "podium": {medal: rows for medal, rows in podium(standings).items() if rows},
        "podium_notes": podium_notes(standings) if event.finalised else [],
        "prizes": [prize for prize in named_prizes(event) if prize.winners],
        "rule": qualifying_rule(event),
        "qualifiers": qualifiers_of(event, standings),
        "games": games,
        "rows": [(row, _remarks(row), row.by_game(games)) for row in standings.rows],
        "order": ranking_order(event),
        "rulings": standings.rulings,
        "amendments": amendments_told(standings),
    }
    return render_to_string("medals/results_page.html", context)


def _remarks(row: Standing) -> list[str]:
    return [f"{row.medal.capitalize()} medal", *row.notes] if row.medal else row.notes
