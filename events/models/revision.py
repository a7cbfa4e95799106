"""Each save of a table's scoresheet. Revisions are only ever added."""

from django.db import models
from django.utils import timezone

from events.models.seating import Table
from scoring.sheet import Sheet


class Confirmation(models.TextChoices):
    CONFIRMED = "confirmed"  # entered at the desk, or agreed by the other team
    WAITING = "waiting"  # entered on a phone
    DISPUTED = "disputed"


class Revision(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    written = models.JSONField()  # `Sheet.as_json`, with teams by number
    confirmation = models.CharField(
        max_length=12, choices=Confirmation, default=Confirmation.CONFIRMED
    )
    entered_by_team = models.PositiveIntegerField(null=True)  # on a phone: who must not confirm
    overruled = models.JSONField(default=list)  # the findings, as sentences, that `why` overrules
    at = models.DateTimeField(default=timezone.now)
    who = models.CharField(max_length=150)
    why = models.TextField(blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_revision_a_number")
        ]

    def __str__(self) -> str:
        return f"revision {self.number} of {self.table}"

    @property
    def sheet(self) -> Sheet:
        return Sheet.from_json(self.written)
