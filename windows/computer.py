"""The Windows computer of the trial: this one, or Wine's."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import psutil

IS_WINE = sys.platform != "win32"
HOME = (
    Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"]) if IS_WINE else Path.home()
)
PROGRAM = HOME / "AppData/Local/Programs/handfoot"
DATA = HOME / "AppData/Local/handfoot"
SHORTCUTS = (
    HOME / "Desktop/handfoot.lnk",
    HOME / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/handfoot.lnk",
)
MOST_SECONDS = 600

Result = TypeVar("Result")


def on_windows(argument: object) -> str:
    if IS_WINE and isinstance(argument, Path):
        return "Z:" + str(argument).replace("/", "\\")
    return str(argument)


def run(*command: object, output: int = subprocess.PIPE) -> str:
    """What it printed. It must succeed."""
    line = ["wine"] * IS_WINE + list(map(on_windows, command))
    done = subprocess.run(
        line, stdin=subprocess.DEVNULL, stdout=output, stderr=output, timeout=MOST_SECONDS
    )
    assert done.returncode == 0, f"{line} ended with {done.returncode}: {done.stderr!r}"
    return (done.stdout or b"").decode()


def launch(*command: object) -> None:
    """For a program that leaves others running, which would hold its output open."""
    run(*command, output=subprocess.DEVNULL)


def python(*arguments: object) -> str:
    return run(PROGRAM / "python/python.exe", *arguments)


def double_click(file: Path) -> None:
    launch("start.exe", "/unix", str(file)) if IS_WINE else os.startfile(file)


def mend_for_wine(program: Path) -> None:
    """Python asks this module about the system, and Wine 8 aborts. It manages without."""
    if IS_WINE:
        (program / "python/DLLs/_wmi.pyd").unlink()


def running(module: str) -> list[psutil.Process]:
    """The trial's own processes that run this module."""
    return [
        process
        for process in psutil.process_iter(["cmdline", "environ"])
        if module in (process.info["cmdline"] or ())
        and (process.info["environ"] or {}).get("BROWSER") == os.environ["BROWSER"]
    ]


def wait_for(what: str, condition: Callable[[], Result]) -> Result:
    deadline = time.monotonic() + MOST_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.5)
    return result
