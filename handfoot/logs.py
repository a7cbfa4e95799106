"""Logs that can be sent to someone for help, because they hold nothing that signs anyone in."""

import logging
import re
from logging.handlers import RotatingFileHandler
from pathlib import Path

from events.services.system.storage import explain_fault

# A token is a long run of letters and digits in an address. A long slug is hidden too.
_TOKEN = re.compile(r"(?<=/)[\w:-]{20,}(?=[/?'\"\s]|$)|(?<=/sign-in/)[^/?'\"\s]+")
_LINE = "%(asctime)s %(levelname)s %(name)s: %(message)s"


class WithoutTokens(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and (explanation := explain_fault(record.exc_info[1])):
            # A full disk is not a bug, and a traceback would only hide what to do about it.
            plain = {"msg": explanation, "args": None, "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | plain)
        lines = super().format(record).split("\n")
        return "\n".join(
            line if line.lstrip().startswith('File "') else _TOKEN.sub("[hidden]", line)
            for line in lines
        )


def log_to_file(path: Path) -> None:
    """For the laptop's server alone: Windows cannot rotate a file that two processes hold."""
    handler = RotatingFileHandler(path, maxBytes=2_000_000, backupCount=2, encoding="utf-8")
    handler.setFormatter(WithoutTokens(_LINE))
    logging.getLogger().addHandler(handler)
    logging.raiseExceptions = False  # or a full disk would print a traceback for every log line
