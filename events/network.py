"""The addresses at which this computer can be reached."""

import json
import re
import socket
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from events.errors import Refusal

EVERY_NETWORK = "0.0.0.0"
THIS_COMPUTER = "127.0.0.1"
DEFAULT_PORT = 8000
_LISTENING_FILE, _CHOICE_FILE = "server.json", "players-address.txt"

# Adapters of containers, virtual machines and VPNs, which no phone in the hall is on.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt)|virtualbox|vmware|hyper-v|vpn|tailscale",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Listening:
    """Where the server listens. It is kept in a file, for commands to read."""

    host: str = EVERY_NETWORK
    port: int = DEFAULT_PORT

    @property
    def everywhere(self) -> bool:
        return ip_address(self.host).is_unspecified

    def sites(self) -> list[str]:
        """The addresses that another device could open, likeliest first."""
        hosts = own_addresses() if self.everywhere else [self.host]
        sites = [_site(host, self.port) for host in hosts if not ip_address(host).is_loopback]
        choice = settings.DATA_DIR / _CHOICE_FILE
        chosen = choice.read_text() if choice.exists() else ""
        return sorted(sites, key=lambda site: urlsplit(site).hostname != chosen)


def record_listening(listening: Listening) -> None:
    (settings.DATA_DIR / _LISTENING_FILE).write_text(json.dumps(asdict(listening)))


def last_listening() -> Listening | None:
    """Where the running server listens, or the last one did."""
    try:
        return Listening(**json.loads((settings.DATA_DIR / _LISTENING_FILE).read_text()))
    except (OSError, ValueError):
        return None


def choose_players_site(site: str) -> None:
    """Put this address in every QR code, whenever the computer has it."""
    if site not in (last_listening() or Listening()).sites():
        raise Refusal("This computer no longer has that address. Choose one of those shown now.")
    (settings.DATA_DIR / _CHOICE_FILE).write_text(str(urlsplit(site).hostname))


def players_site(request: HttpRequest | None = None) -> str:
    """The site's address as a phone must open it, such as http://192.168.1.20:8000."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    listening = last_listening()
    if request:
        domain, _ = split_domain_port(request.get_host())
        if not listening or not _is_loopback(domain):
            return f"http://{request.get_host()}"
    listening = listening or Listening()
    return next(iter(listening.sites()), _site(THIS_COMPUTER, listening.port))


def coordinator_site() -> str:
    """The site's address as this computer's own browser opens it."""
    return str(settings.PUBLIC_URL) or _site(THIS_COMPUTER, (last_listening() or Listening()).port)


def is_this_computer(address: str) -> bool:
    return address in (THIS_COMPUTER, "::1")


def is_own_name(domain: str) -> bool:
    """Whether a Host header names this computer, on whatever network it has joined by now."""
    period = int(time.monotonic() / 3)  # the names are looked up again every three seconds
    return domain in _own_names(period) or _is_loopback(domain)


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses on its networks, the likeliest for the hall first."""
    adapters = {
        address.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ip_address(address.ip).is_loopback
    }
    routed = default_route_address()

    def unlikeliness(ip: str) -> tuple[bool, ...]:
        unconnected, virtual = ip_address(ip).is_link_local, bool(_VIRTUAL.search(adapters[ip]))
        home_network = ip.startswith("192.168.")
        return unconnected, virtual, ip != routed, not home_network

    return sorted(adapters, key=unlikeliness)


def default_route_address() -> str:
    """An unplugged adapter keeps its address on Windows, but loses its route."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address reserved for examples; nothing is sent
        return str(probe.getsockname()[0])
    return ""


@lru_cache(maxsize=1)
def _own_names(period: int) -> frozenset[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    addresses = (
        address.ip if isinstance(address.ip, str) else f"[{address.ip[0]}]"
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
    )
    return frozenset({name, short, f"{short}.local", *addresses})


def _is_loopback(domain: str) -> bool:
    try:
        return ip_address(domain.strip("[]")).is_loopback
    except ValueError:
        return domain == "localhost"


def _site(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
