"""Finding a file's single players among those whom an event already has."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from events.files.encoding_choices import misreadings
from events.files.roster_names import name_key
from events.models import Event, Team, WaitingPlayer


class Place(NamedTuple):
    """Where somebody is in the event. One who waited and was paired has both."""

    waited: WaitingPlayer | None
    team: Team | None

    @property
    def is_waiting(self) -> bool:
        return bool(self.waited and not self.waited.removed and not self.team)

    @property
    def is_playing(self) -> bool:
        return bool(self.team and not self.team.removed and not self.team.withdrawn)


class KnownPlayers:
    """Each place is handed out once, so two rows with one name need two people."""

    def __init__(self, event: Event, teams: Iterable[Team], accounted: Collection[Team]) -> None:
        """The players of the `accounted` teams have rows of their own, and are passed over."""
        by_id = {team.pk: team for team in teams if team not in accounted and not team.stand_in}
        self._places: dict[str, list[Place]] = defaultdict(list)
        waited = set()
        for player in WaitingPlayer.with_former.filter(event=event).select_related("person"):
            if player.team_id is None or player.team_id in by_id:
                self._places[name_key(player.name)].append(
                    Place(player, by_id.get(player.team_id or 0))
                )
                waited.add((name_key(player.name), player.team_id))
        for team in by_id.values():
            names = [*team.players, *(swap.replaced for swap in team.substitutions.all())]
            for key in map(name_key, names):
                if (key, team.pk) not in waited:
                    self._places[key].append(Place(None, team))
        for places in self._places.values():
            places.sort(key=lambda place: (not place.is_waiting, not place.is_playing))

    def take(self, name: str, fits: Callable[[Place], object] = bool) -> Place | None:
        """Also finds a name that was imported with its accents misread."""
        for (spelling,) in [(name,), *sorted(misreadings([name]))]:
            places = self._places.get(name_key(spelling), [])
            if place := next(filter(fits, places), None):
                places.remove(place)
                return place
        return None

    def still_waiting(self) -> list[WaitingPlayer]:
        places = (place for places in self._places.values() for place in places)
        return [place.waited for place in places if place.waited and place.is_waiting]
