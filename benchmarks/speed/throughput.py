"""Requests a second by wrk, and the weight of a first visit."""

import re
import subprocess
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from benchmarks.speed.field import SLUG
from tests.server import Browser, Server

CONNECTIONS = 16


def first_load_kilobytes(server: Server) -> float:
    """The page, all that it links, and all that its stylesheets name, with their headers."""
    phone, waiting, fetched = Browser(), [f"{server.url}/e/{SLUG}/standings/"], {}
    while waiting:
        address = waiting.pop()
        answer = phone.get(address, headers={"Accept-Encoding": "gzip"})
        answer.raise_for_status()
        headers = sum(len(f"{name}: {value}\r\n") for name, value in answer.headers.items())
        fetched[address] = answer.raw.tell() + headers
        if "css" in answer.headers["Content-Type"]:
            named = re.findall(r'url\("(?!data:)([^"]+)"\)', answer.text)
        elif "html" in answer.headers["Content-Type"]:
            tags = BeautifulSoup(answer.text, "html.parser").select("link[href], [src]")
            named = [tag.get("href") or tag["src"] for tag in tags]
        else:
            named = []
        waiting += {urljoin(address, each) for each in named} - {*fetched, *waiting}
    return sum(fetched.values()) / 1000


def requests_a_second(address: str, seconds: int, zipped: bool) -> float:
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=30s", address]
    command += ["-H", "Accept-Encoding: gzip"] * zipped
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(f"{address} failed under load:\n{report}")
    return float(re.search(r"Requests/sec:\s*([\d.]+)", report)[1])
