"""Teams of exactly two players, and the substitutes who replace them."""

import secrets

from django.db import models
from django.db.models import Q

from events.models.event import Event

MOST_TEAMS = 5_000
HIGHEST_NUMBER = 99_999
NAME_LENGTH = 80


def new_team_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


class KeptTeams(models.Manager["Team"]):
    def get_queryset(self) -> models.QuerySet["Team"]:
        return super().get_queryset().filter(removed=False)


class Team(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="teams")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    player_1 = models.CharField(max_length=NAME_LENGTH)
    player_2 = models.CharField(max_length=NAME_LENGTH)
    code = models.CharField(max_length=6, default=new_team_code)  # signs a sheet from a phone
    fixed_table = models.PositiveIntegerField(null=True, blank=True)
    checked_in = models.BooleanField(default=False)
    withdrawn = models.BooleanField(default=False)
    byes_given_up = models.JSONField(default=list, blank=True)  # games' ids, to undo a withdrawal
    stand_in = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)  # kept so that removing can be undone

    objects = KeptTeams()
    with_removed = models.Manager["Team"]()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["event", "number"], condition=Q(removed=False), name="one_team_a_number"
            ),
            models.CheckConstraint(
                condition=~Q(player_1="") & ~Q(player_2=""), name="two_players_a_team"
            ),
        ]

    def __str__(self) -> str:
        return f"Team {self.number} ({self.title})"

    @property
    def players(self) -> tuple[str, str]:
        return self.player_1, self.player_2

    @property
    def title(self) -> str:
        """What the team is called on screens: its name, or else its players."""
        return self.name or " & ".join(self.players)


class Certified(models.TextChoices):
    SUBSTITUTE = "substitute", "The substitute"
    REPLACED = "replaced", "The player who was replaced"
    BOTH = "both", "Both, with a certificate each"


class Substitution(models.Model):
    """A player was replaced. The team holds who plays now; this keeps who played before."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="substitutions")
    position = models.PositiveSmallIntegerField(choices=[(1, "Player 1"), (2, "Player 2")])
    replaced = models.CharField(max_length=NAME_LENGTH)
    certified = models.CharField(max_length=12, choices=Certified, default=Certified.SUBSTITUTE)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.replaced} was replaced"
