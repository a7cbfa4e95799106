"""Who runs a season: its organiser and the site's owner, and nobody whom a night brings in."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from events.models import Role, Season


def seasons_run_by(user: User | None) -> QuerySet[Season]:
    if user is None:
        return Season.objects.none()
    return Season.objects.all() if user.is_superuser else Season.objects.filter(organiser=user)


def role_in_season(season: Season, user: User) -> Role | None:
    return Role.COORDINATOR if user.is_superuser or season.organiser_id == user.pk else None
