"""Keeps a press that was meant for one phase from acting in the next.

A thumb that is already on its way cannot stop when the game moves on, and a double tap lands twice. So
whatever begins a phase may also shut out some actions for a moment.
"""

from __future__ import annotations

from typing import NamedTuple

SEEING_MS = 250
"""How long it takes to see where a piece has appeared."""


class Guard(NamedTuple):
    actions: tuple[str, ...]
    ms: int


class LatePresses:
    def __init__(self) -> None:
        self._actions: tuple[str, ...] = ()
        self._until = 0

    def begin(self, guard: Guard | None, now: int) -> None:
        self._actions, self._until = (guard.actions, now + guard.ms) if guard else ((), now)

    def is_late(self, action: str, now: int) -> bool:
        return action in self._actions and now < self._until
