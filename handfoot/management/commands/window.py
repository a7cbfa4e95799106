from typing import Any

from events.errors import Refusal
from handfoot.management.commands import serve


class Command(serve.Command):
    help = "Run handfoot as serve does, with a small window in place of this console."

    def run(self, **options: Any) -> None:
        try:
            from tkinter import TclError

            from handfoot.window.opening import open_window
        except ImportError as error:
            raise Refusal(
                "This Python has no Tk, which draws the window. Install python3-tk (on Homebrew, "
                "python-tk), or use: handfoot serve"
            ) from error
        try:
            open_window(**{name: options[name] for name in ("host", "port", "demo", "no_browser")})
        except TclError as error:
            raise Refusal(f"No window can be opened: {error}. Use: handfoot serve") from error
