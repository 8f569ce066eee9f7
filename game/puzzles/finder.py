"""Looks for one shortest solution of any closed puzzle, and says only what it knows.

It searches move by move, and keeps the most promising positions: few at first, so that a solution comes
soon, and more in each round. Only a round that has dropped none proves anything.
"""

from __future__ import annotations

from collections.abc import Generator, Hashable, Iterator
from typing import Any, Literal, NamedTuple, Protocol

from game.work import Stopwatch

WIDTHS = (2, 16, 128, 1024, 8192, 30_000)
"""The last is as many as a phone's memory should be asked to hold."""
SHARE_TO_SHORTEN = 1 / 4
"""Of the time. Nobody should wait for the whole of it once there is a solution."""


class Ways(Protocol):
    """One puzzle's game, a whole move at a time. Equal states have equal futures."""

    start: Hashable

    def steps(self, state: Any, moves_left: int) -> Iterator[tuple[Any, Hashable | None]]:
        """Each move, and where it leads: None at the goal. It leaves out only those that cannot get there."""

    def distance(self, state: Any) -> tuple[int, ...]:
        """A guess; lower is nearer."""


class Finding(NamedTuple):
    verdict: Literal["solved", "impossible", "unknown"]
    moves: tuple[Any, ...] = ()
    is_shortest: bool = False


Layer = dict[Hashable, tuple[Any, ...]]


class Finder:
    def __init__(self, ways: Ways, most_moves: int) -> None:
        self._ways, self._most_moves = ways, most_moves
        self._best: tuple[Any, ...] = ()
        self._dropped_at: int | None = None
        """After how many moves this round first dropped a position."""

    def find(
        self, stopwatch: Stopwatch, allowed_ms: float, known_moves: int = 0
    ) -> Generator[float, None, Finding]:
        """With `known_moves`, only a shorter one is sought. Time counts only while it is at work."""
        rounds, spent = self._rounds(known_moves), 0.0
        while (limit := allowed_ms * (SHARE_TO_SHORTEN if self._best or known_moves else 1)) > spent:
            began = stopwatch()
            is_proved = next(rounds, False)
            spent += stopwatch() - began
            if is_proved is not None:
                break
            yield min(1, spent / limit)
        else:
            is_proved = False
        if self._best or known_moves:
            return Finding("solved", self._best, is_proved)
        return Finding("impossible" if is_proved else "unknown")

    def _rounds(self, known_moves: int) -> Iterator[bool | None]:
        """None while it works, and True once nothing shorter can exist."""
        for width in WIDTHS:
            shortest = len(self._best) or known_moves
            most, self._dropped_at = shortest - 1 if shortest else self._most_moves, None
            yield from self._round(width, most)
            longest_ruled_out = most if self._dropped_at is None else self._dropped_at
            if longest_ruled_out >= min(most, len(self._best) - 1 if self._best else most):
                yield True

    def _round(self, width: int, most: int) -> Iterator[None]:
        layer: Layer = {self._ways.start: ()}
        for made in range(1, most + 1):
            following: Layer = {}
            for state, line in layer.items():
                for move, after in self._ways.steps(state, most - made + 1):
                    if after is None:
                        self._best = (*line, move)
                        return
                    if made < most and after not in following:
                        following[after] = (*line, move)
                yield None
                if len(following) > 2 * width:
                    following = yield from self._narrowed(following, width, made)
            layer = yield from self._narrowed(following, width, made)
            if not layer:
                return

    def _narrowed(self, layer: Layer, width: int, made: int) -> Generator[None, None, Layer]:
        if len(layer) <= width:
            return layer
        self._dropped_at = self._dropped_at or made
        # Sorting so many at once would stall a frame.
        by_distance: dict[tuple[int, ...], list[Hashable]] = {}
        for count, state in enumerate(layer):
            by_distance.setdefault(self._ways.distance(state), []).append(state)
            if not count % 64:
                yield None
        states = [state for distance in sorted(by_distance) for state in by_distance[distance]]
        return {state: layer[state] for state in states[:width]}
