"""Rulings, play-offs and reopening."""

from collections.abc import Sequence
from typing import Any

from django import forms

from events.forms.scoresheets.boxes import FigureBox
from events.models import Event, Team
from events.models.team import HIGHEST_NUMBER
from events.services.medals.entrants import people_to_choose
from events.services.standings.standings import Standing, Standings, standings_of
from events.wording import ordinal


def _reason_box(label: str, help_text: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        max_length=500,
        help_text=help_text,
        error_messages={"required": "Write the reason, in a few words."},
        widget=forms.Textarea({"rows": 2}),
    )


class RulingForm(forms.Form):
    reason = _reason_box(
        "What you ruled, and why", "Players see this in the standings and the medal report."
    )
    team = forms.IntegerField(
        label="Team number (optional)", required=False, min_value=1, max_value=HIGHEST_NUMBER
    )
    points = FigureBox(
        label="Points to add (optional)",
        help_text="For a penalty, put a minus first: -100.",
    )
    game = forms.TypedChoiceField(
        label="It applies to",
        required=False,
        coerce=int,
        empty_value=None,
        help_text="Points in one game change its total, and so perhaps who won it.",
    )

    whole_event, one_game = "The whole event", "{}"

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        self.event = event
        games = [(g.number, self.one_game.format(g)) for g in event.games.filter(published=True)]
        self.fields["game"].choices = [("", self.whole_event), *games]  # type: ignore[attr-defined]

    def clean_team(self) -> Team | None:
        if (number := self.cleaned_data["team"]) is None:
            return None
        if team := self.event.teams.filter(number=number, stand_in=False).first():
            return team
        raise forms.ValidationError(f"There is no team {number}. The Teams page has the numbers.")

    def clean_points(self) -> int:
        return self.cleaned_data["points"] or 0


class ClubRulingForm(RulingForm):
    """People are chosen by name, since nobody knows their number."""

    whole_event, one_game = "The whole event: this person alone", "{}: both partners"

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data, event)
        standings = standings_of(event)
        people = people_to_choose(standings, standings.rows)
        self.fields["team"] = forms.TypedChoiceField(
            label="Whom it is about (optional)",
            required=False,
            coerce=int,
            empty_value=None,
            choices=[("", "Nobody in particular"), *people.items()],
            error_messages={"invalid_choice": "That person is not here. Choose from the list."},
        )
        self.fields["game"].help_text = (
            "Points in one game change the side’s total, and so perhaps who won it. "
            "Record them once, for either partner."
        )


class TieForm(forms.Form):
    """One box for each place that the level teams take up."""

    def __init__(self, data: Any, standings: Standings, tie: Sequence[Standing]) -> None:
        super().__init__(data)
        if tie[0].goes_by_names:
            noun, who, level = "person", "who", people_to_choose(standings, tie)
        else:
            noun, who = "team", "the team that"
            level = {row.team: f"Team {row.team}: {row.title}" for row in tie}
        self.places = range(tie[0].place, tie[0].place + len(tie))
        for place in self.places:
            self.fields[f"place_{place}"] = forms.TypedChoiceField(
                label=f"{ordinal(place)} place",
                choices=[("", f"Choose a {noun}"), *level.items()],
                coerce=int,
                error_messages={"required": f"Choose {who} takes this place."},
            )
        self.fields["reason"] = _reason_box(
            "How it was settled", "For example, a one-round play-off, or a cut of the cards."
        )

    @property
    def order(self) -> list[int]:
        return [self.cleaned_data[f"place_{place}"] for place in self.places]


class ReopenForm(forms.Form):
    why = _reason_box("Why are you reopening it?", "This goes in the event's log.")
    take_medals_back = forms.BooleanField(
        label="I finalised by mistake, and no medal has been announced",
        required=False,
        help_text="The event then goes on as if it had never been finalised.",
    )


class MedalsStandForm(forms.Form):
    because = _reason_box(
        "Why the medals stand", "This ruling goes in the standings and the medal report."
    )
    # The medals that would stand, so that no others are awarded.
    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    seen_prizes = forms.CharField(required=False, widget=forms.HiddenInput)
