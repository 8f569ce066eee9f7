"""Where a host keeps text between runs."""

from __future__ import annotations

from typing import Protocol


class StoreBlocked(Exception):
    """Storage cannot be used at all."""


class StoreFull(Exception):
    """There was no room for a value; the old one is untouched."""


class Store(Protocol):
    """Text by key, shared with other tabs or windows. Any call may raise `StoreBlocked`.

    Keys hold letters, digits, `.` and `-`; the host keeps them apart from other projects' keys.
    """

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None:
        """Write one value, whole or not at all, or raise `StoreFull`."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...
