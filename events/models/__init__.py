"""What is stored, with its constraints. Only services change it."""

from events.models.access import Membership, Role, SignInLink
from events.models.draw import Draw
from events.models.event import EntryMode, Event, LogEntry, Movement, OddTeamRule, Paper, Ranking
from events.models.picture import Picture, PictureState, Upload
from events.models.printing import Job, JobState, Logo, PrintedCertificates, WorkerHeartbeat
from events.models.receipt import Receipt
from events.models.revision import Confirmation, EarlierRules, Revision
from events.models.ruling import Award, Ruling
from events.models.seating import Game, PlaysFor, Seat, Status, Table
from events.models.team import Certified, Substitution, Team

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
    "Picture",
    "PictureState",
    "PlaysFor",
    "PrintedCertificates",
    "Ranking",
    "Receipt",
    "Revision",
    "Role",
    "Ruling",
    "Seat",
    "SignInLink",
    "Status",
    "Substitution",
    "Table",
    "Team",
    "Upload",
    "WorkerHeartbeat",
]
