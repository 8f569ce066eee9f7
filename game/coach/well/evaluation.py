"""How good a well is. Everything is whole numbers, so every machine agrees."""

from __future__ import annotations

from typing import NamedTuple

from game import data
from game.coach.well.bits import COLUMN, FIELD, RIM, ROW, WALL, height, holes, shadow
from game.rules.classic import VISIBLE_ROWS, WIDTH

HOLES, SURFACE, WELL, HEIGHT = range(4)
"""The order of the terms."""


class Weights(NamedTuple):
    """Sizes only: the evaluation knows which are rewards. `python -m tools.tune classic` finds them."""

    hole: int
    hole_row: int
    sealed_hole: int
    lid: int
    step: int
    tall_step: int
    pit: int
    deep_pit: int
    ready_row: int
    inner_well: int
    top: int
    high_cell: int
    perilous_cell: int
    burnt_row: int
    four_rows: int
    saved_i: int


WEIGHTS = Weights(**data.read_json("coach/well/evaluation.json"))

_WELLS = [COLUMN << x for x in range(WIDTH)]
_SEAMS = [FIELD & FIELD >> 1 & ~(well | well >> 1) for well in _WELLS]
"""For a well in each column: the cells that, with their right neighbour, are both outside it."""


def terms(board: int, weights: Weights, cover: int = 0) -> tuple[int, int, int, int]:
    """The board's worth in holes, surface, well and height. Their sum is the evaluation.

    `cover` is the board's shadow, if that is known already.
    """
    hole, hole_row, sealed, lid, step, tall_step, pit, deep_pit, ready, inner, top, high, peril, _, _, _ = (
        weights
    )
    cover = cover or shadow(board)
    sky = FIELD ^ cover
    # The well is whichever column is lowest, so a player's own choice of side is respected.
    floor = (sky & -sky).bit_length() - 1
    column = floor % ROW
    well = _WELLS[column]

    hole_cost = 0
    if buried := cover ^ board:
        above = buried << ROW | buried << 2 * ROW
        above |= above << 2 * ROW
        hole_cost = (
            hole * buried.bit_count()
            + hole_row * (buried + FIELD & WALL).bit_count()
            + sealed * (buried & ~(sky << 1 & sky << 2 | sky >> 1 & sky >> 2)).bit_count()
            + lid * (above & board).bit_count()
        )

    steps = (cover ^ cover >> 1) & _SEAMS[column]
    surface_cost = step * steps.bit_count() + tall_step * (steps & steps >> 2 * ROW).bit_count()
    sides = cover | WALL | well
    pits = sky & (sides << 1 | 1) & sides >> 1 & ~well
    if pits := pits & pits >> ROW:
        surface_cost += pit * pits.bit_count() + deep_pit * (pits & pits >> ROW).bit_count()

    ready_rows = (((board | well) + COLUMN & WALL) >> floor).bit_count()
    well_worth = ready * (ready_rows if ready_rows < 4 else 4) - (inner if 0 < column < WIDTH - 1 else 0)

    height_cost = top * (board.bit_length() // ROW)
    if upper := cover >> 8 * ROW:
        height_cost += high * upper.bit_count() + peril * (upper >> 5 * ROW).bit_count()
    return -hole_cost, -surface_cost, well_worth, -height_cost


def health(board: int) -> int:
    """From 100 for a low, clean stack to 0 for a lost one."""
    if board >= RIM:
        return 0
    # A stack built for a four-row clear is no worry, so height counts slowly at first.
    room = 100 - 100 * height(board) ** 3 // (VISIBLE_ROWS + 1) ** 3
    return max(1, room * 10 // (10 + holes(board)))
