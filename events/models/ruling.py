"""The coordinator's recorded decisions, and the medals as they were awarded."""

from django.db import models
from django.utils import timezone

from events.models.event import Event
from events.models.team import Team
from events.wording import figure, listed

# Release 1.0 marked a ruling that keeps the medals only by these opening words.
MEDALS_STAND = "The medals stand as first awarded."


class Ruling(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="rulings")
    reason = models.TextField()
    team = models.ForeignKey(Team, models.RESTRICT, null=True, related_name="rulings")
    game = models.PositiveSmallIntegerField(null=True)  # None for a ruling on the whole event
    points = models.IntegerField(default=0)
    order = models.JSONField(default=list)  # settles a tie: team numbers, best first
    keeps_medals = models.BooleanField(default=False)  # they stand, despite a correction
    revoked = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)
    who = models.CharField(max_length=150)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        """The whole ruling in a sentence, for the standings and the medal report."""
        if self.order:
            return f"Tie settled in the order of teams {listed(self.order)}: {self.reason}"
        about = [
            str(self.team) if self.team else "",
            f"game {self.game}" if self.game else "",
            f"{'+' if self.points > 0 else ''}{figure(self.points)} points" if self.points else "",
        ]
        heading = ", ".join(filter(None, about))
        return f"{heading[0].upper()}{heading[1:]}: {self.reason}" if heading else self.reason

    def names(self, team: int) -> bool:
        return team in self.order or bool(self.team and self.team.number == team)


class Award(models.Model):
    """One finalisation. The latest holds the medals, and a finalised event's standings."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="awards")
    medals = models.JSONField()  # [[team number, medal], ...], best first
    prizes = models.JSONField(default=list)  # each as `scoring.prizes.PrizeResult.as_json`
    standings = models.JSONField(null=True)  # see `stored_standings`; None if release 1.0 made it
    amends = models.BooleanField(default=False)  # this or an earlier one moved a medal
    revealed = models.BooleanField(default=False)  # a ceremony on the TV showed a medal of it
    taken_back = models.BooleanField(default=False)  # the event was finalised by mistake
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Medals of {self.event}"
