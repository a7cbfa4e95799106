"""Plays a day through the services in any order, and checks it against `model.Day` at each step.

A rule is given plain numbers and picks from what exists, so every step can be tried at any time.
A refusal is a fair answer to most steps, and must then have changed nothing.
"""

from collections import Counter
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db import transaction
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from events.errors import Refusal
from events.models import Movement, OddTeamRule, Ranking, Seat, Table
from events.services.medals import medals, rulings
from events.services.printing.printing import certificate_status, compose, note_printed
from events.services.scoresheets import mix_ups
from events.services.scoresheets.board import sides_of
from events.services.scoresheets.move_options import MoveQuestion
from events.services.scoresheets.recording import Conflict, record_sheet
from events.services.seating import (
    late_teams,
    no_shows,
    publishing,
    regrouping,
    reseating,
    schedule,
)
from events.services.setup.events import end_early
from events.services.standings.standings import standings_of
from events.services.teams import attendance
from events.services.teams.teams import NewTeam, register_team
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, table_of
from tests.messy_days import model, screens

CHOICE = st.integers(0, 59)
in_play = precondition(lambda day: day.model.tables() and not day.event.finalised)
not_final = precondition(lambda day: not day.event.finalised)
with_sheets = precondition(lambda day: day.model.papers and not day.event.finalised)


def pick(things, choice):
    things = list(things)
    if not things:
        raise Refusal("There is nothing to choose from.")
    return things[choice % len(things)]


def totals_on(sheet):
    return {int(entry.team): entry.boxes["written_total"] for entry in sheet.entries}


def revision_of(table):
    return table.revision.number if table.revision else 0


