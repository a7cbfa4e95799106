import subprocess
import sys

import django
import pytest

from handfoot import cli
from tests.server import PROGRAM, Server


@pytest.fixture
def handfoot(monkeypatch, capsys):
    """Runs the program in this process. Gives its status, output and errors."""
    monkeypatch.setattr(django, "setup", lambda: None)
    monkeypatch.setattr(cli.connections, "close_all", lambda: None)

    def handfoot(*arguments):
        monkeypatch.setattr(sys, "argv", ["handfoot", *arguments])
        try:
            cli.main()
        except SystemExit as leaving:
            return leaving.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return handfoot


def test_help_lists_our_commands_and_only_their_own_options(handfoot):
    status, overview, _ = handfoot()
    assert status == 0
    assert "serve" in overview and "import_teams" in overview and "sqlflush" not in overview
    status, serve, _ = handfoot("help", "serve")
    assert (status, "--no-browser" in serve, "--pythonpath" in serve) == (0, True, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["finalise", "x"], "Did you mean finalize?"),
        (["--nonsense"], "handfoot help"),
        (["standings"], "required: slug"),
        (["standings", "x", "--jsno"], "unrecognized arguments: --jsno"),
        (["standings", "nowhere"], "no event called nowhere"),
        (["standings", "caf\udce9"], "not readable text"),
        (["create_event", "x", "--games", "many"], "invalid int value"),
        (["serve", "--host", "127.0.0.1", "--port", "70000"], "up to 65535"),
        (["restore", "no-such-file"], "cannot be read"),
        (["changepassword", "nobody"], "does not exist"),
    ],
)
def test_every_refusal_is_one_line_and_status_2(handfoot, db, arguments, message):
    status, output, errors = handfoot(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


def test_a_data_folder_that_cannot_be_made_is_named(handfoot, db, settings, tmp_path):
    (tmp_path / "file").touch()
    settings.DATA_DIR = tmp_path / "file" / "data"
    status, _, errors = handfoot("sign_in")
    assert (status, f"cannot write to its data folder, {settings.DATA_DIR}" in errors) == (2, True)


def test_a_wrong_setting_is_one_line_too(tmp_path):
    site = Server(data_dir=tmp_path / "data", environment={"HANDFOOT_PUBLIC_URL": "example.org"})
    result = site.run("sign_in")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "HANDFOOT_PUBLIC_URL" in result.stderr
    assert not site.data_dir.exists()


def test_commands_that_race_on_a_fresh_folder_all_succeed(tmp_path):
    environment = Server(data_dir=tmp_path / "fresh").environment
    commands = [
        ["create_event", "spring"],
        ["createsuperuser", "--noinput", "--username", "owner", "--email", ""],
    ]
    racing = [subprocess.Popen([*PROGRAM, *command], env=environment) for command in commands]
    assert [process.wait(timeout=300) for process in racing] == [0, 0]
