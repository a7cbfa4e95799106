"""The program around the app: settings, URLs, the command line and the local server."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the templates, styles and fixtures inside this package; a checkout, beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
