"""Players who wait for a partner: adding and removing them, pairing them, and splitting a team."""

import random
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from events.errors import Refusal
from events.models import Event, Person, Team, WaitingPlayer
from events.models.team import MOST_TEAMS
from events.near_names import is_near
from events.searching import words_of
from events.services.common.changes import Change, changing, inside_change
from events.services.people.entering import (
    Player,
    checked_name,
    keeps_people,
    people_named,
    require_free,
)
from events.services.seating.cleared_sheets import delete_games
from events.services.seating.games import seating_edit
from events.services.teams.teams import NewTeam, add_teams, is_removable, names_edit
from events.wording import counted, folded, listed

MOST_WAITING = 2 * MOST_TEAMS


class Draw(NamedTuple):
    teams: list[Team]
    notes: list[str]  # who was kept together, and who still waits


def require_fixed_teams(event: Event) -> None:
    if event.is_club_night:
        raise Refusal(
            f"{event.name} is a club night, where partners are drawn for each game. "
            "Add single names with import_players, or with “Import a list” on Who came."
        )


def namesake_note(player: WaitingPlayer) -> str:
    """Two people can share a name, but more often one was entered twice."""
    event, name = player.event, folded(player.name)
    places = [f"team {t.number}" for t in event.teams.all() if name in map(folded, t.players)]
    if any(folded(other.name) == name for other in event.waiting_players.exclude(pk=player.pk)):
        places.append("this list")
    note = f"{player} is also in {listed(places)}. That is fine if they are different people."
    return note if places else ""


def add_waiting_player(
    event: Event, name: str, *, by: str, person: Person | None = None
) -> WaitingPlayer:
    with changing(event, by=by) as change:
        _require_absent(event, person)
        (player,) = add_waiting(event, [WaitingPlayer(name=name, person=person)])
        change.log(f"Added {player}, who waits for a partner")
    return player


@inside_change
def add_waiting(event: Event, players: Sequence[WaitingPlayer]) -> list[WaitingPlayer]:
    """Stores these unsaved players, each as a person."""
    require_fixed_teams(event)
    if event.waiting_players.count() + len(players) > MOST_WAITING:
        raise Refusal(f"At most {MOST_WAITING:,} players can wait for a partner. Pair some first.")
    for player in players:
        player.event, player.name = event, checked_name(player.name)
    if (strangers := [player for player in players if not player.person]) and keeps_people(event):
        people = people_named(event, [player.name for player in strangers])
        for player, person in zip(strangers, people, strict=True):
            player.person = person
    return WaitingPlayer.objects.bulk_create(players)


def remove_waiting_player(event: Event, pk: int, *, by: str) -> WaitingPlayer:
    with changing(event, by=by) as change:
        (player,) = _still_waiting(event, [pk])
        event.waiting_players.filter(pk=pk).update(removed=True)
        change.log(f"Removed {player}, who was waiting for a partner")
    return player


def restore_waiting_player(event: Event, pk: int, *, by: str) -> WaitingPlayer:
    with changing(event, by=by) as change:
        player = WaitingPlayer.with_former.filter(event=event, pk=pk, team=None).first()
        if player is None:
            raise Refusal("That player has a partner now. Look for them in the list of teams.")
        if player.removed:
            _require_absent(event, player.person)
            player.removed = False
            player.save()
            change.log(f"Brought back {player}, who waits for a partner")
    return player


def pair_players(event: Event, pk: int, partner: int | Player, *, by: str) -> Team:
    """The partner is another waiting player's id, or else somebody new."""
    with changing(event, by=by) as change:
        if partner == pk:
            raise Refusal("Nobody can be their own partner. Choose two different players.")
        if isinstance(partner, Player):
            (one,), name = _still_waiting(event, [pk]), checked_name(partner.name)
            named = [
                p for p in event.waiting_players.exclude(pk=pk) if folded(p.name) == folded(name)
            ]
            if named and not partner.chosen:
                raise Refusal(f"{named[0]} is waiting too. Choose them from the list instead.")
            other = WaitingPlayer(name=name, person=partner.chosen)
        else:
            one, other = _still_waiting(event, [pk, partner])
        (team,) = _make_teams(event, [(one, other)], checked_in=False)
        change.log(f"Paired {listed(team.players)} as team {team.number}")
    return team


