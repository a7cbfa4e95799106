import os
import shutil


def launch(chromium, *arguments):
    """The system's Chromium if there is one, or else Playwright's."""
    names = (os.environ.get("HANDFOOT_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return chromium.launch(
        executable_path=path, args=["--disable-background-networking", *arguments]
    )
