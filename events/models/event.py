"""An event: one tournament, with its choices and its frozen rule set."""

import secrets

from django.db import models
from django.utils import timezone

from reading.sheet_code import EVENT_LENGTH, digest
from rules.files import parse_rules
from rules.schema import RuleSet
from scoring.ranking import TIE_BREAKS, Criterion, criteria_for

MOST_GAMES = 30


def new_version() -> str:
    # Random, because a counter would repeat after a restore and bring back outdated caches.
    return secrets.token_hex(8)


def new_seed() -> int:
    return secrets.randbelow(2**31)


def new_sheet_mark() -> str:
    return digest(secrets.token_hex(), EVENT_LENGTH)


def default_tie_breaks() -> list[str]:
    return list(TIE_BREAKS)


class Movement(models.TextChoices):
    PROGRESSIVE = "progressive", "Progressive"
    ROUND_ROBIN = "round-robin", "Round robin"
    SWISS = "swiss", "Swiss"
    RANDOM = "random", "Random"


class Partners(models.TextChoices):
    FIXED = "fixed", "Fixed teams"
    ROTATING = "rotating", "A new partner each game"


class OddTeamRule(models.TextChoices):
    BYE = "bye", "A bye"
    THREE = "three", "One table of three teams"
    STAND_IN = "stand-in", "A stand-in team"


class Ranking(models.TextChoices):
    POINTS = "points", "Most points"
    WINS = "wins", "Most wins"


class EntryMode(models.TextChoices):
    """How sheets come in. The paper and the desk follow it, but any sheet may be typed any way."""

    PICTURES = "pictures", "Pictures"
    BOXES = "boxes", "Every box"
    ROUNDS = "rounds", "Round totals"
    TOTALS = "totals", "Game totals"


class Paper(models.TextChoices):
    LETTER = "letter", "US Letter"
    A4 = "a4", "A4"


class KeptEvents(models.Manager["Event"]):
    def get_queryset(self) -> models.QuerySet["Event"]:
        return super().get_queryset().filter(deleted=False)


class Event(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=100)
    date = models.DateField()
    place = models.CharField(max_length=100, blank=True)
    rule_file = models.TextField(help_text="The whole rule set as TOML, leaning on no preset.")
    # The key of each scoring line that was removed, by label. Sheets keep their figures by key.
    removed_lines = models.JSONField(default=dict, blank=True)

    season = models.ForeignKey(
        "Season", models.PROTECT, null=True, blank=True, related_name="events"
    )
    partners = models.CharField(max_length=12, choices=Partners, default=Partners.FIXED)
    game_count = models.PositiveSmallIntegerField(default=3)  # not counting a final
    has_final = models.BooleanField(default=False)
    movement = models.CharField(max_length=12, choices=Movement, default=Movement.PROGRESSIVE)
    odd = models.CharField(max_length=12, choices=OddTeamRule, default=OddTeamRule.BYE)
    seed = models.BigIntegerField(default=new_seed)
    skipped_tables = models.JSONField(default=list, blank=True)

    ranking = models.CharField(max_length=12, choices=Ranking, default=Ranking.POINTS)
    tie_breaks = models.JSONField(default=default_tie_breaks)
    scale_stopped = models.BooleanField(default=True)

    prizes = models.JSONField(default=list, blank=True)  # each as `scoring.prizes.Prize.as_json`
    qualifier_count = models.PositiveSmallIntegerField(default=0)
    alternate_count = models.PositiveSmallIntegerField(default=2)
    qualify_for = models.CharField(max_length=100, blank=True)  # the next event's name

    entry = models.CharField(max_length=12, choices=EntryMode, default=EntryMode.BOXES)
    phone_entry = models.BooleanField(default=False)
    unlisted = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    at_home = models.BooleanField(default=False)  # one table, with a scoreboard in place of Today

    paper = models.CharField(max_length=12, choices=Paper, default=Paper.LETTER)
    # Names the event in its scoresheets' codes. A slug can change, and two events can share a seed.
    sheet_mark = models.CharField(max_length=EVENT_LENGTH, default=new_sheet_mark)
    signer = models.CharField(max_length=80, blank=True)
    signer_title = models.CharField(max_length=80, default="Event Coordinator", blank=True)

    announcement = models.CharField(max_length=240, blank=True)
    game_minutes = models.PositiveSmallIntegerField(default=90)
    clock_ends = models.DateTimeField(null=True, blank=True)  # set while the clock runs
    clock_seconds_left = models.PositiveIntegerField(null=True, blank=True)  # set while paused
    standings_hidden = models.BooleanField(default=False)
    prizes_revealed = models.PositiveSmallIntegerField(default=0)  # they come before the medals
    medals_revealed = models.PositiveSmallIntegerField(default=0)  # 1 bronze, 2 silver, 3 gold

    finalised = models.BooleanField(default=False, db_column="final")
    deleted = models.BooleanField(default=False)
    version = models.CharField(max_length=16, default=new_version)

    objects = KeptEvents()
    with_deleted = models.Manager["Event"]()

    class Meta:
        ordering = ["-date", "-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> RuleSet:
        return parse_rules(self.rule_file)

    @property
    def criteria(self) -> list[Criterion]:
        return criteria_for(self.ranking, self.tie_breaks)

    @property
    def is_club_night(self) -> bool:
        """Whether people are ranked, with a new partner each game."""
        return self.partners == Partners.ROTATING

    @property
    def last_game(self) -> int:
        """The number of the day's last game, which is the final if there is one."""
        return self.game_count + self.has_final


class LogEntry(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    who = models.CharField(max_length=150)
    what = models.TextField()
    why = models.TextField(blank=True)

    # For `services.common.form_guard`, which looks for the edits that a page did not see.
    version = models.CharField(max_length=16, blank=True)  # the event's, after this change
    page = models.CharField(max_length=16, blank=True)  # whose form made the change
    edited = models.JSONField(default=list)

    class Meta:
        ordering = ["-pk"]
