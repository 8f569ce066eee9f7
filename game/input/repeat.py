"""Repeats a held direction, by the clock and not by the frame."""

from __future__ import annotations

from game.settings import Settings

INSTANT_MS = 8
"""At an instant rate, how often the piece is pushed as far as it goes."""
LONGEST_DROP_DELAY = 130
"""A tap on soft drop lowers one row, but holding it should not feel late."""


class Repeater:
    """Holders are named, so that two keys or fingers on one action do not release each other."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: dict[object, str] = {}
        self._due: dict[str, int] = {}

    def _rate(self, action: str) -> int:
        return self._settings.soft_drop if action == "down" else self._settings.repeat_rate

    def _sideways(self) -> str:
        """The last direction pressed wins."""
        return next((action for action in reversed(self._held.values()) if action != "down"), "")

    def press(self, holder: object, action: str, time: int) -> None:
        self.release(holder, time)
        if action in ("left", "right", "down"):
            self._held[holder] = action
            delay = self._settings.repeat_delay
            if action == "down":
                delay = min(delay, LONGEST_DROP_DELAY) if self._rate(action) else 0
            self._due[action] = time + delay

    def release(self, holder: object, time: int) -> None:
        before = self._sideways()
        self._held.pop(holder, None)
        if self._sideways() not in ("", before):
            self.recharge(time)

    def release_all(self, action: str = "") -> None:
        self._held = {holder: held for holder, held in self._held.items() if action and held != action}

    def recharge(self, time: int) -> None:
        """Make a held direction wait out its delay again."""
        self._due[self._sideways()] = time + self._settings.repeat_delay

    def next_due(self) -> tuple[int, str] | None:
        """The time and the action of the next repeat."""
        if not self._held:
            return None
        active = [self._sideways(), "down" if "down" in self._held.values() else ""]
        return min((self._due[action], action) for action in active if action)

    def repeated(self, action: str, time: int) -> bool:
        """Note that an action repeats now. True if it goes all the way."""
        self._due[action] = time + (self._rate(action) or INSTANT_MS)
        return not self._rate(action)
