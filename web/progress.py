"""Progress of long build steps, on standard error."""

import sys
import time


def announce(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Progress:
    """A percentage that rewrites its line on a terminal and prints every tenth in a log."""

    def __init__(self, label: str, total: int) -> None:
        self._label = label
        self._total = max(total, 1)
        self._done = 0
        self._shown = 0
        self._started = time.monotonic()
        self._live = sys.stderr.isatty()

    def advance(self, amount: int = 1) -> None:
        self._done += amount
        step = 1 if self._live else 10
        percent = min(100, 100 * self._done // self._total) // step * step
        if percent == self._shown:
            return
        self._shown = percent
        line = f"{self._label}: {percent}% ({time.monotonic() - self._started:.0f} s)"
        print(line, end="\r" if self._live and percent < 100 else "\n", file=sys.stderr, flush=True)
