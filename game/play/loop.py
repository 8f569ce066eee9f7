"""The loop for a game that someone watches: it records, tells its listeners, and paces cascades."""

from __future__ import annotations

from collections.abc import Callable

from game.play.cascade_clock import CascadeClock
from game.play.events import CascadeShown, LoopEvent, TimePassed
from game.rules.loop import Loop
from game.run import Run

LONGEST_STALL_MS = 250


class GameLoop(Loop):
    def __init__(self, run: Run, now: int = 0) -> None:
        super().__init__(run.game, now)
        self.run = run
        self.listeners: list[Callable[[LoopEvent], None]] = []
        self.clock_runs = run.kind.clock
        self.frozen = False
        """Set to refuse all commands."""
        self.cascade: CascadeClock | None = None
        """The player's, while it is being shown."""
        settling_ms = 0 if run.game.over else run.game.player.settling_ms
        if run.game.cascade and (settling_ms or run.shown_ms >= 0):
            resumed = CascadeClock(run.game.cascade)
            resumed.advance(resumed.remaining_ms - settling_ms if settling_ms else run.shown_ms)
            self.cascade = resumed if resumed.remaining_ms else None

    @property
    def busy(self) -> bool:
        return self.cascade is not None

    @property
    def stopped(self) -> bool:
        return self.cascade is not None and self.game.stops_for_cascades

    @property
    def ended(self) -> bool:
        """Whether the game is over and nothing is left to show."""
        return self.game.over and not self.busy

    def sync(self, now: int) -> None:
        """Play up to the host's time. A stall must not lose a game, so it counts only in part."""
        self.clock = max(self.clock, now - LONGEST_STALL_MS)
        self.advance(now - self.clock)

    def apply(self, command: str) -> bool:
        if self.frozen or self.stopped or not self.run.apply(command):
            return False
        self._report()
        return True

    def tell(self, event: LoopEvent) -> None:
        for listener in self.listeners:
            listener(event)

    def _pass(self, ms: int) -> None:
        """Stops early at a lock or a cascade's end, as a source may then want something else."""
        cascade, before = self.cascade, self.clock
        super()._pass(min(ms, cascade.remaining_ms) if cascade else ms)
        self.run.record.end_time = self.game.time
        self.tell(TimePassed(self.clock - before))
        if cascade:
            self._show(cascade, self.clock - before)
        if self.game.events:
            self._report()

    def _report(self) -> None:
        events = self.game.take_events()
        started = self.game.cascade if any(event.name == "cascade" for event in events) else None
        cascade = CascadeClock(started) if started else None
        if cascade and cascade.remaining_ms:
            self.cascade = cascade
        for event in events:
            self.tell(event)
        if cascade:
            self._show(cascade, 0)

    def _show(self, cascade: CascadeClock, ms: int) -> None:
        for impact in cascade.advance(ms):
            self.tell(impact)
        self.run.shown_ms = cascade.elapsed_ms if cascade.remaining_ms else -1
        if not cascade.remaining_ms:
            self.cascade = None
            self.tell(CascadeShown())
