"""Runs a game against the clock: repeats and commands in, view and feedback out."""

from __future__ import annotations

from collections.abc import Callable

from game.audio.feedback import Feedback
from game.board.view import BoardView
from game.input.repeat import Repeater
from game.rules.engine import Event
from game.run import Run
from game.settings import Settings

LONGEST_STALL_MS = 250
DROP_GUARD_MS = 180
"""A hard drop this soon after a piece locked by itself was meant for that piece."""


class Session:
    def __init__(self, run: Run, view: BoardView, settings: Settings, feedback: Feedback, now: int) -> None:
        self.run = run
        self.view = view
        self.settings = settings
        self.repeater = Repeater(settings)
        self.listeners: list[Callable[[Event], None]] = []
        self.clock = now
        """The host's time up to which the game has been played. Set it to leave time out."""
        self.frozen = False
        """Set to refuse all commands."""
        self._feedback = feedback
        self._timed_out_at = now - DROP_GUARD_MS

    def sync(self, now: int) -> None:
        """Play up to `now`, with each repeat at its own time."""
        self.clock = max(self.clock, now - LONGEST_STALL_MS)
        while repeat := self.repeater.take(self.clock, now):
            time, command, all_the_way = repeat
            self._pass_time(time)
            while self.do(command) and all_the_way:
                pass
        self._pass_time(now)

    def do(self, command: str) -> bool:
        guarded = (
            command == "drop" and self.settings.drop_guard and self.clock - self._timed_out_at < DROP_GUARD_MS
        )
        if guarded or self.frozen or self.view.busy or not self.run.apply(command):
            return False
        self._absorb()
        return True

    def give_feedback(self) -> None:
        """Once a frame, so that a burst of moves makes one sound."""
        if self.view.cues:
            self._feedback.give(*self.view.cues)
            self.view.cues.clear()

    def _pass_time(self, until: int) -> None:
        view, game = self.view, self.run.game
        while self.clock < until:
            ms = until - self.clock
            if view.timed and not view.busy and not game.over:
                before = game.time
                self.run.advance(ms, stop_at_lock=True)
                ms = game.time - before
            self.clock += ms
            view.update(ms)
            self._absorb()

    def _absorb(self) -> None:
        for event in self.view.absorb():
            if event.name == "timeout":
                self._timed_out_at = self.clock
            if event.name in ("lock", "timeout", "hold") and not self.settings.keep_charge:
                self.repeater.recharge(self.clock)
            for listener in self.listeners:
                listener(event)
