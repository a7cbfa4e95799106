"""Matching a form's rows, in each of which one person names their partner, into teams."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from events.files.grid import quoted, rows_named
from events.files.listing import Listing
from events.files.roster_names import is_remark, name_key
from events.files.roster_notes import Settled
from events.files.roster_rows import Entry
from events.files.roster_sports import sport_column
from events.files.roster_statuses import NOT_PLAYING
from events.files.roster_teams import ListedTeam
from events.near_names import is_near
from events.searching import words_of
from events.wording import folded, listed

MOST_COMPARED = 100  # rows that share a word of their names; a commoner word finds nobody

_SAYS_WHO = re.compile(
    r"(athlete|participant|member|player|registrant|attendee|customer).?(id|no\b|num|#)"
    r"|mail|phone|mobile|birth|\bdob\b|\bage\b|town|city|address|zip"
)


class NearMatch(NamedTuple):
    """Two rows that make a team, if a typed name means the person in the other row."""

    team: ListedTeam
    otherwise: list[ListedTeam]
    question: str
    as_typed: list[ListedTeam]  # the team as each row spells it

    def outcome(self, accepted: bool) -> str:
        if accepted:
            return f"{listed(self.team.players)} are a team."
        if len(first := self.otherwise[0].players) == 1:
            return "Unless that is accepted, both wait for a partner."
        other = self.otherwise[1].players[0]
        return f"Unless that is accepted, {listed(first)} are a team, and {other} waits."


class Matched(NamedTuple):
    teams: list[ListedTeam]  # of one player or two, with those who are not playing
    near: list[NearMatch]
    a_row_each: bool  # whether every player is meant to have a row of their own


class _Registrant:
    def __init__(self, entry: Entry) -> None:
        self.entries = [entry]
        self.name, self.key = entry.players[0], name_key(entry.players[0])
        self.partner = entry.players[1] if len(entry.players) > 1 else ""

    def __str__(self) -> str:
        return f"{self.name} ({self.entries[0].row})"

    @property
    def wants(self) -> str:
        return name_key(self.partner)

    def as_typed(self) -> ListedTeam:
        return ListedTeam(self.entries, list(filter(None, [self.name, self.partner])))

    def alone(self) -> ListedTeam:
        player = ListedTeam(self.entries, [self.name])
        player.asked_for = self.partner
        return player


def match_partners(listing: Listing, entries: Sequence[Entry], notes: list[str]) -> Matched:
    """Where everyone has a row, nobody is put with anyone but the partner that their own names."""
    people = [_Registrant(entry) for entry in entries if len(entry.players) in (1, 2)]
    others = [ListedTeam([entry]) for entry in entries if len(entry.players) not in (1, 2)]
    a_row_each = sport_column(listing.headings, listing.rows) is not None or _have_rows(people)
    out = [each for each in people if each.entries[0].status == NOT_PLAYING]
    playing = [each for each in people if each.entries[0].status != NOT_PLAYING]
    if a_row_each:
        playing = _without_repeats(listing, playing, notes)
    matching = _Matching(playing, out, notes, a_row_each=a_row_each)
    teams = sorted(matching.teams + others, key=lambda team: team.line)
    return Matched(teams, matching.near, a_row_each)


def _have_rows(people: Sequence[_Registrant]) -> bool:
    """On a sign-up form, by contrast, one person mostly writes for both."""
    keys = {"", *(each.key for each in people)}
    return 2 * sum(each.wants in keys for each in people) > len(people)


def _by(
    key: Callable[[_Registrant], str], people: Iterable[_Registrant]
) -> dict[str, list[_Registrant]]:
    found = defaultdict(list)
    for each in people:
        found[key(each)].append(each)
    return found


def _without_repeats(
    listing: Listing, people: Sequence[_Registrant], notes: list[str]
) -> list[_Registrant]:
    """Two rows with one name are one person only if something else in them says so."""
    says_who = [n for n, text in enumerate(listing.headings) if _SAYS_WHO.search(folded(text))]
    if not says_who and (sport := sport_column(listing.headings, listing.rows)) is not None:
        differing = [sport]  # a row for each of their sports
    else:
        differing = []

    def is_again(first: _Registrant, later: _Registrant) -> bool:
        if first.wants and later.wants:
            return first.wants == later.wants and (first.wants != first.key or agree(first, later))
        return agree(first, later)

    def agree(first: _Registrant, later: _Registrant) -> bool:
        a, b = first.entries[0].row, later.entries[0].row
        same = [folded(a.cell(n)) == folded(b.cell(n)) for n in says_who if a.cell(n) and b.cell(n)]
        return all(same) if same else any(a.cell(n) != b.cell(n) for n in differing)

    kept: dict[str, list[_Registrant]] = defaultdict(list)
    for each in people:
        namesakes = kept[each.key]
        if first := next((n for n in namesakes[:MOST_COMPARED] if is_again(n, each)), None):
            first.entries += each.entries
            first.partner = first.partner or each.partner
        else:
            namesakes.append(each)
    firsts = [each for namesakes in kept.values() for each in namesakes]
    notes += (
        Settled(f"{each.name} is in {rows_named(each.alone().rows)}, which count as one.")
        for each in firsts
        if len(each.entries) > 1
    )
    return sorted(firsts, key=lambda each: each.entries[0].row.number)


class _Matching:
    """The surest matches are made first, and each step takes its people out of `_free`."""

    def __init__(
        self,
        people: Sequence[_Registrant],
        out: Sequence[_Registrant],
        notes: list[str],
        *,
        a_row_each: bool,
    ) -> None:
        self.teams: list[ListedTeam] = []
        self.near: list[NearMatch] = []
        self._notes, self._a_row_each = notes, a_row_each
        self._free = dict.fromkeys(people)
        self._named = _by(lambda each: each.key, people)
        self._naming = _by(lambda each: each.wants, people)
        self._out = {each.key: each for each in out}
        self._with_word: dict[str, list[_Registrant]] = defaultdict(list)
        for each in people:
            for word in set(words_of(each.name)):
                self._with_word[word].append(each)
        for step in (self._both_named, self._both_nearly, self._one_named, self._one_nearly):
            for each in people:
                if each.partner and each in self._free:
                    step(each)
        self.teams += map(self._unmatched, self._free)
        self.teams += map(self._not_playing, out)

    def _free_among(self, people: Sequence[_Registrant], but: _Registrant) -> list[_Registrant]:
        return [each for each in people[:MOST_COMPARED] if each in self._free and each is not but]

    def _take(self, one: _Registrant, other: _Registrant) -> ListedTeam:
        del self._free[one], self._free[other]
        one, other = sorted((one, other), key=lambda each: each.entries[0].row.number)
        # Their own row spells a name best, but punctuation is left as it first came.
        same = re.sub(r"\W", "", one.partner) == re.sub(r"\W", "", other.name)
        second = one.partner if same and one.wants == other.key else other.name
        return ListedTeam(one.entries + other.entries, [one.name, second])

    def _pair(self, one: _Registrant, other: _Registrant) -> None:
        self.teams.append(team := self._take(one, other))
        note = f"{listed(team.players)} are in {rows_named(team.rows)}, which count as one team."
        self._notes.append(Settled(note))

    def _both_named(self, one: _Registrant) -> None:
        for other in self._free_among(self._named.get(one.wants, []), one):
            if other.wants == one.key:
                return self._pair(one, other)
        return None

    def _one_named(self, one: _Registrant) -> None:
        """The other's row names nobody, and no third row claims them."""
        rows = self._free_among(self._named.get(one.wants, []), one)
        blank = [each for each in rows if not each.partner]
        if len(blank) > len(self._free_among(self._naming[one.wants], one)):
            self._pair(one, blank[0])

    def _both_nearly(self, one: _Registrant) -> None:
        if self._has_row(one.wants):
            return
        naming = self._free_among(self._naming.get(one.key, []), one)
        nearly = [each for each in (*naming, *self._alike(one)) if is_near(one.partner, each.name)]
        found = [each for each in nearly if each in naming or self._nearly_names(each, one)]
        if self._a_row_each:
            # Beside a row that names them exactly, a surname or a first name in common is enough.
            words = set(words_of(one.partner))
            found += [each for each in naming if words & set(words_of(each.name))]
        if found:
            self._offer(one, found[0], [one.alone(), found[0].alone()])

    def _one_nearly(self, one: _Registrant) -> None:
        if self._has_row(one.wants):
            return None
        for other in self._alike(one):
            within = set(words_of(other.name)) <= set(words_of(one.partner))
            if not other.partner and (within or is_near(one.partner, other.name)):
                return self._offer(one, other, [self._unmatched(one), other.alone()])
        return None

    def _offer(self, one: _Registrant, other: _Registrant, otherwise: list[ListedTeam]) -> None:
        theirs = f"who named {quoted(other.partner)}" if other.partner else "who named nobody"
        question = f"{one} named {quoted(one.partner)}. That may be {other}, {theirs}."
        self.teams += otherwise
        as_typed = [each.as_typed() for each in (one, other) if each.partner]
        self.near.append(NearMatch(self._take(one, other), otherwise, question, as_typed))

    def _has_row(self, key: str) -> bool:
        return key in self._named or key in self._out

    def _nearly_names(self, one: _Registrant, other: _Registrant) -> bool:
        return (
            bool(one.partner) and not self._has_row(one.wants) and is_near(one.partner, other.name)
        )

    def _alike(self, one: _Registrant) -> Iterator[_Registrant]:
        for word in words_of(one.partner):
            if len(people := self._with_word.get(word, [])) <= MOST_COMPARED:
                yield from self._free_among(people, one)

    def _unmatched(self, one: _Registrant) -> ListedTeam:
        if not (one.partner and self._a_row_each):
            return one.as_typed()
        if why := self._why_not(one):
            self._notes.append(f"{one} named {quoted(one.partner)}, {why}. So {one.name} waits.")
            return one.alone()
        team = one.as_typed()
        team.unregistered = one.partner
        return team

    def _why_not(self, one: _Registrant) -> str:
        """Why they cannot have the partner that they named, as the end of a sentence."""
        rows = [each for each in self._named.get(one.wants, [])[:MOST_COMPARED] if each is not one]
        if taken := next((each for each in rows if each.partner), None):
            return f"who in {taken.entries[0].row} named {quoted(taken.partner)}"
        if rows:
            rivals = (each for each in self._naming[one.wants][:MOST_COMPARED] if each is not one)
            return f"and so did {listed(rivals, most=4)}"
        if one.wants == one.key:
            return "which is their own name"
        if one.wants in self._out:
            return f"who is not playing: {self._out[one.wants].alone().status_said}"
        return "which does not look like a name" if is_remark(one.partner) else ""

    def _not_playing(self, one: _Registrant) -> ListedTeam:
        """A partner who has a row of their own plays on without them."""
        plays_on = self._a_row_each and one.wants in self._named and one.key not in self._named
        return one.alone() if plays_on else one.as_typed()
