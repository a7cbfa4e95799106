"""Each save of a table's scoresheet. Revisions are only ever added."""

from typing import NamedTuple

from django.db import models
from django.utils import timezone

from events.models.event import Event
from events.models.seating import Table
from scoring.sheet import Sheet


class Confirmation(models.TextChoices):
    CONFIRMED = "confirmed"  # entered at the desk, or agreed by the other team
    WAITING = "waiting"  # entered on a phone
    DISPUTED = "disputed"


class Dispute(NamedTuple):
    who: str
    complaint: str


class Revision(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    written = models.JSONField()  # `Sheet.as_json`, with teams by number
    confirmation = models.CharField(
        max_length=12, choices=Confirmation, default=Confirmation.CONFIRMED
    )
    entered_by_team = models.PositiveIntegerField(null=True)  # on a phone; it cannot confirm
    overruled = models.JSONField(default=list)  # the findings, as sentences, that `why` overrules
    at = models.DateTimeField(default=timezone.now)
    who = models.CharField(max_length=150)
    why = models.TextField(blank=True)
    # Set when the desk swaps or moves a disputed sheet, as `who` and `why` are then the desk's.
    disputed_by = models.CharField(max_length=150, blank=True)
    complaint = models.TextField(blank=True)
    # The revision of another paper that this one was saved over. Moving this one restores it.
    displaced = models.PositiveIntegerField(null=True)
    page = models.CharField(max_length=16, blank=True)  # `form_guard.current_page` when saved
    pictures = models.JSONField(default=list)  # the keys of the pictures of its paper

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_revision_a_number")
        ]

    @property
    def sheet(self) -> Sheet:
        return Sheet.from_json(self.written)

    @property
    def dispute(self) -> Dispute | None:
        if self.confirmation != Confirmation.DISPUTED:
            return None
        return Dispute(self.disputed_by or self.who, self.complaint or self.why)


class EarlierRules(models.Model):
    """Rules that were replaced after sheets came in. They explain totals written under them."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="earlier_rules")
    rule_file = models.TextField()

    class Meta:
        ordering = ["pk"]
