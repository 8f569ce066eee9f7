"""Keeps memory level however long a game runs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class LruCache(Generic[T]):
    """A cache that lets go of what was used longest ago once its contents weigh more than `budget`."""

    def __init__(self, budget: float, weigh: Callable[[T], int] = lambda _: 1) -> None:
        self._room = budget
        self._weigh = weigh
        self._items: dict[object, T] = {}

    def get(self, key: tuple[object, ...], make: Callable[..., T]) -> T:
        """`make` is called with the key's items."""
        items = self._items
        value = items.pop(key, None)
        if value is None:
            value = make(*key)
            self._room -= self._weigh(value)
            while self._room < 0 and items:
                self._room += self._weigh(items.pop(next(iter(items))))
        items[key] = value
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def discard(self, key: object) -> None:
        if key in self._items:
            self._room += self._weigh(self._items.pop(key))
