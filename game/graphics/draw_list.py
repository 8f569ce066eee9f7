"""Records drawing calls, so that a part of the screen that seldom changes is not worked out every frame."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

T = TypeVar("T")


class DrawList:
    def __init__(self) -> None:
        self.calls: list[tuple[Callable[..., object], tuple[object, ...]]] = []

    def standing_in_for(self, target: T) -> T:
        """Looks like a texture or the renderer, but only notes what is done to it."""
        return cast(T, _StandIn(target, self))

    def play(self) -> None:
        for function, arguments in self.calls:
            function(*arguments)


class _StandIn:
    def __init__(self, target: object, draw_list: DrawList) -> None:
        vars(self).update(_target=target, _calls=draw_list.calls)

    def __setattr__(self, name: str, value: object) -> None:
        self._calls.append((setattr, (self._target, name, value)))

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._target, name)
        return (lambda *arguments: self._calls.append((member, arguments))) if callable(member) else member
