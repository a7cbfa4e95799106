"""What the Windows shortcuts run. Unlike `handfoot window`, it shows before Django has loaded."""

import os
import sys

from handfoot.window.opening import open_window

if sys.stdout is None:  # pythonw.exe has no console
    sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115
open_window(on_a_stick="--stick" in sys.argv)
