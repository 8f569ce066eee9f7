"""Long work, as generators that pause often, so that it can be spread over frames."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Generic, TypeVar

T = TypeVar("T")
Stopwatch = Callable[[], float]
"""Milliseconds that move on within a frame."""

PLAY_BUDGET_MS = 4
WAITING_BUDGET_MS = 12
SLICE_MS = 4
"""Between two frames, input waits no longer than this."""
STEP_ALLOWANCE_MS = 0.8
"""No step begins later than this before the budget ends."""


WAITING = -1.0
"""Yielded in place of progress by work that cannot go on until the host has answered."""


def finish(work: Generator[object, None, T]) -> T:
    """Do it all without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer


class Job(Generic[T]):
    """`work` may yield its progress, from 0 to 1. `done` gets what it returns."""

    def __init__(
        self, work: Generator[float | None, None, T], done: Callable[[T], None], stopwatch: Stopwatch
    ) -> None:
        self._stopwatch = stopwatch
        self.progress = 0.0
        self.finished = False
        self._work = work
        self._done = done

    def run(self, budget_ms: int = SLICE_MS) -> bool:
        """True if it could go on at once."""
        deadline = self._stopwatch() + budget_ms - STEP_ALLOWANCE_MS
        while not self.finished:
            try:
                if (progress := next(self._work)) == WAITING:
                    return False
                self.progress = progress or self.progress
            except StopIteration as stop:
                self.finished = True
                self._done(stop.value)
            if self._stopwatch() >= deadline:
                break
        return not self.finished
