"""A real server on 127.0.0.1, as a laptop runs it and as the manual hosts it, with bad clients."""

import json
import random
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse

import pytest
import requests
from bs4 import BeautifulSoup

from handfoot.serving.gateway import _environ
from rules import load_rules
from scoring.simulator import simulate_sheet
from scoring.totals import score_sheet
from tests.server import CHECKOUT, Browser, Server

STYLES = "/static/vendor/bootstrap/bootstrap.min.css"
SHEET, STANDINGS = "/e/cup/run/sheets/1/1/", "/e/cup/standings/"
PROMPT = 10  # seconds: generous for a busy machine, where a stalled server never answers
MB = 2**20
RULES = load_rules("senior-games")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def seat_the_cup(server):
    roster = server.data_dir / "roster.csv"
    roster.write_text("player_1,player_2\nAda Archer,Ben Brook\nCy Cole,Di Dunn\n")
    steps = [("create_event", "cup"), ("import_teams", "cup", str(roster)), ("seat", "cup")]
    calls = f"from django.core.management import call_command as c\nfor s in {steps}: c(*s)"
    server.command("shell", "--no-imports", "-c", calls)


@contextmanager
def hosted(program, **variables):
    """`program` is given the port. SQLite stands in for PostgreSQL."""
    port = free_port()
    site = {"HANDFOOT_PUBLIC_URL": f"http://127.0.0.1:{port}", **variables}
    server = Server(port=port, environment=site)
    command = [sys.executable, "-m", *program.format(port=port).split()]
    with subprocess.Popen(command, env=server.environment, cwd=CHECKOUT) as process:
        try:
            while process.poll() is None:
                with suppress(requests.ConnectionError):
                    Browser().get(f"{server.url}/healthz", timeout=120)
                    break
                time.sleep(0.2)
            seat_the_cup(server)
            yield server
        finally:
            process.terminate()
            try:
                process.wait(timeout=40)
            finally:
                process.kill()
                server.close()


def as_the_manual_says():
    manual = (CHECKOUT / "docs/hosting.md").read_text(encoding="utf-8")
    command = manual.partition("service_for web '")[2].partition("'")[0]
    return command.replace("8000", "{port}").replace("--workers 3", "--workers 1")


@pytest.fixture(scope="module", params=["laptop", "hosted, with Redis down"])
def server(request):
    with ExitStack() as stack:
        if request.param == "laptop":
            server = stack.enter_context(Server())
            seat_the_cup(server)
        else:
            closed = stack.enter_context(socket.socket())  # ours, and never listening
            closed.bind(("127.0.0.1", 0))
            redis = f"redis://127.0.0.1:{closed.getsockname()[1]}/0"
            server = stack.enter_context(hosted(as_the_manual_says(), HANDFOOT_REDIS_URL=redis))
        server.desk, server.saves = server.sign_in(), 0
        yield server
    assert not any("Traceback" in line for line in server.output), "\n".join(server.output)


@pytest.fixture
def connect(server):
    """Sends bytes on a new connection, which stays open until the test ends."""
    with ExitStack() as lines:

        def connect(sent):
            line = lines.enter_context(socket.socket())
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            line.settimeout(PROMPT)
            line.connect(("127.0.0.1", server.port))
            line.sendall(sent)
            return line

        yield connect


def head(method, path, *headers):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode()


def answer_on(line):
    with HTTPResponse(line) as answer:
        answer.begin()
        return answer.status, answer.read().decode()


def sheet_fields(server):
    """A sheet that differs from the last, and the points that it gives."""
    page = BeautifulSoup(server.desk.get(server.url + SHEET, timeout=PROMPT).text, "html.parser")
    teams = page.select_one("[name=teams]")["value"]
    base, server.saves = server.saves, server.saves + 1
    sheet = simulate_sheet(RULES, "12", random.Random(base))
    boxes = {
        f"r{entry.round}-s{entry.team}-{key}": value
        for entry in sheet.entries
        for key, value in entry.boxes.items()
    }
    points = f"{max(score_sheet(RULES, sheet).values()):,}"
    return {**boxes, "teams": teams, "base": base, "why": "A slip", "sure": "1"}, points


