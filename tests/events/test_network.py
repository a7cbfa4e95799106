import ifaddr
import pytest

from events import network
from events.network import Listening, coordinator_site, players_site, record_listening
from tests.builders import soup, text_of
from tests.forms import Form


@pytest.fixture
def join(monkeypatch, settings, tmp_path):
    """Gives this computer made-up adapters. Nothing is sent to their addresses."""
    settings.DATA_DIR = tmp_path

    def join(routed="", **networks):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
            for name, ip in {"lo": "127.0.0.1", **networks}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(network, "default_route_address", lambda: routed)
        network._own_names.cache_clear()

    yield join
    network._own_names.cache_clear()


def test_players_get_the_halls_address_and_the_coordinator_this_computers(join, rf):
    join(eth0="169.254.3.3", vboxnet0="192.168.56.1", wlan0="10.0.0.7")
    record_listening(Listening(port=8003))
    assert players_site() == players_site(rf.get("/", HTTP_HOST="localhost:8003"))
    assert players_site() == "http://10.0.0.7:8003"
    assert coordinator_site() == "http://127.0.0.1:8003"


def test_the_adapter_with_the_default_route_comes_first_unless_it_is_a_vpn(join):
    adapters = {"eth0": "192.168.0.2", "wlan0": "10.0.0.7", "tun0": "10.8.0.2"}
    join(routed="10.0.0.7", **adapters)
    assert players_site() == "http://10.0.0.7:8000"
    join(routed="10.8.0.2", **adapters)
    assert players_site() == "http://192.168.0.2:8000"


def test_the_coordinators_choice_holds_while_the_computer_has_that_address(join, coordinator):
    join(eth0="10.0.0.7", wlan0="192.168.1.20")
    page = coordinator.get("/phones/")
    choice = Form.of(page, soup(page).select_one("button[name=site]"))
    choice.send()
    assert players_site() == "http://10.0.0.7:8000"
    join(wlan0="192.168.1.20")
    assert players_site() == "http://192.168.1.20:8000"
    assert "no longer has that address" in text_of(choice.send())


def test_an_address_that_a_phone_has_reached_is_kept(join, rf):
    join(eth0="192.168.0.2", wlan0="10.0.0.7")
    record_listening(Listening())
    assert players_site(rf.get("/", HTTP_HOST="10.0.0.7:8000")) == "http://10.0.0.7:8000"


def test_the_host_check_follows_the_laptop_onto_a_new_network(join, client, db):
    def status(host):
        return client.get("/", HTTP_HOST=host).status_code

    join(wlan0="10.0.0.7")
    assert [status("10.0.0.7:8000"), status("localhost"), status("[::1]:8000")] == [200] * 3
    assert [status("172.20.10.2"), status("example.org"), status("a b"), status("")] == [400] * 4
    join(wlan0="172.20.10.2")
    assert [status("172.20.10.2:8000"), status("10.0.0.7:8000")] == [200, 400]


def test_the_phones_page_lists_every_address_or_says_why_there_is_none(join, coordinator):
    join(eth0="10.0.0.7", wlan0="192.168.1.20")
    assert [code["alt"] for code in soup(coordinator.get("/phones/")).select("img.qr")] == [
        "QR code for http://192.168.1.20:8000",
        "QR code for http://10.0.0.7:8000",
    ]
    join()
    assert "This computer is on no network" in text_of(coordinator.get("/phones/"))
    record_listening(Listening(host="127.0.0.1"))
    assert "started with --host 127.0.0.1" in text_of(coordinator.get("/phones/"))
