"""The addresses at which this computer can be reached."""

from django.conf import settings
from django.http import HttpRequest


def players_site(request: HttpRequest | None = None) -> str:
    """The site's address as a phone must open it, such as http://192.168.1.20:8000."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    return f"http://{request.get_host()}" if request else "http://localhost:8000"


def is_this_computer(address: str) -> bool:
    return address in ("127.0.0.1", "::1")


def coordinator_site() -> str:
    """The site's address as this computer's own browser opens it."""
    return str(settings.PUBLIC_URL) or "http://localhost:8000"
