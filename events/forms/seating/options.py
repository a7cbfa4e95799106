"""The seating options."""

import re
from typing import Any

from django import forms

from events.forms.common.fields import radios
from events.models import Movement, OddTeamRule
from events.services.teams.attendance import HIGHEST_TABLE

MOVEMENTS = [
    (Movement.PROGRESSIVE, "Progressive. At each table one team stays, and the other moves up."),
    (Movement.ROUND_ROBIN, "Round robin. With enough games, every team meets every other."),
    (Movement.SWISS, "Swiss. Teams that are level meet, so each game waits for every sheet."),
    (Movement.RANDOM, "Random. Opponents are drawn by lot for every game."),
]
ODD_FIELDS = [
    (
        OddTeamRule.BYE,
        "A bye. One team sits out, and gets a win and its own average score, neither of them "
        "earned at a table. A one-game event cannot use it, as that team would never play.",
    ),
    (
        OddTeamRule.THREE,
        "One table of three teams. Everyone plays, but only one of the three can win, and in "
        "simulated games such a table scores about an eighth less.",
    ),
    (
        OddTeamRule.STAND_IN,
        "A stand-in team. Two volunteers play and are not ranked. They may be easier or harder "
        "to beat than the rest.",
    ),
]
PARTNER_DRAWS = [
    (Movement.RANDOM, "At random, avoiding the partners of earlier weeks."),
    (Movement.PROGRESSIVE, "Winners move up and split. Each game waits for every sheet."),
]
ODD_NIGHTS = [
    (OddTeamRule.THREE, "Everyone plays. Three people play singly at one table."),
    (OddTeamRule.BYE, "One person sits out. That night it scores a win and their own average."),
]
MOST_SKIPPED = 500


class TableNumbersField(forms.CharField):
    """Reads "4, 13" and "10-12" as a sorted list."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        text = re.sub(r"\s*(?:[-–]|\bto\b)\s*", "-", super().clean(value))
        numbers: set[int] = set()
        for part in filter(None, re.split(r"[\s,;&]+|\band\b", text)):
            ends = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part)
            if not ends or not 1 <= int(ends[1]) <= int(ends[2] or ends[1]) <= HIGHEST_TABLE:
                raise forms.ValidationError(
                    f"“{part[:20]}” is not a table. Give numbers from 1 to {HIGHEST_TABLE:,}, "
                    "such as 4, 13 or 10-12."
                )
            numbers.update(range(int(ends[1]), int(ends[2] or ends[1]) + 1))
            if len(numbers) > MOST_SKIPPED:
                raise forms.ValidationError(f"Leave out at most {MOST_SKIPPED} tables.")
        return sorted(numbers)


class SeatingOptionsForm(forms.Form):
    """Its cleaned data are fields of an event."""

    movement = radios("Who meets whom?", MOVEMENTS)
    odd = radios(
        "If the number of teams is odd",
        ODD_FIELDS,
        "No team gets a second turn at this before every team has had one.",
    )
    has_final = forms.BooleanField(
        label="End with a final",
        required=False,
        help_text="One extra game: the top two teams play for gold, and the next two for bronze.",
    )
    skipped_tables = TableNumbersField(
        label="Table numbers to leave out (optional)",
        required=False,
        max_length=4_000,
        help_text="For example 4, 13.",
    )


class ClubSeatingForm(forms.Form):
    """The seating options of a club night."""

    movement = radios(
        "How are partners chosen?",
        PARTNER_DRAWS,
        "Either way, nobody has a partner twice in a night while that can be avoided.",
    )
    odd = radios(
        "If the number of people is odd",
        ODD_NIGHTS,
        "Turns are shared out over the night, and over the season.",
    )
    skipped_tables = SeatingOptionsForm.base_fields["skipped_tables"]
