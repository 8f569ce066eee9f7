"""The well as one integer: a bit per cell, row by row from the floor, with a clear bit between rows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.rules.classic import VISIBLE_ROWS, WIDTH
from game.rules.pieces import Cell, Cells

ROW = WIDTH + 1
ROWS = 32
COLUMN = ((1 << ROW * ROWS) - 1) // ((1 << ROW) - 1)
"""The leftmost cell of every row."""
WALL = COLUMN << WIDTH
"""The bits between rows. Adding `COLUMN` to a board carries into them from each full row."""
FIELD = WALL - COLUMN
RIM = 1 << ROW * VISIBLE_ROWS
"""A board this large or larger has lost."""

_DIGITS = str.maketrans(".#*IOTSZJL", "0111111111")


def from_well(well: Sequence[str]) -> int:
    return int("0" + "0".join(well)[::-1].translate(_DIGITS), 2)


def from_cells(cells: Iterable[Cell]) -> int:
    return sum(1 << y * ROW + x for x, y in cells)


def to_cells(bits: int) -> Cells:
    cells = []
    while bits:
        y, x = divmod(bits.bit_length() - 1, ROW)
        cells.append((x, y))
        bits ^= 1 << y * ROW + x
    return tuple(sorted(cells))


def height(board: int) -> int:
    return (board.bit_length() + WIDTH) // ROW


def shadow(board: int) -> int:
    """The filled cells and everything beneath them."""
    board |= board >> ROW
    board |= board >> 2 * ROW
    board |= board >> 4 * ROW
    board |= board >> 8 * ROW
    return board | board >> 16 * ROW


def holes(board: int) -> int:
    """How many empty cells have something above them."""
    return (shadow(board) ^ board).bit_count()


def cleared(board: int) -> tuple[int, int]:
    """The board without its full rows, and how many there were."""
    full = board + COLUMN & WALL
    rows = full.bit_count()
    while full:
        start = full.bit_length() - ROW
        below = (1 << start) - 1
        board = board >> start + ROW << start | board & below
        full &= below
    return board, rows
