"""Clocks, percentiles and memory."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil


@dataclass
class Peak:
    megabytes: float = 0.0


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def percentile_95(figures: Iterable[float]) -> float:
    ordered = sorted(figures)
    return ordered[math.ceil(0.95 * len(ordered)) - 1] if ordered else math.inf


def megabytes_in_use() -> float:
    """Resident in all that the benchmark has started: the server and its worker, or a command."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += process.memory_info().rss * (process.name() != "wrk")
    return total / 1e6


@contextmanager
def peak_memory() -> Iterator[Peak]:
    peak, finished = Peak(megabytes_in_use()), threading.Event()

    def watch() -> None:
        while not finished.wait(0.25):
            peak.megabytes = max(peak.megabytes, megabytes_in_use())

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        finished.set()
        watcher.join()
