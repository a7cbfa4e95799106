"""`handfoot window`, which also prints its words whenever they change, and presses the button named
on each line of its input. The line `X` is the window's close button."""

import json
import sys
import threading
import webbrowser

import django

from handfoot import cli
from handfoot.window.window import Window


def widgets(parent):
    for child in parent.winfo_children():
        yield from (child, *widgets(child))


def worded(window):
    return {w["text"]: w for w in widgets(window.root) if "text" in w.configure() and w["text"]}


def tell(words):
    sys.stdout.write(json.dumps(words) + "\n")
    sys.stdout.flush()


def drive(window, run=Window.run):
    def watch(told):
        if (words := " | ".join(worded(window))) != told:
            tell(words)
        window.root.after(50, watch, words)

    def press(name):
        if name == "X":
            window.root.tk.eval(window.root.protocol("WM_DELETE_WINDOW"))
        else:
            worded(window)[name].invoke()

    def listen():
        for line in open(0, closefd=False):  # noqa: SIM115
            window.later(press, line.strip())

    threading.Thread(target=listen, daemon=True).start()
    watch("")
    run(window)


if __name__ == "__main__":
    django.setup()
    from handfoot.window import hosting

    hosting.HAS_FIREWALL_QUESTION = True
    Window.run = drive
    webbrowser.open = tell
    cli.main()
