"""What a file's single players do to the list of those who wait for a partner."""

from dataclasses import dataclass, field

from events.files.encoding_choices import misreadings
from events.files.roster_notes import Settled
from events.files.roster_teams import ListedTeam
from events.models import Event, Person, WaitingPlayer
from events.services.common.changes import inside_change
from events.services.files.known_players import KnownPlayers
from events.services.teams.waiting_players import add_waiting


@dataclass
class WaitingPlan:
    players: KnownPlayers
    notes: list[str]
    new: list[ListedTeam] = field(default_factory=list)
    known: int = 0  # already in the event
    rewritten: list[WaitingPlayer] = field(default_factory=list)  # changed, and not yet saved
    leaving: list[WaitingPlayer] = field(default_factory=list)

    @property
    def updates(self) -> int:
        return len(self.rewritten) + len(self.leaving)

    def enter(self, each: ListedTeam) -> None:
        (name,) = each.players
        if (place := self.players.take(name)) is None:
            self.new.append(each)
            return
        self.known += 1
        who = f"{name}, in {each.rows[0]},"
        if place.is_waiting and (player := place.waited):
            spelling = name if (player.name,) in misreadings([name]) else player.name
            asked_for = each.asked_for or player.asked_for
            if (player.name, player.asked_for) != (spelling, asked_for):
                player.name, player.asked_for = spelling, asked_for
                self.rewritten.append(player)
        elif not place.team or place.team.removed:
            self.notes.append(Settled(f"{who} was removed here, and stays out."))
        elif place.waited:
            self.notes.append(Settled(f"{who} has a partner now, in team {place.team.number}."))
        else:
            self.notes.append(
                f"{who} has no partner in the file, but is in {place.team} and is not added again. "
                "If that is somebody else, add this one by hand."
            )

    def take_out(self, name: str, each: ListedTeam) -> bool:
        """For somebody who is not playing. Returns whether the event has them."""
        place = self.players.take(name, lambda place: place.is_waiting or place.is_playing)
        if place and place.team:
            self.notes.append(
                f"{name} is not playing: {each.status_said}. {place.team} stays in the event, "
                "so give it a substitute, split it or withdraw it."
            )
        elif place and place.waited:
            self.leaving.append(place.waited)
            self.notes.append(Settled(f"{name} no longer waits for a partner: {each.status_said}."))
        return bool(place)

    @inside_change
    def store(self, event: Event) -> None:
        for player in self.rewritten:
            player.save()
            misread = [spelling for (spelling,) in misreadings([player.name])]
            Person.objects.filter(pk=player.person_id or 0, name__in=misread).update(
                name=player.name
            )
        event.waiting_players.filter(pk__in=[each.pk for each in self.leaving]).update(removed=True)
        new = [WaitingPlayer(name=each.players[0], asked_for=each.asked_for) for each in self.new]
        add_waiting(event, new)
