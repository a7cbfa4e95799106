import hashlib
import subprocess
import sysconfig

import pytest

from scripts import environment


def test_an_environment_whose_python_has_moved_is_made_again(tmp_path):
    folder, lock = tmp_path / "venv", tmp_path / "lock.txt"
    lock.touch()
    (folder / "bin").mkdir(parents=True)
    (folder / "bin/python").write_text("#!/no/such/python\n")
    (folder / "bin/python").chmod(0o700)
    (folder / "installed-lock").write_text(hashlib.sha256(b"").hexdigest())
    environment.prepare(folder, lock)
    assert subprocess.check_output([folder / "bin/python", "-c", "print(7)"]) == b"7\n"


def test_on_windows_for_arm_the_internet_is_not_blamed(tmp_path, monkeypatch, capsys):
    (tmp_path / "lock.txt").touch()
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-arm64")
    monkeypatch.setattr(environment, "succeeds", lambda *command: "install" not in command)
    with pytest.raises(SystemExit):
        environment.prepare(tmp_path, tmp_path / "lock.txt")
    assert "not made for Python on ARM" in capsys.readouterr().err
