"""For each player of an event: a guest, a new member, or a member already."""

from typing import Any

from django import forms

from events.models import Person
from events.services.people.appearances import descriptions
from events.services.seasons.matching import Unmatched

GUEST, JOINS = "guest", "joins"


class MatchForm(forms.Form):
    def __init__(self, data: Any, players: list[Unmatched], *, first_event: bool) -> None:
        """An exact name is ticked ahead, and a near one never. A season's first players join."""
        super().__init__(data)
        self.players = {f"person-{player.person.pk}": player for player in players}
        about = descriptions({member for player in players for member in player.may_be})
        for name, player in self.players.items():
            members = [(m.pk, f"Is the member {m.name} ({about[m.pk]})") for m in player.may_be]
            self.fields[name] = forms.ChoiceField(
                label=player.person.name,
                choices=[(GUEST, "A guest"), (JOINS, "Joins as a new member"), *members],
                initial=player.namesake.pk if player.namesake else JOINS if first_event else GUEST,
                required=False,
                widget=forms.RadioSelect,
                error_messages={"invalid_choice": "That member can no longer be chosen."},
            )

    def clean(self) -> dict[str, Any]:
        same_as: dict[Person, Person] = {}
        joining = []
        for name, choice in list(self.cleaned_data.items()):
            player = self.players[name]
            member = next((each for each in player.may_be if str(each.pk) == choice), None)
            if choice == JOINS:
                joining.append(player.person)
            elif member in same_as.values():
                self.add_error(name, f"Two players cannot both be {member}. Change one of them.")
            elif member:
                same_as[player.person] = member
        return {"same_as": same_as, "joining": joining}
