"""Creating, changing, copying and deleting events."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from events.errors import Refusal
from events.models import Event, LogEntry, Movement, OddTeamRule, Partners
from events.models.event import MOST_GAMES
from events.services.common.changes import changing, inside_change
from events.services.common.form_guard import issue_receipt
from events.services.common.slugs import check_slug_and_fields, free_slug, is_taken
from events.services.medals.prize_list import prizes_without_winners
from events.services.printing.logos import copy_logo
from events.services.seating.cleared_sheets import delete_games
from events.services.seating.games import seating_edit
from events.services.system.storage import refusing_storage_faults
from events.services.teams.copying import copy_teams
from events.wording import listed, listed_in_full, tidy
from rules.files import dump_rules
from rules.schema import RuleSet

# What next year's event takes over from this one.
COPIED_SETTINGS = (
    "place", "game_count", "has_final", "movement", "odd", "skipped_tables", "ranking",
    "tie_breaks", "scale_stopped", "phone_entry", "unlisted", "paper", "signer", "signer_title",
    "game_minutes", "entry", "qualifier_count", "alternate_count", "qualify_for", "partners",
)  # fmt: skip


@refusing_storage_faults()
@transaction.atomic
def create_event(*, name: str, rules: RuleSet, by: str, slug: str = "", **settings: Any) -> Event:
    """`settings` are the event's own fields. Without a slug, one is made from the name."""
    if is_taken(slug):
        raise Refusal(f"There is already an event called {slug}. Choose another short name.")
    settings.setdefault("date", timezone.localdate())
    if settings.get("partners") == Partners.ROTATING:
        settings = {"odd": OddTeamRule.THREE, "movement": Movement.RANDOM} | settings
    if not settings.get("odd"):
        settings["odd"] = default_odd(rules, settings.get("game_count"))
    event = Event(
        slug=slug or free_slug(name), name=tidy(name), rule_file=dump_rules(rules), **settings
    )
    check_settings(event)
    issue_receipt(f"Created {event.name}")
    event.save()
    LogEntry.objects.create(event=event, who=by, what="Created the event", version=event.version)
    return event


def change_settings(event: Event, *, by: str, **settings: Any) -> None:
    with changing(event, by=by) as change:
        changed = [key for key, value in settings.items() if getattr(event, key) != value]
        if "odd" in changed:
            event.dropped_games.update(took_bye_option=False)
        elif settings.get("game_count", 1) > 1:
            set_game_count(event, settings["game_count"])
        for key in changed:
            setattr(event, key, settings[key])
        check_settings(event)
        _fit_seated_games(event)
        if changed:
            told = (
                f"{key.replace('_', ' ')} to {_value_for_log(settings[key])}" for key in changed
            )
            change.log(f"Changed {listed_in_full(told)}")


def end_early(event: Event, *, by: str) -> None:
    """Leave out every game that has not been published."""
    with changing(event, by=by) as change:
        played = event.games.filter(published=True).count()
        if not played:
            raise Refusal("No game has been played yet. Seat game 1 first.")
        if played < event.last_game:
            delete_games(event.games.filter(published=False))
            set_game_count(event, played)
            event.has_final = False
            change.edits(seating_edit(played), seating_edit(played + 1))
            change.log(f"Ended the event after game {played}")


@inside_change
def set_game_count(event: Event, count: int) -> None:
    """One game cannot have a bye, so that option is replaced, and restored with a second game."""
    event.game_count = count
    if count == 1 and event.odd == OddTeamRule.BYE and not event.is_club_night:
        event.odd = default_odd(event.rules, count)
        event.dropped_games.update_or_create(number=2, defaults={"took_bye_option": True})
    elif count > 1 and event.dropped_games.filter(took_bye_option=True).update(
        took_bye_option=False
    ):
        event.odd = OddTeamRule.BYE


@transaction.atomic
def copy_event(
    event: Event,
    *,
    name: str,
    with_teams: bool,
    by: str,
    organiser: User | None = None,
    **settings: Any,
) -> Event:
    kept = {key: getattr(event, key) for key in COPIED_SETTINGS}
    kept["prizes"] = prizes_without_winners(event)
    copy = create_event(name=name, rules=event.rules, by=by, **(kept | settings))
    copy_logo(event, copy)
    if with_teams:
        copy_teams(event, copy, organiser)
    return copy


def delete_event(event: Event, *, by: str) -> None:
    """Takes the event off every page. Nothing is erased, so it can be brought back."""
    with changing(event, by=by, even_when_finalised=True) as change:
        event.deleted = True
        change.log("Deleted the event")


def undelete_event(event: Event, *, by: str) -> None:
    with changing(event, by=by, even_when_finalised=True) as change:
        event.deleted = False
        change.log("Brought the event back")


def default_odd(rules: RuleSet, game_count: int | None) -> OddTeamRule:
    if game_count != 1:
        return OddTeamRule.BYE
    return OddTeamRule.THREE if rules.decks.three_teams else OddTeamRule.STAND_IN


def check_settings(event: Event) -> None:
    if not 1 <= event.game_count <= MOST_GAMES:
        raise Refusal(f"An event has from 1 to {MOST_GAMES} games, not {event.game_count}.")
    (_check_club_seating if event.is_club_night else _check_odd_team)(event)
    check_slug_and_fields(event)


def _check_odd_team(event: Event) -> None:
    if event.game_count == 1 and event.odd == OddTeamRule.BYE:
        raise Refusal(
            "A one-game event cannot use a bye, because that team would never play. "
            "Choose a table of three teams or a stand-in team."
        )
    if event.odd == OddTeamRule.THREE and not event.rules.decks.three_teams:
        raise Refusal(
            f"The rules “{event.rules.name}” give no deck count for a table of three teams. "
            "Choose another way to seat an odd team, or add the count to the rules."
        )


def _check_club_seating(event: Event) -> None:
    """Any rules will do: without a table of three teams, people sit out in turn."""
    if event.movement not in (Movement.RANDOM, Movement.PROGRESSIVE):
        raise Refusal(
            f"{event.get_movement_display()} seating needs fixed teams. With a new partner each "
            "game, choose random, or progressive, in which the winners move up and split."
        )
    if event.odd == OddTeamRule.STAND_IN:
        raise Refusal(
            "A stand-in team needs fixed teams. With a new partner each game, choose three, "
            "so that everyone plays, or bye, so that one person sits out in turn."
        )
    if event.has_final:
        raise Refusal("A final needs fixed teams. Play one more game instead.")


def _fit_seated_games(event: Event) -> None:
    """A preview that no longer fits the number of games is thrown away."""
    for game in event.games.all():
        if game.number <= event.last_game and game.is_final == (game.number > event.game_count):
            continue
        if game.published:
            raise Refusal(f"{game} is already seated. Unpublish it before changing the games.")
        delete_games(event.games.filter(pk=game.pk))


def _value_for_log(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (listed(value) if isinstance(value, list) else str(value)) or "none"
