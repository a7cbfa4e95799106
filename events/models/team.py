"""Teams, the substitutes who replace their players, and players who wait for a partner.

On a club night each person is entered as a team of one, which is checked in and ranked. A drawn
partnership is a *side*: a team that is only seated, and whose two members get its score.
"""

import secrets

from django.db import models
from django.db.models import Q

from events.models.event import Event
from events.models.person import NAME_LENGTH as NAME_LENGTH
from events.models.person import Person

MOST_TEAMS = 5_000
HIGHEST_NUMBER = 99_999


def new_team_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


class KeptTeams(models.Manager["Team"]):
    def get_queryset(self) -> models.QuerySet["Team"]:
        return super().get_queryset().filter(removed=False)


class EnteredTeams(KeptTeams):
    def get_queryset(self) -> models.QuerySet["Team"]:
        return super().get_queryset().filter(member_1=None)


class Team(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="teams")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    player_1 = models.CharField(max_length=NAME_LENGTH)
    player_2 = models.CharField(max_length=NAME_LENGTH, blank=True)  # blank in a team of one
    # Who the players are. A side has none, since its members have.
    person_1 = models.ForeignKey(Person, models.RESTRICT, null=True, related_name="teams_as_first")
    person_2 = models.ForeignKey(Person, models.RESTRICT, null=True, related_name="teams_as_second")
    # Set only in a side.
    member_1 = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    member_2 = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    code = models.CharField(max_length=6, default=new_team_code)  # signs a sheet from a phone
    fixed_table = models.PositiveIntegerField(null=True, blank=True)
    checked_in = models.BooleanField(default=False)
    withdrawn = models.BooleanField(default=False)
    byes_given_up = models.JSONField(default=list, blank=True)  # games' ids, to undo a withdrawal
    stand_in = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)  # kept so that removing can be undone

    objects = EnteredTeams()
    with_sides = KeptTeams()
    with_removed = models.Manager["Team"]()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["event", "number"], condition=Q(removed=False), name="one_team_a_number"
            ),
            models.CheckConstraint(
                condition=~Q(player_1="") & (~Q(player_2="") | Q(person_1__isnull=False)),
                name="two_players_or_a_person",
            ),
        ]

    def __str__(self) -> str:
        return self.title if self.goes_by_names else f"Team {self.number} ({self.title})"

    @staticmethod
    def side_of(one: "Team", other: "Team", number: int) -> "Team":
        """An unsaved side of two people."""
        names = {"player_1": one.player_1, "player_2": other.player_1}
        return Team(event_id=one.event_id, number=number, member_1=one, member_2=other, **names)

    @property
    def players(self) -> tuple[str, ...]:
        return (self.player_1, self.player_2) if self.player_2 else (self.player_1,)

    @property
    def goes_by_names(self) -> bool:
        """A club night's people and sides are never called "team 7" in front of anyone."""
        return not self.player_2 or self.member_1_id is not None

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
    replaced_person = models.ForeignKey(Person, models.RESTRICT, null=True, related_name="+")
    first_game = models.PositiveSmallIntegerField(default=1)  # the substitute's, for a season
    certified = models.CharField(max_length=12, choices=Certified, default=Certified.SUBSTITUTE)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.replaced} was replaced"


class StillWaiting(models.Manager["WaitingPlayer"]):
    def get_queryset(self) -> models.QuerySet["WaitingPlayer"]:
        return super().get_queryset().filter(team=None, removed=False)


class WaitingPlayer(models.Model):
    """Registered for an event of fixed teams, with no partner yet."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="waiting_players")
    name = models.CharField(max_length=NAME_LENGTH)
    person = models.ForeignKey(Person, models.RESTRICT, null=True, related_name="+")
    asked_for = models.CharField(max_length=NAME_LENGTH, blank=True)  # whom their row named
    # The row outlasts a pairing or a removal, so that either can be undone.
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")
    removed = models.BooleanField(default=False)

    objects = StillWaiting()
    with_former = models.Manager["WaitingPlayer"]()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name