def a_sheet_is_saved_and_shown(server):
    fields, points = sheet_fields(server)
    assert server.desk.submit(server.url + SHEET, fields, timeout=PROMPT).status_code == 302
    assert points in Browser().get(server.url + STANDINGS, timeout=PROMPT).text


def test_the_desk_works_beside_clients_that_never_read(server, connect):
    for _ in range(20):
        connect(100 * head("GET", STYLES))
    a_sheet_is_saved_and_shown(server)


def test_the_desk_works_beside_posts_that_never_finish(server, connect):
    for _ in range(40):
        connect(head("POST", "/sign-in/", "Content-Length: 100") + b"username=half")
        connect(head("POST", SHEET, "Cookie: sessionid=x", "Content-Length: 100") + b"half")
        connect(b"GET / HTTP/1.1\r\nHost: 127")
    a_sheet_is_saved_and_shown(server)


def test_a_sheet_does_not_wait_for_wrong_passwords(server):
    def guess(number):
        fields = {"username": f"guess{number}", "password": "wrong"}
        return visitor.submit(f"{server.url}/sign-in/", fields, timeout=300).status_code

    visitor = Browser()
    visitor.cookies.update({"csrftoken": "x" * 32, "sessionid": "made-up"})
    with ThreadPoolExecutor(16) as pool:
        guesses = [pool.submit(guess, number) for number in range(16)]
        next(as_completed(guesses))
        a_sheet_is_saved_and_shown(server)
        if "HANDFOOT_PUBLIC_URL" in server.environment:  # a laptop has no password to check
            assert not all(each.done() for each in guesses)
    assert {each.result() for each in guesses} == {200}


@pytest.mark.parametrize("cookie", ["theme=dark", "sessionid=made-up-by-the-visitor"])
def test_a_large_post_from_nobody_is_refused_before_it_is_sent(connect, cookie):
    kind = "Content-Type: multipart/form-data; boundary=x"
    for length in (2 * MB, 500 * MB):
        headers = kind, f"Cookie: {cookie}", f"Content-Length: {length}"
        status, page = answer_on(connect(head("POST", "/backups/restore/", *headers)))
        assert status == 413 and "1 MB can be sent while signed out" in page


def test_a_chunked_post_is_refused_once_it_passes_the_limit(connect):
    chunks = 17 * (b"10000\r\n" + 0x10000 * b"x" + b"\r\n")
    line = connect(head("POST", "/sign-in/", "Transfer-Encoding: chunked") + chunks)
    assert answer_on(line)[0] == 413


def test_a_chunked_sheet_is_saved(server):
    fields, points = sheet_fields(server)
    fields["csrfmiddlewaretoken"] = server.desk.cookies["csrftoken"]
    parts = (f"{name}={value}&".encode() for name, value in fields.items())
    kind = {"Content-Type": "application/x-www-form-urlencoded"}
    server.desk.post(server.url + SHEET, data=parts, headers=kind, timeout=PROMPT)
    assert points in Browser().get(server.url + STANDINGS).text


def test_staff_may_send_more_and_a_browser_gets_to_read_the_refusal(server):
    def send(megabytes):
        return server.desk.submit(f"{server.url}/new/", {"name": "x" * megabytes * MB})

    assert send(2).status_code == 200  # the form again, since the name is too long
    assert "No more than 16 MB" in send(17).text


