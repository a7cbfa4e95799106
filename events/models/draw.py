"""What a game's seating was drawn from, for detecting an outdated preview."""

from django.db import models

from events.models.seating import Game


class Draw(models.Model):
    """A game that was seated by an imported file has no Draw."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    options = models.CharField(max_length=16)  # a digest of the options and fixed tables
    results = models.CharField(max_length=16)  # a digest of the earlier games and the places
    rematches = models.PositiveIntegerField()  # the fewest that were possible
