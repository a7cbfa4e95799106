"""Who can sign a table's sheet on a phone: its teams or, on a club night, its people."""

from events.models import Table, Team
from events.services.scoresheets.board import teams_at
from events.services.scoresheets.names import Names


def signers_at(table: Table) -> dict[Team, Team]:
    """Each holder of a code, with the seated team that it signs for."""
    return {
        signer: team
        for team in teams_at(table)
        for signer in ([team.member_1, team.member_2] if team.member_1_id else [team])
        if signer
    }


def entered_by(table: Table) -> Team | None:
    """The signer who last wrote on the sheet from a phone."""
    number = table.revision.entered_by_team if table.revision else None
    return (
        next((each for each in signers_at(table) if each.number == number), None)
        if number
        else None
    )


def opponents_of(table: Table, writer: Team | None) -> list[Team]:
    """Those who may confirm what `writer` entered, which its partner may not."""
    signers = signers_at(table)
    side = signers.get(writer) if writer else None
    return [signer for signer, team in signers.items() if team != side]


def signature(signer: Team) -> str:
    """How the log and the history name it."""
    return Names([signer]).heading(signer.number)
