"""What a review finds, and the parts of making one that both games share."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from itertools import chain
from typing import NamedTuple, TypeVar

from game.coach.advice import Advice, Thinking
from game.rules.engine import Game
from game.rules.record import Record

T = TypeVar("T")

SHOWN = 3
ECHO_PIECES = 3
"""Mistakes this close together are one error and its after-effects."""
KEPT_PER_FAULT = 2 * (2 * ECHO_PIECES + 1) * SHOWN
"""Enough to outlast every echo of the mistakes that are shown."""


class Mistake(NamedTuple):
    piece: int
    """How many pieces had locked before it."""
    snapshot: dict[str, object]
    """The game at the start of the decision."""
    move_count: int
    """How many of the record's moves came before the snapshot."""
    played: Advice
    better: Advice
    cost: int
    """In the evaluation's own units: it ranks the mistakes of one mode."""


class Review(NamedTuple):
    health: list[int]
    """From 0 to 100, after each piece."""
    mistakes: list[Mistake]
    """The costliest, worst first."""


class Shortlist:
    """The costliest mistakes so far. It stays small however long the game is."""

    def __init__(self) -> None:
        self._by_fault: dict[str, list[Mistake]] = {}

    def add(self, mistake: Mistake) -> None:
        # A reason's first word names the fault, whatever count follows it.
        alike = self._by_fault.setdefault(mistake.played.reason.split()[0], [])
        alike.append(mistake)
        alike.sort(key=_worst_first)
        del alike[KEPT_PER_FAULT:]

    def costliest(self) -> list[Mistake]:
        chosen: list[Mistake] = []
        for mistake in sorted(chain.from_iterable(self._by_fault.values()), key=_worst_first):
            if not any(_echoes(mistake, worse) for worse in chosen):
                chosen.append(mistake)
                if len(chosen) == SHOWN:
                    break
        return chosen


def _worst_first(mistake: Mistake) -> tuple[int, int]:
    return -mistake.cost, mistake.piece


def _echoes(mistake: Mistake, worse: Mistake) -> bool:
    return abs(mistake.piece - worse.piece) <= ECHO_PIECES


def weighted_loss(loss: int, health: int) -> int:
    """Spoiling a sound board counts for more than flailing on a lost one."""
    return loss * (25 + health) // 125


def replay(record: Record, game: Game, quiet_ms: Callable[[], int]) -> Iterator[int]:
    """Play `record` on `game`, stopping after every command and wherever the clock might make a move.

    `quiet_ms` says how soon that could be. Each stop yields the number of commands played so far.
    """
    for count, (time, command) in enumerate(chain(record.moves(), [(record.end_time, "")])):
        while game.time < time and not game.over:
            game.advance(min(time - game.time, quiet_ms()))
            yield count
        if game.over or not command:
            return
        game.apply(command)
        yield count + 1


class Progress:
    """How far a review has come, mostly by the record's commands, since thinking time varies."""

    def __init__(self, record: Record) -> None:
        self._moves = len(record)
        self._end_time = record.end_time
        self.share = 0.0

    def reach(self, move_count: int, time: int) -> float:
        by_time = time / self._end_time if self._end_time else 1.0
        self.share = min(1.0, (move_count + by_time) / (self._moves + 1))
        return self.share

    def during(self, work: Thinking[T]) -> Generator[float, None, T]:
        try:
            while True:
                next(work)
                yield self.share
        except StopIteration as done:
            answer: T = done.value
            return answer
