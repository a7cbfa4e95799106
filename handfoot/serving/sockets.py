"""Finding a port to listen on."""

import errno
import socket
from contextlib import ExitStack

from events.errors import Refusal
from events.network import DEFAULT_PORT, THIS_COMPUTER

_PORTS_TRIED = 20


def open_sockets(host: str, port: int | None) -> list[socket.socket]:
    """Listen on the port asked for or, with none, on the first free one from 8000."""
    if port is not None and not 0 <= port <= 65535:
        raise Refusal(f"A port is a number up to 65535, not {port}.")
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    address = _resolve(host)
    for candidate in ports:
        try:
            return _listen(address, candidate)
        except OSError as error:
            # Windows answers "access denied" for a port that it or another program has reserved.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise _not_ours(host) from error
    if port is None:
        raise Refusal(f"Ports {ports[0]} to {ports[-1]} are all in use. Choose one with --port.")
    raise Refusal(
        f"Port {port} is in use by another program, or reserved. Choose another with --port, "
        "or leave --port out and a free one is found."
    )


def _listen(address: str, port: int) -> list[socket.socket]:
    # The coordinator always comes in by 127.0.0.1. Windows and macOS would let us listen on
    # "every address" while another program holds that one, so it is tried first.
    with ExitStack() as opened:
        local = opened.enter_context(socket.create_server((THIS_COMPUTER, port)))
        port = local.getsockname()[1]
        if address == THIS_COMPUTER:
            sockets = [local]
        elif address in ("0.0.0.0", "::"):
            local.close()
            wildcards = ["::", "0.0.0.0"] if address == "::" else [address]
            sockets = [opened.enter_context(_bind(each, port)) for each in wildcards]
        else:
            sockets = [opened.enter_context(_bind(address, port)), local]
        opened.pop_all()
    return sockets


def _bind(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, port), family=family)


def _resolve(host: str) -> str:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise _not_ours(host) from error
    return str(min(found, key=lambda each: each[0] != socket.AF_INET)[4][0])


def _not_ours(host: str) -> Refusal:
    return Refusal(
        f"{host} is not an address of this computer. Leave --host out to serve every network."
    )
