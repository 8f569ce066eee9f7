"""Keeps memory level however long a game runs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class LruCache(Generic[T]):
    """A cache that lets go of what was used longest ago once its contents weigh more than `budget`."""

    def __init__(self, budget: float, weigh: Callable[[T], int] = lambda _: 1) -> None:
        self._budget, self._weight = budget, 0
        self._weigh = weigh
        self._items: dict[object, Any] = {}

    def next_frame(self, number: int, budget: float) -> None:
        """What this frame or the last has used stays whatever it weighs, or each would make it again."""
        self._budget = budget
        self._items.pop(number % 2, None)
        self._items[number % 2] = None

    def get(self, key: tuple[object, ...], make: Callable[..., T]) -> T:
        """`make` is called with the key's items."""
        items = self._items
        value: T | None = items.pop(key, None)
        if value is None:
            value = make(*key)
            self._weight += self._weigh(value)
            while self._weight > self._budget and isinstance(oldest := next(iter(items), None), tuple):
                self.discard(oldest)
        items[key] = value
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def discard(self, key: object) -> None:
        if key in self._items:
            self._weight -= self._weigh(self._items.pop(key))
