"""The real settings, on a data folder that is thrown away afterwards."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="handfoot-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["HANDFOOT_DATA_DIR"] = _folder

from handfoot.settings import *  # noqa: E402, F403
from handfoot.settings import DATABASES, KNOWN_HOSTS  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in real use, so that threads, locks and backups behave as they do there.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
KNOWN_HOSTS.append("testserver")
