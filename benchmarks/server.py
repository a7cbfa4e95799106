"""The Server helper lives in `tests.server`."""

from tests.server import CHECKOUT, PROGRAM, Browser, Server

__all__ = ["CHECKOUT", "PROGRAM", "Browser", "Server"]
