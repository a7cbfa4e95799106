"""Making a new event from an event file."""

from base64 import b64decode
from uuid import UUID

from django.contrib.auth.models import User
from django.db import DataError, transaction

from events.errors import Refusal
from events.files import event_schema as schema
from events.files.event_file import AGAIN, read_event
from events.models import (
    Award,
    Event,
    LogEntry,
    Person,
    Picture,
    Revision,
    Ruling,
    Season,
    Status,
    Substitution,
    Team,
    WaitingPlayer,
)
from events.models.revision import EarlierRules
from events.services.backups.backups import back_up_on
from events.services.common.changes import changing
from events.services.common.slugs import free_slug, is_taken
from events.services.people.entering import keeps_people
from events.services.people.keys import people_by_key
from events.services.printing.logos import store_logo
from events.services.scoresheets.recording import make_current
from events.services.seating.games import store_game
from events.services.setup.events import create_event
from events.wording import tidy
from rules.files import RuleError, parse_rules


def import_event(data: bytes, *, by: str, slug: str = "", name: str = "") -> Event:
    """Keeps the slug and the name that the event was exported with, unless others are given."""
    whole = read_event(data)
    back_up_on("before importing an event")
    return store_event(whole, by=by, slug=slug or whole.slug, name=name.strip())


def import_named_event(
    data: bytes, *, by: str, name: str, slug: str = "", organiser: User | None = None
) -> Event:
    """Requires a new name if the event is here already, and then makes the slug from it."""
    whole = read_event(data)
    called = tidy(name) or whole.settings.name
    if Event.objects.filter(name__iexact=called, date=whole.settings.date).exists():
        if name or not slug:
            raise Refusal(
                f"“{called}” is here already. To keep both, give the copy a name of its own, "
                f"such as “{called} (copy)”, and choose the file again."
            )
        called = f"{called[:90]} (copy)"
    slug = slug or (free_slug(called) if is_taken(whole.slug) else whole.slug)
    back_up_on("before importing an event")
    return store_event(whole, by=by, slug=slug, name=called, organiser=organiser)


def store_event(
    whole: schema.WholeEvent,
    *,
    by: str,
    slug: str,
    name: str = "",
    organiser: User | None = None,
    season: Season | None = None,
) -> Event:
    """Its people are the organiser's. It is in no season but the one given, and takes no backup."""
    try:
        rules = parse_rules(whole.rules)
        for earlier in whole.earlier_rules:
            parse_rules(earlier)
        logo = b64decode(whole.logo or "", validate=True)
    except (RuleError, ValueError) as error:
        raise Refusal(f"The event file's rules or logo cannot be read. {error}") from error
    if is_taken(slug):
        raise Refusal(
            f"There is already an event with the short name “{slug}”. "
            f"Give the copy another short name, such as {free_slug(slug)}."
        )
    settings = whole.settings.model_dump() | {"name": name or whole.settings.name}
    settings["finalised"] = settings.pop("final")
    try:
        with transaction.atomic():
            event = create_event(slug=slug, rules=rules, by=by, season=season, **settings)
            with changing(event, by=by, even_when_finalised=True) as change:
                event.rule_file = whole.rules
                _fill(event, whole, _store_teams(event, whole, organiser))
                if logo:
                    store_logo(event, logo)
                change.log("Imported the event from a file")
    except (OverflowError, DataError) as error:
        raise Refusal(f"The event file is damaged: a figure is too large. {AGAIN}") from error
    return event


def _store_teams(
    event: Event, whole: schema.WholeEvent, organiser: User | None
) -> dict[int | None, Team]:
    """Stores everyone who plays, and returns the entered teams by number."""
    names = {person.key: person.name for person in whole.people}
    people = people_by_key(names, organiser, practice=event.practice, event=event)
    unkeyed: list[Person] = []

    def person(key: UUID | None, name: str, stand_in: bool = False) -> Person | None:
        if key:
            return people[key]
        if stand_in or not (name and keeps_people(event)):
            return None
        # Files from before people were stored have only names.
        unkeyed.append(Person(name=name, organiser=organiser, practice=event.practice))
        return unkeyed[-1]

    teams: dict[int | None, Team] = {}
    swaps: list[Substitution] = []
    for team in whole.teams:
        teams[team.number] = Team(
            event=event,
            person_1=person(team.person_1, team.player_1, team.stand_in),
            person_2=person(team.person_2, team.player_2, team.stand_in),
            **team.model_dump(exclude={"substitutions", "person_1", "person_2"}),
        )
        swaps += (
            Substitution(
                team=teams[team.number],
                replaced_person=person(swap.replaced_person, swap.replaced),
                **swap.model_dump(exclude={"replaced_person"}),
            )
            for swap in team.substitutions
        )
    waiting = [
        WaitingPlayer(
            event=event,
            name=player.name,
            person=person(player.person, player.name),
            asked_for=player.asked_for,
        )
        for player in whole.waiting
    ]
    Person.objects.bulk_create(unkeyed)
    Team.objects.bulk_create(teams.values())
    Substitution.objects.bulk_create(swaps)
    WaitingPlayer.objects.bulk_create(waiting)
    Team.objects.bulk_create(
        Team.side_of(teams[side.member_1], teams[side.member_2], side.number)
        for side in whole.sides
    )
    return teams


def _fill(event: Event, whole: schema.WholeEvent, teams: dict[int | None, Team]) -> None:
    EarlierRules.objects.bulk_create(
        EarlierRules(event=event, rule_file=text) for text in whole.earlier_rules
    )
    make_current(event, [current for game in whole.games for current in _store_game(event, game)])
    Ruling.objects.bulk_create(
        Ruling(event=event, **ruling.model_dump() | {"team": teams.get(ruling.team)})
        for ruling in whole.rulings
    )
    Award.objects.bulk_create(Award(event=event, **award.model_dump()) for award in whole.awards)
    Picture.objects.bulk_create(Picture(event=event, **p.model_dump()) for p in whole.pictures)
    event.log.all().delete()  # the file's own log says when the event was created
    LogEntry.objects.bulk_create(LogEntry(event=event, **entry.model_dump()) for entry in whole.log)


def _store_game(event: Event, game: schema.Game) -> list[tuple[Revision, bool]]:
    """Stores the game, and returns each table's last revision with whether it is flagged."""
    seating = {table.number: table.teams for table in game.tables}
    stored = store_game(event, game.number, seating, game.byes, published=True)
    if game.called:
        event.games.filter(pk=stored.pk).update(called=True)
    ids = dict(stored.tables.values_list("number", "pk"))
    revisions: list[Revision] = []
    current = []
    for table in game.tables:
        if table.plays_for:
            stored.tables.filter(number=table.number).update(plays_for=table.plays_for)
        revisions += (
            Revision(table_id=ids[table.number], **r.model_dump()) for r in table.revisions
        )
        if table.revisions:
            current.append((revisions[-1], table.status == Status.FLAGGED))
    Revision.objects.bulk_create(revisions, batch_size=500)
    return current
