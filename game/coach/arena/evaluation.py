"""How good an arena is: the points it promises, less the risk it carries, in tenths of a point."""

from __future__ import annotations

from typing import NamedTuple

from game import data
from game.coach.arena.bits import (
    BOMBS,
    BRICK_BITS,
    CIRCLES,
    EVERY_CELL,
    FILLED,
    FILLED_BIT,
    SQUARES,
    TRIANGLES,
    top,
)
from game.rules.lattice import CELL, ROW, around

POINT = 10


class Weights(NamedTuple):
    """One for each count in `features`, then the streak's. `python -m tools.tune` fits them."""

    squares: int
    circles: int
    triangles: int
    bombs: int
    rubble: int
    crowding: int
    runs: int

    in_top_four_rows: int
    in_top_two_rows: int
    in_top_row: int

    paired_squares: int
    paired_circles: int
    paired_triangles: int
    open_square_pairs: int
    open_circle_pairs: int
    open_triangle_pairs: int
    open_circles: int
    open_triangles: int
    near_circles: int
    near_triangles: int
    circles_by_squares: int
    triangles_by_circles: int
    pairs_by_lower_pairs: int

    paired_bombs: int
    near_bombs: int
    open_bombs: int
    bombs_by_triangles: int
    bombs_by_triangle_pairs: int
    bomb_pairs_near_triangles: int
    open_bomb_pairs: int

    streak_of_two: int
    streak_of_three: int


WEIGHTS = Weights(**data.read_json("coach/arena/evaluation.json"))
WEIGHTS_2 = Weights(**data.read_json("coach/arena/evaluation_2.json"))
"""For rules 2. Each step of the streak is worth `streak_of_two`; `streak_of_three` is unused."""

_FLOOR = EVERY_CELL & (1 << ROW) - 1


def features(board: int, size: int) -> tuple[int, ...]:
    """Counts, in the order of `Weights`.

    Paired bricks touch a match, near ones are within two cells of one, and open ones touch a landing cell.
    `by` means touching the rank below in the same colour, whose merge could land there. A run is an
    unbroken stretch of a row: the more there are, the more bricks lie open.
    """
    kinds = board & BRICK_BITS
    filled = (board & FILLED) >> FILLED_BIT
    count = filled.bit_count()
    floor = _FLOOR & (1 << size * CELL) - 1
    landing = (filled << ROW | floor) ^ filled
    exposed = kinds & around(landing) * 0xFFF
    touching = around(kinds)
    paired = kinds & touching
    open_pairs = paired & exposed
    beside = kinds << CELL | kinds >> CELL | kinds << 2 * CELL | kinds >> 2 * CELL
    line = beside | kinds
    nearby = beside | line << ROW | line >> ROW | line << 2 * ROW | line >> 2 * ROW
    near = kinds & nearby
    fed = kinds & touching << 3
    fed_by_pairs = kinds & around(paired) << 3
    upper = filled >> (size - 4) * ROW
    bombs = kinds & BOMBS
    return (
        (kinds & SQUARES).bit_count(),
        (kinds & CIRCLES).bit_count(),
        (kinds & TRIANGLES).bit_count(),
        bombs.bit_count(),
        count - kinds.bit_count(),
        100 * count**2 // size**4,
        count - (filled & filled >> CELL).bit_count(),
        upper.bit_count(),
        (upper >> 2 * ROW).bit_count(),
        (upper >> 3 * ROW).bit_count(),
        (paired & SQUARES).bit_count(),
        (paired & CIRCLES).bit_count(),
        (paired & TRIANGLES).bit_count(),
        (open_pairs & SQUARES).bit_count(),
        (open_pairs & CIRCLES).bit_count(),
        (open_pairs & TRIANGLES).bit_count(),
        (exposed & CIRCLES).bit_count(),
        (exposed & TRIANGLES).bit_count(),
        (near & CIRCLES).bit_count(),
        (near & TRIANGLES).bit_count(),
        (fed & CIRCLES).bit_count(),
        (fed & TRIANGLES).bit_count(),
        (fed_by_pairs & paired).bit_count(),
        (paired & bombs).bit_count(),
        (near & bombs).bit_count(),
        (exposed & bombs).bit_count(),
        (fed & bombs).bit_count(),
        (fed_by_pairs & bombs).bit_count(),
        (paired & bombs & nearby << 3).bit_count(),
        (open_pairs & bombs).bit_count(),
    )


def worth(board: int, size: int, weights: Weights) -> int:
    return sum(map(int.__mul__, features(board, size), weights))


def health(board: int, size: int) -> int:
    """From 100 for an empty arena to 0 for a lost one."""
    if top(board) > size:
        return 0
    count = (board & FILLED).bit_count()
    rubble = count - (board & BRICK_BITS).bit_count()
    room = 100 - 100 * (count + rubble) ** 2 // size**4
    in_peril = ((board & FILLED) >> (size - 2) * ROW).bit_count()
    return max(1, room * 12 // (12 + in_peril))
