"""The low pile that Tumble starts with under rules 2, so that the first drops have something to set off."""

from __future__ import annotations

from game.rules.bricks import COLOURS, Board, clusters
from game.rules.rng import Rng


def opening_pile(rng: Rng, size: int, colours: str = COLOURS) -> Board:
    """Pairs of squares on pairs of circles of their colour, around a bomb that rests on a triangle.

    A third square merges down beside the circles, which then merge too: a chain of two waves.
    """
    while True:
        columns = rng.shuffled([2] * ((size - 1) // 2) + [1] + [0] * (1 - size % 2))
        pile: Board = {}
        x = 0
        for width in columns:
            colour = colours[rng.below(len(colours))]
            for y, rank in enumerate(("", "t3", "cs")[width]):
                pile |= {(x + dx, y): colour + rank for dx in range(width)}
            x += max(1, width)
        if not clusters(pile):
            return pile
