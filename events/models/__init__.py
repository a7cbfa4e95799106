"""What is stored, with its constraints. Only services change it."""

# Every name imported here is for export.
# ruff: noqa: F401
# mypy: implicit-reexport

from events.models.access import Membership, Role, SignInLink
from events.models.draw import Draw
from events.models.event import (
    EntryMode,
    Event,
    LogEntry,
    Movement,
    OddTeamRule,
    Paper,
    Partners,
    Ranking,
)
from events.models.person import Person
from events.models.picture import Picture, PictureState, Upload
from events.models.printing import Job, JobState, Logo, PrintedCertificates, WorkerHeartbeat
from events.models.receipt import Receipt
from events.models.revision import Confirmation, EarlierRules, Revision
from events.models.ruling import Award, Ruling
from events.models.season import Season, SeasonRanking
from events.models.seating import Game, PlaysFor, Seat, Status, Table
from events.models.team import Certified, Substitution, Team, WaitingPlayer
