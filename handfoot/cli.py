"""The `handfoot` program: Django's commands, with every refusal one message and exit status 2."""

import difflib
import io
import os
import sys
import tomllib
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand, CommandError
from django.db import connections

from events.errors import Refusal
from handfoot.environment import skip_unused_driver

_OUR_APPS = ("handfoot", "events")
_DJANGO_OPTIONS = {
    "--version", "--verbosity", "--settings", "--pythonpath", "--traceback", "--no-color",
    "--force-color", "--skip-checks",
}  # fmt: skip
# Django's own commands that expect the database to be there.
_NEED_DATABASE = ("createsuperuser", "changepassword", "clearsessions", "dumpdata", "axes_")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handfoot.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show every name
        if sys.platform == "win32" and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # the default there has no Greek or Polish
    try:
        skip_unused_driver()
        django.setup()
        _dispatch(*sys.argv[1:])
        sys.stdout.flush()
    except (Refusal, ImproperlyConfigured) as refusal:
        _leave(2, str(refusal))
    except CommandError as error:
        _leave(error.returncode, str(error))
    except KeyboardInterrupt:
        _leave(130, "Stopped.")
    except BrokenPipeError:  # the reader has seen enough, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    finally:
        with suppress(ImproperlyConfigured):
            connections.close_all()


def _dispatch(name: str = "help", *arguments: str) -> None:
    if name in ("help", "--help", "-h"):
        if arguments:
            _run(arguments[0], ["--help"])
        else:
            print(_overview())
    elif name == "version" or "--version" in (name, *arguments):
        print(f"handfoot {_version()}")
    else:
        _run(name, list(arguments))


def _run(name: str, arguments: list[str]) -> None:
    from events.services.system.database import make_data_folder, prepare_database
    from events.services.system.storage import refusing_storage_faults

    command = _load(name)
    ours = get_commands()[name] in _OUR_APPS
    if ours:
        command.suppressed_base_arguments = _DJANGO_OPTIONS
    try:
        options = vars(command.create_parser("handfoot", name).parse_args(arguments))
    except CommandError as error:
        problem = str(error).removeprefix("Error: ")
        raise Refusal(f"handfoot {name}: {problem}. See: handfoot {name} --help") from None
    try:
        with refusing_storage_faults():
            if name.startswith(_NEED_DATABASE) or (name == "migrate" and not arguments):
                prepare_database()
            elif not ours:
                make_data_folder()
            command.execute(*options.pop("args", ()), **options)
    except UnicodeEncodeError as error:
        raise Refusal(f"{error.object!a} is not readable text. Type it again.") from error
    except CommandError as error:
        error.returncode = error.returncode if ours else 2
        raise


def _load(name: str) -> BaseCommand:
    commands = get_commands()
    if name not in commands:
        close = difflib.get_close_matches(name, commands, n=1)
        hint = f"Did you mean {close[0]}?" if close else "To list them, run: handfoot help"
        raise Refusal(f"There is no command called {name}. {hint}")
    return load_command_class(commands[name], name)


def _overview() -> str:
    ours = (name for name, app in get_commands().items() if app in _OUR_APPS)
    names = sorted(ours, key=lambda name: (name != "serve", name))
    return "\n".join(
        [
            "handfoot runs a Hand & Foot tournament. To try it: handfoot serve --demo",
            "",
            *(f"  {name:<18}{_load(name).help}" for name in names),
            "",
            "A command's options: handfoot COMMAND --help",
            "Django's own commands work too, such as createsuperuser, changepassword and check.",
        ]
    )


def _version() -> str:
    try:
        return metadata.version("handfoot")
    except metadata.PackageNotFoundError:
        project = Path(__file__).parents[1] / "pyproject.toml"
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])


def _leave(status: int, message: str) -> None:
    print(message, file=sys.stderr)
    sys.exit(status)
