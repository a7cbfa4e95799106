"""Make a virtual environment hold exactly what a lock file names: environment.py FOLDER LOCK.

It uses only the standard library, and no network when the environment is already up to date.
"""

import hashlib
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

NO_INTERNET = "Connect to the internet and try again."
NOT_FOR_ARM = (
    "Some are not made for Python on ARM. Use handfoot's Windows download, or install the 64-bit "
    "(not ARM64) Python from python.org and delete the folder .venv-start."
)


def prepare(folder: Path, lock: Path) -> None:
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed-lock"
    wanted = hashlib.sha256(lock.read_bytes()).hexdigest()
    # An environment stops working when the Python that made it is moved or upgraded.
    works = succeeds(python, "-c", "import pip")
    if works and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up. This needs the internet, once, and takes a minute or two.", file=sys.stderr)
    if not works:
        create(folder)
    pip = ("-m", "pip", "install", "-qq", "--disable-pip-version-check", "--require-hashes")
    if not succeeds(python, *pip, "-r", lock):
        on_arm = sysconfig.get_platform() == "win-arm64"
        refuse(f"The libraries could not be installed. {NOT_FOR_ARM if on_arm else NO_INTERNET}")
    stamp.write_text(wanted)


def create(folder: Path) -> None:
    try:
        venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
    except OSError as error:
        refuse(f"{folder} could not be made: {error.strerror}. Move handfoot to your own folder.")
    except subprocess.CalledProcessError:
        refuse("This Python cannot make environments. On Debian or Ubuntu, install python3-venv.")


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, check=False).returncode == 0
    except OSError:
        return False


def refuse(message: str) -> None:
    print(message, file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    try:
        prepare(Path(sys.argv[1]), Path(sys.argv[2]))
    except KeyboardInterrupt:
        refuse("Setting up was stopped. The next start carries on with it.")
