"""What the player is told about storage, each thing once a visit."""

from __future__ import annotations

BLOCKED = "Storage is blocked, so nothing will be saved."
FULL = "Storage is full, so your latest progress may not be saved."
TRIMMED = "Storage was full, so some old replays were removed."
DAMAGED = "A saved item was damaged and has been kept aside. The rest is fine."
NEWER = "Some saved data is from a newer version. It is kept for after the update."
OTHER_TAB = "This game was continued in another tab, so this one is saved separately."


class Notices:
    def __init__(self) -> None:
        self._said: list[str] = []
        self._taken = 0

    def say(self, notice: str) -> None:
        if notice not in self._said:
            self._said.append(notice)

    def take(self) -> list[str]:
        fresh, self._taken = self._said[self._taken :], len(self._said)
        return fresh
