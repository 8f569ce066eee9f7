"""Whether a visit is the first of its day."""

from __future__ import annotations

from game.daily import LAST_DAY
from game.library.calendar import WallClock
from game.library.stats import PlayerStats
from game.saves.saves import VISIT
from game.saves.shelf import Shelf

UNDER_WAY_MS = 5 * 60_000
"""A game that was saved this lately is still being played, here or in another tab."""


class Visits:
    def __init__(self, shelf: Shelf, stats: PlayerStats, clock: WallClock) -> None:
        self._shelf, self._stats, self._clock = shelf, stats, clock

    def arrive(self) -> bool:
        """Note a visit. True if someone who has played before is back on a new day.

        For a game that runs over midnight, the new day begins with the visit after it.
        """
        now, today, waiting = self._clock.unix_ms(), self._stats.calendar.today(), self._stats.waiting()
        last = self._shelf.read(VISIT, lambda item: item.number("day", 0, LAST_DAY))
        is_back = last is not None and last < today
        if is_back and any(0 <= now - run.saved_at < UNDER_WAY_MS for run in waiting):
            return False
        if last != today:
            self._shelf.write(VISIT, {"day": today})
        return is_back and (self._stats.has_any() or any(not run.untouched for run in waiting))
