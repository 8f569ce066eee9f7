"""A host's store with its faults absorbed: blocked, full, or wiped while we are not looking."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.host.store import Store, StoreBlocked, StoreFull
from game.rules.fields import to_json
from game.saves.notices import BLOCKED, FULL, TRIMMED, Notices

T = TypeVar("T")

MARKER = "marker"


class MemoryStore:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)


class SafeStore:
    def __init__(self, store: Store, tab_id: str, notices: Notices) -> None:
        self.tab_id = tab_id
        self.notices = notices
        self.epoch = 0
        """Rises whenever the store may have lost what this tab wrote."""
        self._real = self._store = store
        self._marker: str | None = ""

    def get(self, key: str) -> str | None:
        return self._call(lambda store: store.get(key))

    def remove(self, key: str) -> None:
        self._call(lambda store: store.remove(key))

    def starting(self, prefix: str) -> list[str]:
        return sorted(key for key in self._call(lambda store: store.keys()) if key.startswith(prefix))

    def set(self, key: str, value: str, spare: Iterable[str] = ()) -> bool:
        """Write a value. If there is no room, give up `spare` keys in order, but only if that helps."""
        if self.try_set(key, value):
            return True
        removed: dict[str, str] = {}
        for victim in spare:
            old = self.get(victim)
            if victim == key or old is None:
                continue
            # A store that refuses even this is not short of room, and would not take anything back.
            if not removed and not self.try_set(victim, old):
                break
            self.remove(victim)
            removed[victim] = old
            if self.try_set(key, value):
                self.notices.say(TRIMMED)
                return True
        for victim, old in removed.items():
            self.try_set(victim, old)
        self.notices.say(FULL)
        return False

    def try_set(self, key: str, value: str) -> bool:
        try:
            self._call(lambda store: store.set(key, value))
        except StoreFull:
            return False
        return True

    def check(self) -> None:
        """Notice a wipe by the marker that it takes away, and return to a store that works again."""
        fresh = to_json({"version": 1, "made_by": self.tab_id, "epoch": self.epoch})
        if self._store is not self._real:
            try:
                self._real.get(MARKER)
                self._real.set(MARKER, fresh)
                self._store = self._real
            except (StoreBlocked, StoreFull):
                pass
        marker = self.get(MARKER)
        if marker is None and self.try_set(MARKER, fresh):
            marker = fresh
        if marker != self._marker:
            self._marker = marker
            self.epoch += 1

    def _call(self, action: Callable[[Store], T]) -> T:
        try:
            return action(self._store)
        except StoreBlocked:
            self.notices.say(BLOCKED)
            self._store = self._readable_copy()
            self.epoch += 1
            return action(self._store)

    def _readable_copy(self) -> MemoryStore:
        memory = MemoryStore()
        try:
            keys = self._real.keys()
            memory.items = {key: text for key in keys if (text := self._real.get(key)) is not None}
        except StoreBlocked:
            pass
        return memory
