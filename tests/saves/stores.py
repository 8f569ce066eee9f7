"""Stores that go wrong on request."""

from game.host.store import StoreBlocked, StoreFull
from game.saves.safe_store import MemoryStore


class Killed(BaseException):
    pass


class FakeStore(MemoryStore):
    def __init__(self, items=()):
        self.items = dict(items)
        self.room = self.writes_left = float("inf")
        self.blocked = False
        self.written = 0

    @property
    def used(self):
        return sum(len(key + value) for key, value in self.items.items())

    def get(self, key):
        self._enter(0)
        return super().get(key)

    def set(self, key, value):
        self._enter(1)
        old = len(key + self.items[key]) if key in self.items else 0
        if self.used - old + len(key + value) > self.room:
            raise StoreFull
        self.written += len(value)
        super().set(key, value)

    def remove(self, key):
        self._enter(1)
        super().remove(key)

    def keys(self):
        self._enter(0)
        return super().keys()

    def _enter(self, writes):
        if self.blocked:
            raise StoreBlocked
        self.writes_left -= writes
        if self.writes_left < 0:
            raise Killed
