"""Making the database ready for use."""

from django.core.management import call_command


def prepare_database() -> None:
    call_command("migrate", verbosity=0)
