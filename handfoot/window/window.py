"""What the window shows. Other threads reach it only through `later` and its events."""

import ctypes
import io
import queue
import signal
import sys
import threading
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import font, ttk
from typing import Any, NamedTuple

import segno

from handfoot import ASSETS_DIR

FELT, PAPER, INK, RED, WHITE = "#14503a", "#f7f1e3", "#1f2420", "#a5222b", "#ffffff"
WIDTH = "360p"  # Tk's points, which follow the screen's scaling
FIREWALL_QUESTION = (
    "Next, Windows may ask whether Python can use the network. Python is what handfoot runs on.",
    "Choose Allow, and tick both private and public networks, so that players’ phones can see the "
    "standings. handfoot does not use the internet.",
    "If Windows wants a password that you do not have, choose Cancel. Everything still works on "
    "this computer.",
)


class Status(NamedTuple):
    players_site: str
    last_backup: str
    is_awake: bool
    warnings: tuple[str, ...]


class Window:
    def __init__(self) -> None:
        self.stopping = threading.Event()
        self.wants_browser = threading.Event()
        self.firewall_understood = threading.Event()
        self._calls: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._status: Status | None = None
        self._is_asking = self._has_failed = False
        if sys.platform == "win32":
            ctypes.windll.user32.SetProcessDPIAware()  # or Windows enlarges it, blurred
        self.root = tk.Tk(className="handfoot")
        self.root.title("handfoot")
        self.root.configure(background=PAPER)
        self.root.resizable(width=False, height=False)
        self.root.iconphoto(True, tk.PhotoImage(file=ASSETS_DIR / "static/icon.png").subsample(4))
        self.root.protocol("WM_DELETE_WINDOW", self._ask_to_stop)
        self.root.protocol("WM_SAVE_YOURSELF", self.stop)  # Windows is shutting down
        if sys.platform == "darwin":
            self.root.createcommand("tk::mac::Quit", self._ask_to_stop)
        self._family = font.nametofont("TkDefaultFont").actual("family")
        self._style_buttons()
        self._page = tk.Frame(self.root)
        self._show_starting()

    def run(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.later(self.stop))
        self.root.after(0, self._make_calls)
        self.root.mainloop()

    def later(self, method: Callable[..., object], *arguments: object) -> None:
        self._calls.put(partial(method, *arguments))

    def show_firewall_question(self) -> None:
        def go_on() -> None:
            self._show_starting()
            self.firewall_understood.set()

        self._new_page("Before handfoot starts")
        for paragraph in FIREWALL_QUESTION:
            self._say(paragraph)
        self._buttons(("Continue", go_on))

    def show_running(self, status: Status) -> None:
        changed, self._status = status != self._status, status
        if changed and not self._is_asking and not self.stopping.is_set():
            self._show_status(status)

    def show_failure(self, explanation: str, log: str) -> None:
        self._has_failed = True
        self._new_page("handfoot has stopped" if self._status else "handfoot could not start", RED)
        self._say(explanation)
        self._say(log)
        self._buttons(("Close", self.close))

    def come_forward(self) -> None:
        self.root.deiconify()
        self.root.lift()

    def stop(self) -> None:
        if self._has_failed:
            self.close()
            return
        self.stopping.set()
        self._new_page("Stopping…")
        self._say("handfoot is making its last backup.")

    def close(self) -> None:
        self.root.destroy()

    def _show_starting(self) -> None:
        self._new_page("handfoot is starting…")
        self._say("The first start can take a minute.")

    def _show_status(self, status: Status) -> None:
        self._is_asking = False
        self._new_page("handfoot is running")
        for warning in status.warnings:
            self._say(warning, foreground=RED)
        if status.players_site:
            self._say("Players open this on their phones:")
            self._say(status.players_site, font=(self._family, 16, "bold"))
            self._show_qr_code(status.players_site)
        else:
            self._say("Phones cannot reach this computer yet. Join the hall’s Wi-Fi or a hotspot.")
        awake = "\nThis computer is being kept awake." if status.is_awake else ""
        self._say(f"Last backup: {status.last_backup or 'none needed yet'}.{awake}")
        self._buttons(("Open handfoot", self.wants_browser.set), ("Stop", self._ask_to_stop))

    def _ask_to_stop(self) -> None:
        status = self._status
        if status is None or self._has_failed or self.stopping.is_set():
            self.stop()
            return
        self._is_asking = True
        self._new_page("Stop handfoot?")
        self._say("Everything is saved. The desk, the TV and the phones will stop.")
        self._buttons(
            ("Keep running", lambda: self._show_status(self._status or status)),
            ("Back up and stop", self.stop),
        )

    def _make_calls(self) -> None:
        self.root.after(100, self._make_calls)
        while not self._calls.empty():
            self._calls.get()()

    def _new_page(self, heading: str, colour: str = FELT) -> None:
        self._page.destroy()
        self._page = tk.Frame(self.root, background=PAPER)
        self._page.pack(pady=(0, "10p"))
        tk.Frame(self._page, width="390p", background=colour).pack()
        title = tk.Label(self._page, text=heading, font=(self._family, 18, "bold"), anchor="w")
        title.configure(background=colour, foreground=WHITE, padx="15p", pady="8p")
        title.pack(fill="x")

    def _say(self, text: str, **look: Any) -> None:
        look = {"font": (self._family, 12), "foreground": INK, "background": PAPER} | look
        label = tk.Label(self._page, text=text, wraplength=WIDTH, justify="left", **look)
        label.pack(anchor="w", padx="15p", pady=("8p", 0))

    def _show_qr_code(self, address: str) -> None:
        code, png = segno.make_qr(address), io.BytesIO()
        code.save(png, kind="png", scale=max(3, self.root.winfo_pixels("3.5p")))
        self._qr_code = tk.PhotoImage(data=png.getvalue())  # Tk keeps no reference of its own
        tk.Label(self._page, image=self._qr_code).pack(anchor="w", padx="15p", pady=("6p", 0))

    def _buttons(self, *buttons: tuple[str, Callable[[], object]]) -> None:
        """The first is the green one, which Enter presses."""
        row = tk.Frame(self._page, background=PAPER)
        row.pack(anchor="w", padx="15p", pady=("12p", 0))
        for index, (text, action) in enumerate(buttons):
            style = "TButton" if index else "First.TButton"
            button = ttk.Button(row, text=text, command=action, style=style)
            button.pack(side="left", padx=(0, "10p"))
            if not index:
                button.focus_set()

    def _style_buttons(self) -> None:
        style = ttk.Style(self.root)
        style.theme_use("clam")  # the systems' own themes ignore colours
        style.configure("TButton", font=(self._family, 13, "bold"), padding=("14p", "8p"))
        style.configure("First.TButton", background=FELT, foreground=WHITE, focuscolor=WHITE)
        style.map("First.TButton", background=[("active", "#0d3a29")])
        self.root.bind_class("TButton", "<Return>", "%W invoke")
