"""Making the database ready for use, and keeping two servers off one data folder."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import Timeout

from events.errors import Refusal
from events.services.backups.backups import back_up
from events.services.backups.snapshots import is_embedded
from events.services.system.storage import data_lock, refusing_storage_faults

_POSTGRES_LOCK = int.from_bytes(b"handfoot")


class AlreadyRunning(Refusal):
    """A server, or a restore, has the data folder."""


def prepare_database() -> None:
    """Create the database, or bring it up to this version. Any number of commands may race."""
    with refusing_storage_faults():
        make_data_folder()
        with _one_at_a_time():
            executor = MigrationExecutor(connection)
            applied = executor.loader.applied_migrations
            refuse_newer("The database", applied, executor.loader)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if applied and is_embedded():
                    back_up("before upgrade")
                # fake_initial: a first start may have died between making tables and noting it.
                call_command("migrate", verbosity=0, fake_initial=True, skip_checks=True)


def make_data_folder() -> None:
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


def refuse_newer(what: str, applied: Iterable[tuple[str, str]], loader: MigrationLoader) -> None:
    if set(applied) - set(loader.disk_migrations):
        raise Refusal(
            f"{what} was made by a newer version of handfoot than this one. "
            "Update handfoot, then try again."
        )


@contextmanager
def sole_use(wait_seconds: float = 0.5) -> Iterator[None]:
    """Held by a server, and by a restore without one. The system frees it if the process dies."""
    lock = data_lock("server")
    with refusing_storage_faults():
        make_data_folder()
        try:
            lock.acquire(timeout=wait_seconds)
        except Timeout:
            raise AlreadyRunning(f"handfoot is already running on {settings.DATA_DIR}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if is_embedded():
        with data_lock("upgrade"):
            yield
        return
    try:
        connection.ensure_connection()
    except OperationalError as error:
        reason = str(error).splitlines()[0]
        raise Refusal(f"HANDFOOT_DATABASE_URL cannot be used: {reason}") from error
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_POSTGRES_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_POSTGRES_LOCK])
