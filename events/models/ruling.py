"""The coordinator's recorded decisions, and the medals as they were awarded."""

from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from events.models.event import Event
from events.models.seating import Seat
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
            return f"Tie settled in the order of {self._order_told}: {self.reason}"
        whose = self.side or self.team
        about = [
            str(whose) if whose else "",
            f"game {self.game}" if self.game else "",
            f"{'+' if self.points > 0 else ''}{figure(self.points)} points" if self.points else "",
        ]
        heading = ", ".join(filter(None, about))
        if not whose:
            heading = heading.capitalize()
        return f"{heading}: {self.reason}" if heading else self.reason

    def names(self, team: int) -> bool:
        named = [self.side.member_1, self.side.member_2] if self.side else [self.team]
        return team in self.order or any(each and each.number == team for each in named)

    @cached_property
    def seat(self) -> Seat | None:
        """The team's in that game. A person on a club night may hold theirs through a side."""
        if self.team is None or self.game is None:
            return None
        held = Q(team=self.team) | Q(team__member_1=self.team) | Q(team__member_2=self.team)
        seats = Seat.objects.filter(held, game__event=self.event_id, game__published=True)
        return seats.filter(game__number=self.game).select_related("team").first()

    @property
    def side(self) -> Team | None:
        """The two partners who both get these points, if they are ruled in a club night's game."""
        if self.points and self.team and self.team.goes_by_names and self.seat:
            return self.seat.team if self.seat.team.member_1_id else None
        return None

    @cached_property
    def _order_told(self) -> str:
        if not self.event.is_club_night:
            return f"teams {listed(self.order)}"
        people = self.event.teams.filter(number__in=self.order)
        return listed(sorted(people, key=lambda person: self.order.index(person.number)))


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
