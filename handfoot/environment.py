"""Reading this computer's circumstances for the settings. A wrong value is refused by name."""

import os
import secrets
import string
import sys
import warnings
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
import tzlocal
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from handfoot.data_folder import DATABASE_FILE

_HOSTED_EXTRA = "needs the libraries for hosting. In the checkout, run: pip install '.[hosted]'"


@cache
def stored_secret_key(folder: Path) -> str:
    """Made on first use, readable only by this user, and the same for processes that race."""
    path = folder / "secret-key"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


def public_url() -> str:
    url = os.environ.get("HANDFOOT_PUBLIC_URL", "").strip().rstrip("/").lower()
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        usable = whole and url == f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        usable = False
    if url and not usable:
        raise ImproperlyConfigured(
            "HANDFOOT_PUBLIC_URL must be a site's address with no path, such as "
            f"https://scores.example.org, not {url}."
        )
    return url


def proxy_count() -> int:
    count = os.environ.get("HANDFOOT_PROXIES") or "1"
    if count not in tuple(string.digits):
        raise ImproperlyConfigured(f"HANDFOOT_PROXIES must be from 0 to 9, not {count}.")
    return int(count)


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("HANDFOOT_DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(folder / DATABASE_FILE),
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # FULL, and on macOS fullfsync: what was called saved survives a power cut.
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
                ),
                # Writers queue for the lock at the start, so none fails half-way for want of it.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    wrong = "HANDFOOT_DATABASE_URL must look like postgres://USER:PASSWORD@HOST/DATABASE."
    try:
        parsed = dj_database_url.parse(url, conn_max_age=60, conn_health_checks=True)
    except ValueError:
        raise ImproperlyConfigured(wrong) from None
    if "postgresql" not in parsed["ENGINE"] or not parsed["NAME"]:
        raise ImproperlyConfigured(wrong)
    _require("psycopg", "HANDFOOT_DATABASE_URL")
    return {**parsed, "OPTIONS": {"connect_timeout": 5, **parsed.get("OPTIONS", {})}}


def skip_unused_driver() -> None:
    """django-tables2 loads PostgreSQL's driver wherever it is installed, which takes 9 MB."""
    if not os.environ.get("HANDFOOT_DATABASE_URL"):
        sys.modules.setdefault("psycopg", None)  # type: ignore[arg-type]


def redis_url() -> str:
    url = os.environ.get("HANDFOOT_REDIS_URL", "")
    if url:
        if not url.startswith(("redis://", "rediss://")):
            raise ImproperlyConfigured("HANDFOOT_REDIS_URL must look like redis://HOST:6379/0.")
        _require("redis", "HANDFOOT_REDIS_URL")
    return url


def time_zone() -> str:
    """This computer's own, or UTC if it has none that is known."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (LookupError, ValueError, OSError):
        return "UTC"


def _require(library: str, variable: str) -> None:
    if not find_spec(library):
        raise ImproperlyConfigured(f"{variable} {_HOSTED_EXTRA}")
