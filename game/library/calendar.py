"""The player's own dates."""

from __future__ import annotations

from typing import Protocol

from game.daily import day_of


class WallClock(Protocol):
    def unix_ms(self) -> int: ...

    def utc_offset_ms(self, unix_ms: int) -> int: ...


class Calendar:
    """A day is a date's number, the same in every time zone; only the hour at which it begins differs."""

    def __init__(self, clock: WallClock) -> None:
        self._clock = clock

    def day_of(self, unix_ms: int) -> int:
        return day_of(unix_ms, self._clock.utc_offset_ms(unix_ms))

    def today(self) -> int:
        return self.day_of(self._clock.unix_ms())
