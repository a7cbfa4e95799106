from contextlib import closing
from http.client import HTTPConnection

import pytest

CHUNK = b"x" * 100_000


@pytest.mark.parametrize("chunks", [1, 100, 400])  # the last is more than waitress buffers
def test_an_answer_of_any_size_arrives_whole(serve, chunks):
    def application(environ, start_response):
        start_response("200 OK", [("Content-Length", str(chunks * len(CHUNK)))])
        return (CHUNK for _ in range(chunks))

    with closing(HTTPConnection(*serve(application), timeout=30)) as line:
        for _ in range(2):
            line.request("GET", "/")
            assert line.getresponse().read() == chunks * CHUNK


def test_an_unchanged_poll_keeps_its_connection_unless_asked_to_close_it(serve):
    def application(environ, start_response):
        start_response("204 No Content", [])
        return []

    with closing(HTTPConnection(*serve(application), timeout=30)) as line:
        for wish in ("keep-alive", "keep-alive", "close"):
            line.request("GET", "/", headers={"Connection": wish})
            with line.getresponse() as answer:
                assert (answer.status, answer.will_close) == (204, wish == "close")
