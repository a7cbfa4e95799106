"""Run on Windows by the trial: press.py Enter|Tab|Close, in handfoot's window."""

import ctypes
import sys

WM_CLOSE, WM_KEYDOWN, WM_KEYUP = 0x10, 0x100, 0x101
KEYS = {"Enter": 0x0D, "Tab": 0x09}

user32 = ctypes.windll.user32
window = user32.FindWindowW("TkTopLevel", "handfoot")
if not window:
    sys.exit("handfoot's window is not open.")
user32.SetForegroundWindow(window)
if sys.argv[1] == "Close":
    user32.PostMessageW(window, WM_CLOSE, 0, 0)
else:
    for message in (WM_KEYDOWN, WM_KEYUP):
        user32.PostMessageW(window, message, KEYS[sys.argv[1]], 0)
