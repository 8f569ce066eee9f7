"""When a round's clock runs. It stops only for a dropout, and both players are then counted back in."""

from __future__ import annotations

from game.live.round import Round

FIRST_COUNT_MS = 2100
COUNT_MS = 1200
HURRY = 10
"""A clock that has fallen behind gains one ms in so many."""
MOST_STOPPED_MS = 150_000
"""In one round, so that stopping again and again is no way to play in slow motion."""


class Pace:
    def __init__(self, round: Round, now: int, stopped_ms: int = 0) -> None:
        self.stopped_ms = stopped_ms
        self.count: tuple[int, int] | None = None
        """When it began, and when it ends."""
        self._round, self._updated_at = round, now

    def update(self, now: int, together: bool, paused: bool) -> None:
        round, loop, passed = self._round, self._round.loop, now - self._updated_at
        lead, self._updated_at = round.reached - round.heard_until, now
        if paused:
            loop.let_run(False)
        if loop.clock_runs and not round.ahead.over:
            loop.clock -= max(0, min(-lead, passed // HURRY))
            return
        self.stopped_ms += passed
        if not together or loop.clock_runs:
            self.count = None
        elif self.count is None:
            # Whoever is ahead waits for the other to come level.
            self.count = now, now + (COUNT_MS if round.reached else FIRST_COUNT_MS) + max(0, lead)
        elif now >= self.count[1]:
            self.count, loop.clock = None, now
            loop.let_run(True)
