import http.client
import socket
import threading
from concurrent.futures import ThreadPoolExecutor


def test_the_desk_and_the_standings_answer_while_every_team_page_is_stuck(serve):
    stuck, release = threading.Event(), threading.Event()

    def application(environ, start_response):
        if "/e/cup/teams/" in environ["PATH_INFO"]:
            stuck.set()
            release.wait()
        start_response("200 OK", [("Content-Length", "0")])
        return []

    def get(path):
        line = http.client.HTTPConnection(*address, timeout=30)
        line.request("GET", path, headers={"Connection": "close"})
        return line.getresponse().status

    address = serve(application)
    with ThreadPoolExecutor(20) as pool:
        try:
            phones = [pool.submit(get, f"/e/cup/teams/{number}/") for number in range(20)]
            stuck.wait()
            assert [get("/e/cup/run/teams/"), get("/e/cup/standings/")] == [200, 200]
            assert not any(phone.done() for phone in phones)
            with socket.create_connection(address, 30) as line:
                line.sendall(b"nonsense\r\n\r\n")
                assert b" 400 " in line.recv(100)
        finally:
            release.set()
    assert {phone.result() for phone in phones} == {200}
