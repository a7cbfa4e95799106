"""Creating, loading and setting up a season, and adding a member."""

from typing import Any

from django import forms

from events.forms.common.fields import TidyField, WholeNumberField, radios
from events.forms.files.imports import EventFileForm
from events.forms.setup.events import NewEventForm
from events.models import Season, SeasonRanking
from events.models.person import NAME_LENGTH
from events.services.seasons.seasons import MOST_BEST_EVENTS, MOST_MINIMUM_GAMES
from rules.files import load_rules
from rules.schema import RuleSet

RANKINGS = [
    (SeasonRanking.AVERAGE, "Highest average. Missing a night costs nothing."),
    (SeasonRanking.POINTS, "Most points. Those who come most often do best."),
    (SeasonRanking.WINS, "Most wins, and then most points."),
]


class SeasonForm(forms.Form):
    name = TidyField(
        label="Name of the season, as on the certificates",
        max_length=100,
        help_text="Such as your club’s name and the year.",
        error_messages={"required": "Give the season a name."},
        widget=forms.TextInput({"autofocus": True}),
    )
    ranking = radios("Who leads the season?", RANKINGS)
    minimum_games = WholeNumberField(
        0,
        MOST_MINIMUM_GAMES,
        label="Games needed for a place",
        initial=1,
        help_text="So that one lucky night cannot win the year.",
    )
    best_events = WholeNumberField(
        1,
        MOST_BEST_EVENTS,
        label="Count only each person’s best nights: how many? (optional)",
        required=False,
        help_text="Best goes by the choice above. Leave it empty to count every night.",
    )


class NewSeasonForm(SeasonForm):
    rules = NewEventForm.base_fields["rules"]

    field_order = ["name", "rules"]

    def clean_rules(self) -> RuleSet:
        return load_rules(self.cleaned_data["rules"])


class SeasonSettingsForm(SeasonForm):
    unlisted = forms.BooleanField(
        label="Leave this season and its nights off the front page",
        required=False,
        help_text="Anyone who has its address or QR code can still follow it.",
    )

    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data, initial={key: getattr(season, key) for key in self.base_fields})


class SeasonFileForm(EventFileForm):
    slug = None  # type: ignore[assignment]

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.fields["file"].label = "Season file"
        self.fields["name"].help_text = "Needed only if the season is here already."


class MemberForm(forms.Form):
    name = forms.CharField(
        label="Add a member",
        max_length=NAME_LENGTH,
        error_messages={"required": "Type their name."},
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off", "placeholder": "Name"}),
    )
    is_new = forms.BooleanField(required=False)  # nobody who was offered
