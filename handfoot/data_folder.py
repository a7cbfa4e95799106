"""Where this computer keeps its events."""

import os
import shutil
import sys
from pathlib import Path

import platformdirs

DATABASE_FILE = "handfoot.sqlite3"
LOG_FILE = "handfoot.log"
_STORE_COPIES = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/handfoot"


def data_folder() -> Path:
    if chosen := os.environ.get("HANDFOOT_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    usual = platformdirs.user_data_path("handfoot", appauthor=False).absolute()
    return clear_of_store_python(usual) if sys.platform == "win32" else usual


def clear_of_store_python(usual: Path) -> Path:
    """Microsoft Store's Python redirects the usual folder to one that is deleted along with it.

    So with that Python, or with only its data, events are copied once to the home folder.
    """
    safe = Path.home() / "handfoot-data"
    if safe.is_dir():
        return safe
    redirected = sorted(
        usual.parent.glob(f"{_STORE_COPIES}/{DATABASE_FILE}"), key=lambda file: file.stat().st_mtime
    )
    has_events = (usual / DATABASE_FILE).exists()
    if "WindowsApps" not in sys.base_prefix and (has_events or not redirected):
        return usual
    if has_events or redirected:
        draft = safe.with_suffix(".unfinished")
        shutil.rmtree(draft, ignore_errors=True)
        source = usual if has_events else redirected[-1].parent
        shutil.copytree(source, draft, ignore=shutil.ignore_patterns("*.lock", "*-shm"))
        draft.rename(safe)
    return safe
