"""The one loop. Live play, replays, reviews and the demo differ only in where commands come from."""

from __future__ import annotations

from math import inf
from typing import Protocol

from game.rules.engine import Game


class CommandSource(Protocol):
    """Fingers, a record or a bot. The loop stops at the very millisecond that it asks for."""

    def wait_ms(self) -> int | None:
        """How long until it next wants to act; None if it has nothing planned."""

    def act(self) -> None:
        """Give commands, through `Loop.apply`."""


class Loop:
    """As it is, it has nothing to show and never waits. `GameLoop` adds what a watcher needs."""

    def __init__(self, game: Game, now: int = 0) -> None:
        self.game = game
        self.sources: dict[int, CommandSource] = {}
        """By side. When both are due, the first acts first."""
        self.clock = now
        """The time up to which it has played. Set it to leave time out."""
        self.clock_runs = True
        """Whether the game's own time follows."""

    @property
    def stopped(self) -> bool:
        """Whether the game stands still for something to be shown."""
        return False

    def apply(self, command: str) -> bool:
        return self.game.apply(command)

    def step(self, most_ms: int) -> bool:
        """Let one source act, or let time pass up to a lock. False if nothing is due and no time is left."""
        for side in sorted(self.sources):
            wait = self.sources[side].wait_ms()
            if wait == 0:
                self.sources[side].act()
                return True
            most_ms = min(most_ms, wait or most_ms)
        if most_ms > 0:
            self._pass(most_ms)
        return most_ms > 0

    def advance(self, ms: int, most_steps: float = inf) -> None:
        """How time is cut into calls makes no difference to the game."""
        end = self.clock + ms
        while most_steps and self.step(end - self.clock):
            most_steps -= 1

    def _pass(self, ms: int) -> None:
        game, before = self.game, self.game.time
        if self.clock_runs and not game.over and not self.stopped:
            game.advance(ms, stop_at_lock=True)
            ms = game.time - before
        self.clock += ms
