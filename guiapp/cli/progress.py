"""What `train` is doing, shown on a terminal once it has taken a moment."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from time import monotonic
from typing import TypeVar

from guiapp.cli import terminal
from guiapp.core.cancel import cancellable
from guiapp.words import tr

T = TypeVar("T")

_PATIENCE = 1.0  # seconds
_INTERVAL = 0.2


class Progress:
    def __init__(self) -> None:
        self.doing: Callable[[], str] = lambda: tr("Reading…")

    def read(self, share: float) -> None:
        self.doing = lambda: tr("Reading… {share:.0%}", share=share)

    def watch(self, work: Callable[[], T]) -> T:
        """The work has a thread of its own, so that a long call delays neither the line nor Ctrl+C."""
        began, stop = monotonic(), Event()

        def heard() -> T:
            with cancellable(stop, self.read):
                return work()

        with ThreadPoolExecutor(1) as worker:
            outcome = worker.submit(heard)
            try:
                while not wait([outcome], _INTERVAL).done:
                    if (seconds := monotonic() - began) > _PATIENCE and sys.stderr and sys.stderr.isatty():
                        terminal.show(tr("{doing} ({seconds:.0f} s)", doing=self.doing(), seconds=seconds))
            finally:
                stop.set()
                terminal.clear()
        return outcome.result()