def draw_partners(event: Event, *, checked_in: bool, by: str) -> Draw:
    """The same players and seed give the same teams, whatever order they were entered in."""
    with changing(event, by=by) as change:
        require_fixed_teams(event)
        players = sorted(event.waiting_players.all(), key=lambda p: (folded(p.name), p.pk))
        together = list(_asked_for_each_other(players))
        kept = {player for pair in together for player in pair}
        players = [player for player in players if player not in kept]
        random.Random(f"{event.seed} partners").shuffle(players)
        drawn = zip(players[::2], players[1::2], strict=False)
        teams = _make_teams(event, [*together, *drawn], checked_in=checked_in)
        if teams:
            change.log(f"Drew partners, making {counted(len(teams), 'team')}")
    notes = [
        f"{listed(pair)} seem to have named each other, so they are together." for pair in together
    ]
    if len(players) % 2:
        notes.append(f"{players[-1]} still waits for a partner: there is nobody left.")
    return Draw(teams, notes)


def paired_teams(event: Event) -> list[Team]:
    """The teams that waiting players have joined, and that can still be split."""
    joined = WaitingPlayer.with_former.filter(event=event).values("team")
    teams = event.teams.filter(pk__in=joined, rulings=None)
    return list(teams.exclude(seats__game__published=True))


def split_teams(event: Event, pks: Collection[int], *, by: str) -> tuple[str, str]:
    """Both players of each team wait for a partner. Returns the news, and any warning."""
    with changing(event, by=by) as change:
        require_fixed_teams(event)
        teams = list(event.teams.filter(pk__in=pks, stand_in=False))
        if not teams:
            raise Refusal("That team is no longer in the event, so there is nothing to split.")
        if seated := [team for team in teams if not is_removable(team)]:
            raise Refusal(
                f"{seated[0]} has a seat or a result, so it cannot be split. "
                "Give it a substitute instead, or unpublish the seating first."
            )
        names = listed(name for team in teams for name in team.players)
        discarded = _discard_previews(change, event, teams)
        for team in teams:
            change.edits(*names_edit(team))
            _wait_again(team)
        change.log(f"Split {listed(teams)}", discarded)
    return f"{names} wait for partners.", discarded


def _require_absent(event: Event, person: Person | None) -> None:
    if person:
        require_free(event, [person])
        if event.waiting_players.filter(person=person).exists():
            raise Refusal(f"{person} is already waiting for a partner.")


def _still_waiting(event: Event, pks: Sequence[int]) -> list[WaitingPlayer]:
    found = event.waiting_players.in_bulk(pks)
    if len(found) < len(pks):
        raise Refusal("That player is no longer waiting. Look at the list again, and choose anew.")
    return [found[pk] for pk in pks]


def _make_teams(
    event: Event, pairs: Sequence[tuple[WaitingPlayer, WaitingPlayer]], *, checked_in: bool
) -> list[Team]:
    new = [NewTeam(a.name, b.name, person_1=a.person, person_2=b.person) for a, b in pairs]
    teams = add_teams(event, new, checked_in=checked_in)
    join_teams([(player, team) for pair, team in zip(pairs, teams, strict=True) for player in pair])
    return teams


@inside_change
def join_teams(joining: Sequence[tuple[WaitingPlayer, Team]]) -> None:
    for player, team in joining:
        player.team, player.removed = team, False
    stored = [player for player, _ in joining if player.pk]
    WaitingPlayer.with_former.bulk_update(stored, ["team", "removed"], batch_size=200)


def _asked_for_each_other(
    players: Sequence[WaitingPlayer],
) -> Iterator[tuple[WaitingPlayer, WaitingPlayer]]:
    """A near match that nobody accepted. A draw may give any partner, so it gives that one."""
    asking = [player for player in players if player.asked_for]
    while asking:
        one = asking.pop(0)
        for other in asking:
            named = [(one.asked_for, other.name), (other.asked_for, one.name)]
            near = [is_near(*names) for names in named]
            alike = [set(words_of(asked)) & set(words_of(name)) for asked, name in named]
            if all(near) or (any(near) and all(alike)):
                asking.remove(other)
                yield one, other
                break


def _discard_previews(change: Change, event: Event, teams: Sequence[Team]) -> str:
    previews = list(event.games.filter(seats__team__in=teams).distinct())
    change.edits(*(seating_edit(preview.number) for preview in previews))
    delete_games(event.games.filter(pk__in=[preview.pk for preview in previews]))
    return f"{listed(previews)} had a preview with them in it, which is discarded." * bool(previews)


def _wait_again(team: Team) -> None:
    """The team has the latest names and people, since either may have been corrected."""
    former = WaitingPlayer.with_former.filter(team=team)
    asked = dict(former.values_list("name", "asked_for"))
    former.delete()
    people: list[Person | None] = [team.person_1, team.person_2]
    for name, person in zip(team.players, people, strict=True):
        if team.withdrawn:  # and so free to have been entered again
            _require_absent(team.event, person)
        team.event.waiting_players.create(name=name, person=person, asked_for=asked.get(name, ""))
    team.delete()