class MessyDay(RuleBasedStateMachine):
    happened = Counter()  # over all days, to show that the steps are not merely refused

    def __init__(self):
        super().__init__()
        self.transaction = transaction.atomic()
        self.transaction.__enter__()

    def teardown(self):
        transaction.set_rollback(True)
        self.transaction.__exit__(None, None, None)

    @initialize(
        teams=st.integers(3, 8),
        games=st.integers(2, 3),
        movement=st.sampled_from(Movement.values),
        odd=st.sampled_from(OddTeamRule.values),
        ranking=st.sampled_from(Ranking.values),
        has_final=st.sampled_from([False, False, True]),
        seed=CHOICE,
        published=st.integers(1, 3),
    )
    def open_the_doors(self, teams, games, published, **settings):
        self.event = make_event(teams, game_count=games, **settings)
        self.coordinator = User.objects.create(username="coordinator", is_superuser=True)
        self.model = model.Day(games)
        self.papers_written = 0
        self.overruled = set()  # the figures of each paper whose findings were overruled
        self.checked = self.screens_checked = None
        self.awarded, self.at_finalising, self.medals_stood = {}, None, False
        self.handed_out = None  # the medals on the certificates that people hold
        self.happened["days"] += 1
        for _ in range(min(published, games)):
            self.publish_the_next_game()

    @contextmanager
    def step(self, name):
        try:
            yield
            self.happened[name] += 1
        except Refusal:
            self.happened["refusals"] += 1
        self.event.refresh_from_db()
        self.read_the_seating()

    def read_the_seating(self):
        seats = Seat.objects.filter(game__event=self.event, game__published=True)
        columns = ("game__number", "table__number", "team__number", "no_show")
        rows = seats.order_by("game__number", "table__number", "position").values_list(*columns)
        self.model.reseat([model.Seat(*row) for row in rows])
        self.model.games = self.event.game_count

    def team(self, choice, **among):
        return pick(self.event.teams.filter(stand_in=False, **among), choice)

    def game(self, choice):
        return pick(self.event.games.filter(published=True), choice)

    def table(self, choice, among=None):
        """One where a game is to be played."""
        playable = [where for where, teams in self.model.tables().items() if len(teams) > 1]
        where = pick(playable if among is None else among, choice)
        return where, table_of(self.event, *where)

    def write_paper(self, where, table, choice, slip=0):
        """A new paper for the table. No two share a total, but the teams on one may be level."""
        self.papers_written += 1
        low = 8000 + 1500 * (choice % 5) + 15 * self.papers_written
        playing, sides = self.model.tables()[where], sides_of(table)
        totals = [low + slip + 5 * (choice // 3**seat % 3) for seat in range(len(playing))]
        entries = (
            Entry(None, str(team), {"written_total": total})
            for team, total in zip(playing, totals, strict=True)
        )
        return Sheet(sides, tuple(entries), frozenset(sides) - set(map(str, playing)))

    def save(self, where, table, sheet, overrule=False):
        why = "Checked with the players" * overrule
        record_sheet(table, sheet, base=revision_of(table), by=BY, why=why, overrule=overrule)
        if overrule:
            self.overruled.add(model.Paper(totals_on(sheet)).figures)
        self.hold(where, sheet)

    # Seating

    @not_final
    @rule()
    def publish_the_next_game(self):
        with self.step("games published"):
            publishing.seat_next_game(self.event, by=BY, anyway=True)

    @in_play
    @rule(choice=CHOICE)
    def unpublish(self, choice):
        with self.step("games unpublished"):
            publishing.unpublish_game(self.event, self.game(choice).number, by=BY)

    @not_final
    @rule(drop=st.booleans())
    def drop_a_game_or_bring_it_back(self, drop):
        with self.step("games dropped" if drop else "games brought back"):
            if drop:
                schedule.drop_game(self.event, self.event.game_count, by=BY)
            else:
                dropped = pick(filter(None, [schedule.game_to_bring_back(self.event)]), 0)
                schedule.bring_back_game(self.event, dropped.number, by=BY)

    @in_play
    @rule(game=CHOICE, one=CHOICE, other=CHOICE)
    def swap_seats(self, game, one, other):
        with self.step("seats swapped"):
            teams = self.team(one).number, self.team(other).number
            reseating.swap_teams(self.event, self.game(game).number, *teams, by=BY)

    @in_play
    @rule(choice=CHOICE)
    def mark_a_no_show(self, choice):
        with self.step("no-shows"):
            seat = pick(
                (s for s in self.model.seats if (s.game, s.table) in self.model.out()), choice
            )
            no_shows.mark_no_show(self.event.teams.get(number=seat.team), seat.game, by=BY)

    @precondition(lambda day: any(seat.no_show for seat in day.model.seats))
    @rule(choice=CHOICE, offer=CHOICE, what=st.sampled_from(["offer", "offer", "came", "undo"]))
    def deal_with_a_no_show(self, choice, offer, what):
        with self.step(f"no-shows dealt with: {what}"):
            seat = pick((seat for seat in self.model.seats if seat.no_show), choice)
            game = self.event.games.get(number=seat.game)
            if what == "came":
                team = self.event.teams.get(number=seat.team)
                no_shows.take_back_no_show(team, seat.game, by=BY)
            elif what == "undo":
                done = pick(game.regroupings.all(), offer)
                regrouping.undo_regrouping(self.event, seat.game, done.pk, by=BY)
            else:
                chosen = pick(regrouping.best_offers(game), offer)
                no_shows.fill_in(self.event, seat.game, chosen.table, chosen.guest, by=BY)

    @not_final
    @rule(game=CHOICE, opening=st.none() | CHOICE)
    def a_late_team_arrives(self, game, opening):
        with self.step("late teams"):
            number = self.event.teams.count()
            new = NewTeam(f"Late Player{number}", f"Later Player{number}")
            team = register_team(self.event, new, by=BY, checked_in=True)
        if opening is not None:
            with self.step("late teams seated"):
                joined = pick(late_teams.games_in_play(self.event), game)
                key = pick(late_teams.openings(joined, team), opening).key
                late_teams.seat_late_team(team, joined.number, key, by=BY)

    @not_final
    @rule(choice=CHOICE, from_game=st.none() | st.integers(1, 3))
    def withdraw_or_come_back(self, choice, from_game):
        with self.step("withdrawals and returns"):
            team = self.team(choice)
            if team.withdrawn:
                attendance.come_back(team, by=BY)
            else:
                attendance.withdraw(team, by=BY, from_game=from_game)
            self.model.withdrawn ^= {team.number}

    # Sheets

    @in_play
    @rule(table=CHOICE, paper=CHOICE, slip=st.sampled_from([0, 0, 2]), overrule=st.booleans())
    def save_a_sheet_at_any_table(self, table, paper, slip, overrule):
        with self.step("sheets saved"):
            where, table = self.table(table)
            sheet = self.write_paper(where, table, paper, slip)
            self.save(where, table, sheet, overrule=overrule and bool(slip))

    @in_play
    @rule(paper=CHOICE, leave_out=st.integers(0, 1))
    def hand_in_a_game(self, paper, leave_out):
        with self.step("games handed in"):
            game, _ = pick(self.model.out(), 0)
            self.hand_in(
                [where for where in self.model.out() if where[0] == game][leave_out:], paper
            )

    def hand_in(self, tables, paper):
        for index, where in enumerate(tables):
            table = table_of(self.event, *where)
            self.save(where, table, self.write_paper(where, table, paper + 7 * index))

    @in_play
    @rule(source=CHOICE, to=CHOICE, paper=st.none() | CHOICE, answer=st.none() | CHOICE)
    def move_a_sheet(self, source, to, paper, answer):
        """Either a paper that is typed and not saved, or the table's saved sheet."""
        with self.step("moves"):
            here, table = self.table(source, self.model.papers if paper is None else None)
            there, other = self.table(to)
            sheet = table.revision.sheet if paper is None else self.write_paper(here, table, paper)
            before = dict(self.model.papers)
            move = {"base": revision_of(table), "by": BY}
            try:
                done = mix_ups.move_sheet(table, sheet, other, **move)
                assert there not in before or before[there].totals == totals_on(done.arrived)
                assert paper is None or totals_on(done.left) == before.get(here, [{}])[0]
            except MoveQuestion as question:
                if answer is None:
                    raise
                done = pick(question.options, answer)
                mix_ups.move_sheet(table, sheet, other, answer=done.answer, **move)
                self.happened["moves that asked first"] += 1
            if done.there != "keep":
                assert sorted(totals_on(done.arrived).values()) == sorted(totals_on(sheet).values())
            self.hold(here, done.left)
            self.hold(there, done.arrived)

    def hold(self, where, sheet):
        """The table holds the sheet, overruled if those figures ever were."""
        paper = model.Paper(totals_on(sheet))
        if not sheet.entries:
            self.model.papers.pop(where, None)
        else:
            self.model.papers[where] = paper._replace(overruled=paper.figures in self.overruled)

    @with_sheets
    @rule(table=CHOICE, paper=st.none() | CHOICE, insists=st.booleans())
    def swap_the_sides(self, table, paper, insists):
        """With `paper`, a colleague saves that table first."""
        with self.step("sides swapped"):
            where, table = self.table(table, self.model.papers)
            sheet, base = table.revision.sheet, revision_of(table)
            one, other = sheet.teams[:2]
            if paper is not None and len(self.model.tables()[where]) > 1:
                self.save(where, table, self.write_paper(where, table, paper))
            try:
                mix_ups.swap_sides(table, sheet, one, other, base=base, by=BY)
                assert revision_of(table) <= base + 1, "A colleague's sheet was replaced unasked."
            except Conflict as conflict:
                self.happened["conflicts"] += 1
                if not insists:
                    raise
                seen = conflict.current.number
                mix_ups.swap_sides(table, sheet, one, other, base=base, by=BY, replacing=seen)
            names = {int(one): int(other), int(other): int(one)}
            totals = {names.get(team, team): total for team, total in totals_on(sheet).items()}
            paper = model.Paper(totals)
            self.model.papers[where] = paper._replace(overruled=paper.figures in self.overruled)

    @in_play
    @rule(table=CHOICE, theirs=CHOICE, mine=CHOICE, insists=st.booleans())
    def two_scorers_save_one_table(self, table, theirs, mine, insists):
        with self.step("second saves"):
            where, table = self.table(table)
            base, sheet = revision_of(table), self.write_paper(where, table, mine)
            self.save(where, table, self.write_paper(where, table, theirs))
            try:
                record_sheet(table, sheet, base=base, by=BY)
                raise AssertionError("A colleague's sheet was replaced unasked.")
            except Conflict as conflict:
                self.happened["conflicts"] += 1
                if insists:
                    record_sheet(table, sheet, base=base, by=BY, replacing=conflict.current.number)
                    self.hold(where, sheet)

    @with_sheets
    @rule(table=CHOICE, revision=CHOICE, clear=st.booleans())
    def clear_or_go_back(self, table, revision, clear):
        with self.step("sheets cleared or taken back"):
            where, table = self.table(table, self.model.papers)
            earlier = None if clear else pick(table.revisions.all(), revision)
            number = earlier.number if earlier else 0
            mix_ups.go_back(table, number, base=revision_of(table), by=BY)
            self.hold(where, earlier.sheet if earlier else Sheet(()))

    # Rulings and medals

    @not_final
    @rule(team=CHOICE, game=st.none() | CHOICE, points=st.sampled_from([-3000, -5, 5, 3000]))
    def make_a_ruling(self, team, game, points):
        with self.step("rulings"):
            team, game = self.team(team), None if game is None else self.game(game).number
            ruling = rulings.record_ruling(
                self.event, reason="Misdeal", by=BY, team=team, game=game, points=points
            )
            self.model.rulings[ruling.pk] = (team.number, game, points)

    @precondition(lambda day: day.model.rulings)
    @rule(choice=CHOICE)
    def take_a_ruling_back(self, choice):
        with self.step("rulings taken back"):
            pk = pick(self.model.rulings, choice)
            rulings.revoke_ruling(self.event.rulings.get(pk=pk), by=BY)
            del self.model.rulings[pk]

    @not_final
    @rule(
        paper=CHOICE,
        ending=st.sampled_from(["as it is", "early", "played out"]),
        settle=st.booleans(),
        stand=st.booleans(),
    )
    def finalise(self, paper, ending, settle, stand):
        if ending != "as it is":
            self.bring_the_day_to_an_end(paper, early=ending == "early")
        if settle and (ties := medals.medal_ties(standings_of(self.event))):
            with self.step("ties settled"):
                order = [row.team for row in reversed(ties[0])]
                rulings.settle_tie(self.event, order, reason="Cut the cards", by=BY)
        with self.step("finalisations"):
            because = "They were handed out" * stand
            medals.finalise(self.event, by=BY, medals_stand_because=because)
            assert not self.model.out(), "The event was finalised with sheets out."
            standings = standings_of(self.event)
            now = {row.team: row.medal for row in standings.rows if row.medal}
            self.medals_stood = standings.medals_stand
            assert not self.medals_stood or now == self.awarded
            self.happened["amendments"] += bool(self.awarded) and now != self.awarded
            self.happened["medals that stood"] += self.medals_stood
            self.awarded, self.at_finalising = now, standings.rows

    def bring_the_day_to_an_end(self, paper, early):
        with self.step("days brought to an end"):
            while True:
                self.hand_in(self.model.out(), paper)
                if early:
                    return end_early(self.event, by=BY)
                if self.event.games.filter(published=True).count() == self.event.last_game:
                    return None
                self.event.refresh_from_db()
                publishing.seat_next_game(self.event, by=BY)
                self.read_the_seating()

    @precondition(lambda day: day.event.finalised)
    @rule()
    def hand_out_the_certificates(self):
        with self.step("certificates printed"):
            content = compose(self.event, "certificates")
            note_printed(self.event, content)
            self.handed_out = {page["team"]: page["medal"] for page in content.parts[0].pages}
            assert self.handed_out == self.awarded

    @precondition(lambda day: day.event.finalised)
    @rule(table=CHOICE, paper=CHOICE)
    def correct_a_final_event(self, table, paper):
        with self.step("changes to a finalised event"):
            where, table = self.table(table)
            self.save(where, table, self.write_paper(where, table, paper))
            raise AssertionError("A finalised event was changed.")

    @precondition(lambda day: day.event.finalised)
    @rule(by_mistake=st.sampled_from([False, False, False, True]))
    def reopen(self, by_mistake):
        with self.step("reopenings"):
            medals.reopen(self.event, why="A misread sheet", by=BY, take_medals_back=by_mistake)
            if by_mistake:
                self.awarded, self.handed_out = {}, None

    @precondition(lambda day: day.event.finalised and day.model.papers)
    @rule(table=CHOICE, stand=st.booleans())
    def correct_a_winner_after_the_ceremony(self, table, stand):
        self.reopen(by_mistake=False)
        self.swap_the_sides(table, paper=None, insists=False)
        self.everything_adds_up()
        self.finalise(paper=0, ending="as it is", settle=False, stand=stand)

    # What must hold after each step

    @invariant()
    def everything_adds_up(self):
        self.no_sheet_is_lost()
        if self.checked != self.event.version:
            standings = standings_of(self.event)
            self.the_standings_are_a_plain_sum(standings)
            self.the_medals_are_right(standings)
            self.the_valid_certificates_are_the_medallists()
            self.every_screen_names_the_same_game()
            self.checked = self.event.version
        self.happened["steps"] += 1

    def no_sheet_is_lost(self):
        tables = Table.objects.filter(game__event=self.event, game__published=True)
        stored = {
            (table.game.number, table.number): totals_on(table.revision.sheet)
            for table in tables.select_related("game", "revision")
            if table.revision and table.revision.written["entries"]
        }
        assert stored == {where: paper.totals for where, paper in self.model.papers.items()}

    def the_standings_are_a_plain_sum(self, standings):
        ranked = set(self.event.teams.filter(stand_in=False).values_list("number", flat=True))
        shown = {
            row.team: (row.record.points, row.record.wins + row.record.ties / 2)
            for row in standings.rows
        }
        assert shown == self.model.points_and_wins(ranked)
        assert standings.missing == self.model.out()
        assert {row.team for row in standings.rows if row.withdrawn} == self.model.withdrawn

    def the_medals_are_right(self, standings):
        assert {row.team: row.medal for row in standings.rows if row.medal} == self.awarded
        if not self.event.finalised:
            return
        assert standings.rows == self.at_finalising
        eligible = (self.model.have_played() - self.model.withdrawn) & {
            r.team for r in standings.rows
        }
        assert self.awarded.keys() <= eligible, "A medallist has not played, or has withdrawn."
        if self.medals_stood:
            return
        assert len(self.awarded) >= min(3, len(eligible))
        if not self.event.has_final:
            scores = self.model.points_and_wins({row.team for row in standings.rows})
            first = -1 if self.event.ranking == Ranking.WINS else 1
            worth = {"gold": 3, "silver": 2, "bronze": 1, None: 0}
            in_order = sorted(
                eligible, key=lambda t: (scores[t][::first], worth[self.awarded.get(t)])
            )
            won = [worth[self.awarded.get(team)] for team in in_order]
            assert won == sorted(won), "A team has a better medal than one that did better."

    def the_valid_certificates_are_the_medallists(self):
        if not (self.awarded or self.event.finalised):
            return
        status = certificate_status(self.event)
        teams = self.event.teams.filter(number__in=self.awarded)
        due = [(t.number, self.awarded[t.number], player) for t in teams for player in t.players]
        assert sorted(status.valid) == sorted(due)
        if self.event.finalised and self.handed_out is not None:
            told = " ".join(status.to_replace)
            for team in self.handed_out.keys() | self.awarded.keys():
                if self.handed_out.get(team) != self.awarded.get(team):
                    assert f"(team {team})" in told
            assert self.handed_out != self.awarded or not told

    def every_screen_names_the_same_game(self):
        state = (
            self.model.seats,
            self.model.out(),
            sorted(self.model.papers),
            self.event.finalised,
        )
        if state == self.screens_checked or not self.model.seats:
            return
        self.screens_checked, out = state, self.model.out()
        look = self.event, self.coordinator
        playing = set(screens.games_named(*look, screens.PLAYING).values())
        named = screens.games_named(*look, screens.TO_FIND)
        assert len(set(named.values())) == 1, named
        to_find = named["seating"]
        if on := self.model.game_that_is_plainly_on():
            assert playing == {on}
            begun = any(game == on for game, _ in self.model.papers)
            following = min((game for game, _ in out if game > on), default=on)
            assert to_find in {on, following if begun else on} | self.model.sent_to
        assert len(playing) == 1, playing
        for where in [
            where for where in out if where[0] == to_find and where not in self.model.papers
        ][:1]:
            team = self.model.tables()[where][0]
            if team not in self.model.withdrawn:
                assert screens.table_on_phone(*look, team) == where
