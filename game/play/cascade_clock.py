"""Paces a cascade's steps, so that the player can see why each thing happened."""

from __future__ import annotations

from game.play.events import Impact
from game.rules.bricks import CLEAN_CHARGE, charge
from game.rules.cascade import Cascade, Explosion, Fall, Merge, Rubble, Step, Turn

IMPACT = 0.55
"""The point in a step at which a cluster becomes its brick, or a bomb bursts."""
FASTEST = 0.45
CLEAN_BOOM_MS = 1250


def is_clean_boom(step: Step) -> bool:
    return isinstance(step, Explosion) and charge(step.bomb) >= CLEAN_CHARGE


def _length(step: Step, index: int) -> int:
    if is_clean_boom(step):
        return CLEAN_BOOM_MS
    if isinstance(step, Fall):
        full = 80 + 35 * max(start[1] - end[1] for start, end in step.moves.items()) ** 0.5
    elif isinstance(step, Merge):
        full = 420 if any(charge(group.brick) for group in step.groups) else 240
    else:
        full = {Turn: 700, Explosion: 460, Rubble: 140}[type(step)]
    return int(full * max(FASTEST, 0.92 ** max(0, index - 2)))


def _stretched(lengths: list[int], total: int) -> list[int]:
    fitted = [length * total // sum(lengths) for length in lengths[:-1]]
    return [*fitted, total - sum(fitted)]


def _points(step: Step) -> int:
    if isinstance(step, Merge):
        return sum(group.points for group in step.groups)
    return step.points if isinstance(step, Explosion) else 0


class CascadeClock:
    """`step`, `step_ms` and `progress` hold while any time remains."""

    def __init__(self, cascade: Cascade) -> None:
        self.elapsed_ms = 0
        self.unshown_points = cascade.points
        self.before = cascade.start
        """The board that the current step starts from."""
        self._steps = cascade.steps
        self._lengths = [_length(step, index) for index, step in enumerate(cascade.steps)]
        if cascade.lasts_ms:
            self._lengths = _stretched(self._lengths, cascade.lasts_ms)
        self.remaining_ms = sum(self._lengths)
        self._index = self._into_step = 0
        self._struck = False

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def step_ms(self) -> int:
        return self._lengths[self._index]

    @property
    def progress(self) -> float:
        return self._into_step / self.step_ms

    def advance(self, ms: int) -> list[Impact]:
        ms, impacts = min(ms, self.remaining_ms), []
        self.elapsed_ms += ms
        self.remaining_ms -= ms
        self._into_step += ms
        while self._index < len(self._steps) and self.progress >= IMPACT:
            if not self._struck:
                self._struck = True
                self.unshown_points -= _points(self.step)
                impacts.append(Impact(self.step, self.before))
            if self.progress < 1:
                break
            self._into_step -= self.step_ms
            self.before, self._struck = self.step.board, False
            self._index += 1
        return impacts
