"""The game's own random generator. A seed's results must never change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MASK = 0xFFFFFFFF
STEP = 0x9E3779B9
DEALS, SWEEPS = 1, 2
OPENING = 4
HOLES, RIVAL = 5, 6


def scramble(value: int) -> int:
    """A bijection on 32-bit values, with MurmurHash3's finishing constants."""
    value = (value ^ value >> 16) * 0x85EBCA6B & MASK
    value = (value ^ value >> 13) * 0xC2B2AE35 & MASK
    return value ^ value >> 16


class Rng:
    """A scrambled 32-bit counter: its whole state is one number that JavaScript holds exactly."""

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def stream(cls, seed: int, stream: int) -> Rng:
        """One of a seed's independent streams, so that a sweep never changes a later deal."""
        return cls(scramble(scramble(seed) ^ scramble(stream)))

    def below(self, limit: int) -> int:
        """A uniform draw from 0 to `limit - 1`."""
        fair = (MASK + 1) // limit * limit
        while True:
            self.state = self.state + STEP & MASK
            value = scramble(self.state)
            if value < fair:
                return value % limit

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, drawn in proportion to its weight."""
        ticket = self.below(sum(weights))
        index = 0
        while ticket >= weights[index]:
            ticket -= weights[index]
            index += 1
        return index

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
