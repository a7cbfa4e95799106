import asyncio
import threading
from io import BytesIO

import pytest

from handfoot.serving import lanes
from handfoot.serving.lanes import Lanes, lane_for


def request(path, method="GET", **headers):
    return {"REQUEST_METHOD": method, "PATH_INFO": path, "HTTP_COOKIE": "sessionid=x", **headers}


@pytest.mark.parametrize(
    ("environ", "lane"),
    [
        (request("/e/cup/run/teams/"), "desk"),
        (request("/backups/restore/", "POST"), "desk"),
        (request("/e/cup/run/teams/", HTTP_COOKIE=""), "visitor"),
        (request("/e/cup/tv/"), "visitor"),
        (request("/e/cup/teams/7/"), "team"),
        (request("/e/cup/"), "shared"),
        (request("/e/cup/standings.json"), "shared"),
        (request("/sign-in/", "POST"), "password"),
    ],
)
def test_each_kind_of_request_has_its_lane(environ, lane):
    assert lane_for(environ) == lane


def test_stuck_team_pages_hold_up_nothing_else_and_their_stale_polls_are_dropped(monkeypatch):
    stuck, release = threading.Event(), threading.Event()

    def django(environ, start_response):
        if environ["PATH_INFO"].startswith("/e/cup/teams/"):
            stuck.set()
            release.wait(60)
        start_response("200 OK", [])
        return BytesIO(environ["PATH_INFO"].encode())

    async def day():
        answer = Lanes(django).answer
        poll = {"HTTP_HX_REQUEST": "true", "QUERY_STRING": "version=old"}
        polls = [request(f"/e/cup/teams/{n}/", **poll) for n in range(20)]
        search = request("/e/cup/teams/99/", HTTP_HX_REQUEST="true", QUERY_STRING="q=Ada")
        phones = asyncio.gather(*map(answer, [*polls, search]))
        await asyncio.to_thread(stuck.wait, 30)
        for path in ("/e/cup/run/teams/", "/e/cup/standings/", "/e/cup/tv/"):
            assert (await answer(request(path))).body == path.encode()
        assert not phones.done()
        monkeypatch.setattr(lanes, "STALE_POLL_SECONDS", 0)
        release.set()
        assert [each.status for each in await phones] == [200, *19 * [204], 200]

    asyncio.run(day())


def test_a_request_never_shares_a_version_read_that_began_before_it(monkeypatch):
    reads, begun, release = [], threading.Event(), threading.Event()

    def version_of(slug):
        reads.append(slug)
        begun.set()
        release.wait(60)
        return f"version {len(reads)}"

    async def day():
        read = Lanes(None).version_of
        early = asyncio.create_task(read("cup"))
        await asyncio.to_thread(begun.wait, 30)
        late = asyncio.gather(read("cup"), read("cup"))
        await asyncio.sleep(0)
        release.set()
        assert [await early, *await late] == ["version 1", "version 2", "version 2"]

    monkeypatch.setattr(lanes, "version_of", version_of)
    asyncio.run(day())
