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
    # Players are sent to its tables now, without waiting for the sheets of the game before.
    called = models.BooleanField(default=False)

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
    # Derived from the current revision by `services.scoresheets`, so that ranking reads no sheet.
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
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="seats")  # null: a bye
    position = models.PositiveSmallIntegerField(default=0)  # its column on the sheet, from 0
    # Derived, like the table's status.
    total = models.BigIntegerField(null=True, db_index=True)  # for finding identical sheets
    no_show = models.BooleanField(default=False, db_column="forfeit")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "team"], name="one_seat_a_game"),
            models.UniqueConstraint(fields=["table", "position"], name="one_team_a_seat"),
        ]


class Regrouping(models.Model):
    """Records, for undoing, the move of a guest team to a host that no-shows left waiting."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="regroupings")
    table = models.PositiveIntegerField()
    host = models.PositiveIntegerField()
    guest = models.PositiveIntegerField()
    guest_had_bye = models.BooleanField()
    no_shows = models.JSONField()  # team numbers, at the tables that changed
    before = models.JSONField()  # [table number, team numbers] for each table that changed
    after = models.JSONField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Team {self.guest} plays team {self.host} at table {self.table}"


class DroppedGame(models.Model):
    """The seating and the bye option that dropping a game removed, kept for undoing it."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="dropped_games")
    number = models.PositiveSmallIntegerField()
    is_final = models.BooleanField(default=False)
    tables = models.JSONField(default=list)  # if it was published: number, teams, token, plays_for
    byes = models.JSONField(default=list)
    took_bye_option = models.BooleanField(default=False)  # a one-game event cannot use a bye

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return "The final" if self.is_final else f"Game {self.number}"


class ClearedSheet(models.Model):
    """The revisions of a table whose game was deleted, until that game is published again."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="cleared_sheets")
    game = models.PositiveSmallIntegerField()
    table = models.PositiveIntegerField()
    revisions = models.TextField()  # from Django's JSON serializer
