"""Two changes to how waitress handles a connection, for a hall full of polling phones."""

from waitress.channel import HTTPChannel
from waitress.task import WSGITask


class _KeepsPollsOpen(WSGITask):  # type: ignore[misc]
    def set_close_on_finish(self) -> None:
        """waitress hangs up after any answer with no length, though a 204 has none to give."""
        asked = self.request.headers.get("CONNECTION", "").lower() == "close"
        if asked or self.version != "1.1" or not self.status.startswith("204"):
            super().set_close_on_finish()


class HallChannel(HTTPChannel):  # type: ignore[misc]
    task_class = _KeepsPollsOpen

    def writable(self) -> bool:
        """The answering thread sends what it can itself, and wakes the loop when it is done.

        Left to itself, the loop spins on that thread's lock and starves it: on two cores, that
        cost four fifths of the requests a second.
        """
        sent_by_its_thread = (
            self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark
        )
        return bool(super().writable()) and not sent_by_its_thread
