import importlib.util
import logging
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.checks import Tags, run_checks
from django.core.exceptions import ImproperlyConfigured

from handfoot import environment
from handfoot.logs import WithoutTokens


@pytest.fixture
def configure(monkeypatch, settings):
    """Applies the settings that these variables give, except for the database."""

    def configure(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"HANDFOOT_{name}", value)
        spec = importlib.util.find_spec("handfoot.settings")
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        for name in dir(module):
            if (
                name.isupper()
                and name != "DATABASES"
                and vars(module)[name] != getattr(settings, name, None)
            ):
                setattr(settings, name, vars(module)[name])

    return configure


def test_a_hosted_site_passes_the_deployment_checks_that_a_laptop_fails(configure):
    def problems():
        return run_checks(tags=[Tags.security], include_deployment_checks=True)

    assert problems()
    configure(PUBLIC_URL="https://Scores.example.org/")
    assert problems() == []


def test_a_hosted_site_answers_to_its_own_name_over_tls(configure, client, db):
    configure(PUBLIC_URL="https://scores.example.org")
    ours, tls = {"HTTP_HOST": "scores.example.org"}, {"HTTP_X_FORWARDED_PROTO": "https"}
    assert client.get("/", **ours).url == "https://scores.example.org/"
    assert client.get("/sign-in/", **ours, **tls).cookies["csrftoken"]["secure"]
    assert client.get("/", HTTP_HOST="other.example.org", **tls).status_code == 400
    assert client.get("/healthz", HTTP_HOST="127.0.0.1:8000").json()["database"] == "ok"


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        ("1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        ("2", "192.0.2.9, 192.0.2.1, 192.0.2.2", "192.0.2.1"),
        ("2", "192.0.2.9", "127.0.0.1"),
        ("1", "unknown", "127.0.0.1"),
        ("0", "192.0.2.9", "127.0.0.1"),
    ],
)
def test_only_our_own_proxies_are_believed(configure, client, db, proxies, forwarded, address):
    configure(PUBLIC_URL="http://testserver", PROXIES=proxies)
    request = client.get("/healthz", HTTP_X_FORWARDED_FOR=forwarded).wsgi_request
    assert request.META["REMOTE_ADDR"] == address


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "https://example.org/scores"),
        ("PUBLIC_URL", "https://example.org:port"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/scores"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/scores"),
        ("DATABASE_URL", "hunter2"),
        ("REDIS_URL", "localhost:6379"),
    ],
)
def test_a_wrong_variable_is_named_and_its_password_is_not(configure, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"HANDFOOT_{name}") as refusal:
        configure(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_racing_starts_agree_on_one_private_secret_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(environment.stored_secret_key.__wrapped__, [tmp_path / "new"] * 8))
    assert len(key) >= 50
    assert os.name == "nt" or (tmp_path / "new/secret-key").stat().st_mode & 0o077 == 0


def test_logs_hold_no_tokens():
    token = "Zk3-_9aQ" * 3
    line = f"Internal Server Error: /e/spring/t/{token}/2/ <WSGIRequest: GET '/sign-in/{token}'>"
    logged = WithoutTokens().format(logging.makeLogRecord({"msg": line}))
    assert logged == line.replace(token, "[hidden]")
    short = logging.makeLogRecord({"msg": "Error: /sign-in/abcde-fghjk/"})
    assert WithoutTokens().format(short) == "Error: /sign-in/[hidden]/"