def test_nonsense_and_an_endless_header_are_refused(server, connect):
    assert answer_on(connect(b"nonsense\r\n\r\n"))[0] == 400
    with pytest.raises(ConnectionError):
        connect(b"GET / HTTP/1.1\r\nX-Long: " + 64 * MB * b"x")
    a_sheet_is_saved_and_shown(server)


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (head("GET", "/", "Content-Length: 0", "Content-Length: 0"), (200, 400)),
        (head("GET", "/", "Content-Length: -1"), (400,)),
        (head("GET", "/", "Content-Length: " + 5000 * "9"), (400,)),
        (head("GET", "/%ff%00/?%ff=%00"), (404,)),
        (head("GET", "/", 'Cookie: sessionid=é"; ;='), (200,)),
        (head("GET", "/", "Connection: Upgrade", "Upgrade: websocket"), (200,)),
        (head("GET", STYLES, "Range: bytes=0-9", "If-Modified-Since: never"), (206,)),
        (head("OPTIONS", "*"), (400, 404)),
        (head("POST", STYLES), (405,)),
        (b"GET /time/ HTTP/1.0\r\n\r\n", (200,)),
    ],
    ids=range(10),
)
def test_odd_requests_get_a_proper_answer(connect, sent, status):
    assert answer_on(connect(sent))[0] in status


def test_head_gives_the_headers_of_a_page_and_of_an_asset(server):
    for path in (STANDINGS, STYLES):
        plain = {"headers": {"Accept-Encoding": "identity"}, "timeout": PROMPT}
        length = Browser().head(server.url + path, **plain).headers["Content-Length"]
        assert int(length) == len(Browser().get(server.url + path, **plain).content)


def test_kept_pages_are_guarded_and_follow_a_command_at_once(server):
    phone, address = Browser(), f"{server.url}/e/cup/standings.json"
    fresh, kept = phone.get(address), phone.get(address)
    poll = {"version": kept.json()["version"]}
    unchanged = phone.get(address, params=poll)
    assert (kept.json()["hidden"], unchanged.status_code) == (False, 204)
    for answer in (kept, unchanged):
        assert answer.headers["Content-Security-Policy"] == fresh.headers["Content-Security-Policy"]
    assert phone.get(address, params=poll, headers={"Host": "other.example"}).status_code == 400

    def change(service):
        imports = "from events.services.hall.ceremony import *; from events.models import Event"
        server.command("shell", "-c", f"{imports}; {service}(Event.objects.get(), by='Test')")

    change("hide_standings")
    assert phone.get(address, params=poll).json()["standings"] == []
    assert phone.get(address).json()["standings"] == []
    change("show_standings")
    assert len(phone.get(address).json()["standings"]) == 2


def test_wrong_links_are_still_counted_and_health_names_what_is_down(server):
    tries = [Browser().get(f"{server.url}/sign-in/wrong/").status_code for _ in range(21)]
    assert tries == 20 * [403] + [429]
    health = Browser().get(f"{server.url}/healthz")
    without_redis = "HANDFOOT_REDIS_URL" in server.environment
    assert (health.status_code, health.json()["cache"]) == (200, "down" if without_redis else "ok")


def test_a_phone_cannot_claim_another_address_with_an_underscore():
    headers = [(b"x-forwarded-for", b"192.0.2.1"), (b"x_forwarded_for", b"127.0.0.1")]
    scope = {"method": "GET", "path": "/", "query_string": b"", "headers": headers}
    assert _environ(scope)["HTTP_X_FORWARDED_FOR"] == "192.0.2.1"


def test_the_server_stops_quietly_beside_clients_that_have_stalled():
    with Server() as server, ExitStack() as lines:
        for sent in (100 * head("GET", STYLES), head("POST", "/sign-in/", "Content-Length: 9")):
            line = lines.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            line.sendall(sent)
        Browser().get(server.url + STYLES, timeout=60)
        server.stop()
    assert server.output[-2].startswith("Coordinator: ")
    assert server.output[-1] == "handfoot has stopped. Everything is saved."


def test_gunicorn_still_serves_the_site():
    with hosted("gunicorn handfoot.wsgi --bind 127.0.0.1:{port} --no-control-socket") as server:
        server.desk, server.saves = server.sign_in(), 0
        a_sheet_is_saved_and_shown(server)
        printed = json.loads(server.command("standings", "cup", "--json"))["standings"]
        for _ in ("made", "kept"):
            served = Browser().get(f"{server.url}/e/cup/standings.json")
            assert served.json()["standings"] == printed
