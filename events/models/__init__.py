"""What is stored, with its constraints. Only services change it."""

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

__all__ = [
    "Award",
    "Certified",
    "Confirmation",
    "Draw",
    "EarlierRules",
    "EntryMode",
    "Event",
    "Game",
    "Job",
    "JobState",
    "LogEntry",
    "Logo",
    "Membership",
    "Movement",
    "OddTeamRule",
    "Paper",
    "Partners",
    "Person",
    "Picture",
    "PictureState",
    "PlaysFor",
    "PrintedCertificates",
    "Ranking",
    "Receipt",
    "Revision",
    "Role",
    "Ruling",
    "Season",
    "SeasonRanking",
    "Seat",
    "SignInLink",
    "Status",
    "Substitution",
    "Table",
    "Team",
    "Upload",
    "WaitingPlayer",
    "WorkerHeartbeat",
]
