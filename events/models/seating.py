"""Games, their tables, and the seats that put teams at them."""

import secrets

from django.db import models

from events.models.event import Event
from events.models.team import Team


def new_table_token() -> str:
    return secrets.token_urlsafe(16)


class Game(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="games")
    number = models.PositiveSmallIntegerField()
    published = models.BooleanField(default=False)  # until then it is the coordinator's preview
    is_final = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="one_game_a_number")
        ]

    def __str__(self) -> str:
        return "The final" if self.is_final else f"Game {self.number}"


class Status(models.TextChoices):
    """Where a table's sheet stands. Only a sheet that is done counts."""

    OUT = "out", "Out"
    IN_PART = "in-part", "In part"
    WAITING = "waiting", "Waiting for confirmation"
    FLAGGED = "flagged", "Flagged"
    DONE = "done", "Done"


class PlaysFor(models.TextChoices):
    GOLD = "gold"
    BRONZE = "bronze"


class Table(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="tables")
    number = models.PositiveIntegerField()
    plays_for = models.CharField(max_length=6, choices=PlaysFor, blank=True)
    token = models.CharField(max_length=32, unique=True, default=new_table_token)  # its QR link
    revision = models.OneToOneField("Revision", models.SET_NULL, null=True, related_name="+")
    # Derived from the current revision by `services.sheets`, so that ranking reads no sheet.
    status = models.CharField(max_length=12, choices=Status, default=Status.OUT)
    rounds_played = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_table_a_number")
        ]

    def __str__(self) -> str:
        return f"table {self.number} of game {self.game.number}"


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    team = models.ForeignKey(Team, models.RESTRICT, related_name="seats")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="seats")  # None: bye
    position = models.PositiveSmallIntegerField(default=0)  # its column on the sheet, from 0
    # Derived, like the table's status.
    total = models.BigIntegerField(null=True, db_index=True)  # for finding identical sheets
    forfeit = models.BooleanField(default=False)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "team"], name="one_seat_a_game"),
            models.UniqueConstraint(fields=["table", "position"], name="one_team_a_seat"),
        ]

    def __str__(self) -> str:
        return f"{self.team} in game {self.game.number}"
