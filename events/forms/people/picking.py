"""Name boxes that offer stored people as part of a name is typed."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.urls import reverse

from events.models import Event
from events.services.people.entering import keeps_people
from events.services.people.ownership import people_offered


class PickingForm(forms.Form):
    """Its page needs `people/picking.html` in the head. Unless someone is chosen, it is None."""

    picks: dict[str, str]  # each name box, with the field that gets the person chosen in it

    def __init__(self, data: Any, event: Event, user: User, **options: Any) -> None:
        super().__init__(data, **options)
        people = people_offered(event, user)
        people = people if keeps_people(event) else people.none()
        offers = people.exists()
        for box, chosen in self.picks.items():
            self.fields[chosen] = forms.ModelChoiceField(
                people, required=False, widget=forms.HiddenInput
            )
            if offers:
                address = reverse("people-offered", args=[event.slug])
                self.fields[box].widget.attrs |= {"data-people": address, "data-chosen": chosen}

    def clean(self) -> None:
        for box, chosen in self.picks.items():
            if self.errors.pop(chosen, None):
                self.add_error(box, "That person is no longer in the list. Type the name again.")
