"""The medal report's prizes and qualifiers."""

from events.models import Event
from events.printing.content import Values
from events.services.medals.prizes import named_prizes
from events.services.medals.qualifiers import qualifiers_of, qualifying_rule
from events.services.standings.standings import Standings


def prizes_and_qualifiers(event: Event, standings: Standings) -> Values:
    qualifiers = qualifiers_of(event, standings)
    return {
        "prizes": [
            prize._asdict() | {"winners": [winner._asdict() for winner in prize.winners]}
            for prize in named_prizes(event)
        ],
        "qualifying": f"{qualifying_rule(event)} {qualifiers.tie}".strip(),
        "qualifiers": [
            (
                heading,
                [{"place": r.place_text, "number": r.team, "players": r.players} for r in rows],
            )
            for heading, rows in qualifiers.groups
        ],
    }
