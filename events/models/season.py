"""A season: events whose results add up to standings of people."""

from django.conf import settings
from django.db import models

from events.models.event import new_version
from events.models.person import Person
from rules.files import parse_rules
from rules.schema import RuleSet


class SeasonRanking(models.TextChoices):
    AVERAGE = "average", "Highest average"
    POINTS = "points", "Most points"
    WINS = "wins", "Most wins"


class Season(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=100)
    organiser = models.ForeignKey(  # as `Person.organiser`
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="seasons"
    )
    rule_file = models.TextField()  # for its first night
    ranking = models.CharField(max_length=12, choices=SeasonRanking, default=SeasonRanking.AVERAGE)
    minimum_games = models.PositiveSmallIntegerField(default=1)
    best_events = models.PositiveSmallIntegerField(null=True, blank=True)  # None: all count
    members = models.ManyToManyField(Person, related_name="seasons")  # anyone else is a guest
    unlisted = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)  # the demo, whose nights are practice events
    version = models.CharField(max_length=16, default=new_version)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> RuleSet:
        return parse_rules(self.rule_file)
