"""A club night's draw: who partners whom, against whom, and at which table. Pure Python."""

from events.pairing.partners.draw import draw_night
from events.pairing.partners.night import Night, NightSeating, Side, repeated_partners

__all__ = ["Night", "NightSeating", "Side", "draw_night", "repeated_partners"]
