"""Creating, setting up and copying an event."""

from itertools import permutations
from typing import Any

from django import forms
from django.utils import timezone

from events.forms.common.fields import TidyField, WholeNumberField, radios
from events.forms.medals.prizes import AwardChoicesForm
from events.forms.seating.options import ClubSeatingForm, SeatingOptionsForm
from events.forms.setup.entry_modes import EntryModeForm
from events.models import Event, OddTeamRule, Partners, Ranking
from events.models.event import MOST_GAMES
from events.services.standings.standings import SEPARATORS
from rules.files import DEFAULT_PRESET, load_rules, preset_names
from rules.schema import RuleSet
from scoring.ranking import TIE_BREAKS

RANKINGS = [
    (Ranking.POINTS, "Most points. A team can win every game and still miss a medal."),
    (Ranking.WINS, "Most wins. The team with the most points can miss a medal."),
]
CLUB_RANKINGS = [(key, told.replace("team", "player")) for key, told in RANKINGS]
TIE_BREAK_ORDERS = [
    (" ".join(order), ", then ".join(SEPARATORS[each] for each in order).capitalize())
    for order in permutations(TIE_BREAKS)
]


class NamedEventForm(forms.Form):
    name = TidyField(
        label="Name of the event, as on the certificates",
        max_length=100,
        error_messages={"required": "Give the event a name."},
        widget=forms.TextInput({"autofocus": True}),
    )
    date = forms.DateField(
        initial=timezone.localdate,
        error_messages=dict.fromkeys(("required", "invalid"), "Give the day, month and year."),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )


class EventForm(NamedEventForm, EntryModeForm):
    speaks_of_people = False

    place = TidyField(label="Place (optional)", max_length=100, required=False)
    game_count = WholeNumberField(1, MOST_GAMES, label="Number of games", initial=3)
    ranking = radios("How are medals decided?", RANKINGS)

    def speak_of_people(self) -> None:
        self.speaks_of_people = True
        self.fields["ranking"].choices = CLUB_RANKINGS  # type: ignore[attr-defined]


class StartingForm(EventForm):
    """What is chosen once, when an event is made."""

    rules = forms.ChoiceField(
        choices=lambda: [(name, load_rules(name).name) for name in preset_names()],
        initial=DEFAULT_PRESET,
        help_text="You can add house rules later.",
    )
    practice = forms.BooleanField(
        label="This is only for practice",
        required=False,
        help_text="A practice event can be filled with simulated sheets, and cleared again.",
    )

    def clean_rules(self) -> RuleSet:
        return load_rules(self.cleaned_data["rules"])


class NewEventForm(StartingForm, SeatingOptionsForm, AwardChoicesForm):
    skipped_tables = None  # type: ignore[assignment]

    def clean(self) -> dict[str, Any]:
        # The bye is the form's default, but one game cannot have it: let the service choose.
        one_game = self.cleaned_data.get("game_count") == 1
        if one_game and self.cleaned_data.get("odd") == OddTeamRule.BYE:
            del self.cleaned_data["odd"]
        return self.cleaned_data


class NewClubNightForm(StartingForm, ClubSeatingForm):
    skipped_tables = None  # type: ignore[assignment]

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.speak_of_people()

    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"partners": Partners.ROTATING}


class SettingsForm(EventForm):
    tie_breaks = forms.TypedChoiceField(
        label="To separate those who are level on points and wins",
        choices=TIE_BREAK_ORDERS,
        coerce=str.split,
        help_text="Head-to-head is who beat whom. Spread is the sum of the margins.",
    )
    scale_stopped = forms.BooleanField(
        label="Scale up the points of a game stopped by the clock",
        required=False,
        help_text="Then a slow table costs nobody a medal: 9,000 after 3 rounds of 4 is 12,000.",
    )
    phone_entry = forms.BooleanField(
        label="Let tables enter their own sheets on a phone",
        required=False,
        help_text="They scan the code on the paper sheet, and an opponent confirms.",
    )
    unlisted = forms.BooleanField(
        label="Leave this event off the front page",
        required=False,
        help_text="Anyone who has its address or QR code can still follow it.",
    )

    def __init__(self, data: Any, event: Event) -> None:
        initial = {key: getattr(event, key) for key in self.base_fields}
        super().__init__(data, initial=initial | {"tie_breaks": " ".join(event.tie_breaks)})
        if event.is_club_night:
            self.speak_of_people()


class CopyForm(NamedEventForm):
    with_teams = forms.BooleanField(
        label="Copy the teams too", required=False, help_text="They will need to check in again."
    )
    practice = StartingForm.base_fields["practice"]
