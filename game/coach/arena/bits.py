"""The arena on the rules' lattice.

A cell's bit `3 * rank + colour` says what it matches.
Bits 12 to 14 hold a bomb's charge less 3. Bit 15 is set in every filled cell; rubble has only that,
and ice has bits 12 to 14 too, as no bomb does.
"""

from __future__ import annotations

from array import array

from game.rules.bricks import BAND_ROWS, COLOURS, ICE, RUBBLE, SHAPES, SIZES, Board, charge
from game.rules.lattice import CELL, ROW, STRIDE

ROWS = max(SIZES) + BAND_ROWS
WHOLE_CELL = 0xFFFF
FILLED_BIT = 15
CHARGE_BIT = 12
LEAST_CHARGE = 3
BOMB_RANK = 3

EVERY_CELL = int.from_bytes(b"\1\0" * STRIDE * ROWS, "little")
COLUMN = int.from_bytes(b"\1".ljust(ROW // 8, b"\0") * ROWS, "little")
"""The leftmost cell of every row."""
FILLED = EVERY_CELL << FILLED_BIT
BRICK_BITS = EVERY_CELL * 0xFFF
SQUARES, CIRCLES, TRIANGLES, BOMBS = (EVERY_CELL * 7 << 3 * rank for rank in range(4))

_FILLED_COLUMNS = [COLUMN << CELL * x + FILLED_BIT for x in range(max(SIZES))]


def bomb_code(colour: int, bomb_charge: int) -> int:
    return 1 << FILLED_BIT | bomb_charge - LEAST_CHARGE << CHARGE_BIT | 1 << 3 * BOMB_RANK + colour


def code(brick: str) -> int:
    if brick == RUBBLE:
        return 1 << FILLED_BIT
    if brick == ICE:
        return 1 << FILLED_BIT | 7 << CHARGE_BIT
    colour = COLOURS.index(brick[0])
    if brick[1] in SHAPES:
        return 1 << FILLED_BIT | 1 << 3 * SHAPES.index(brick[1]) + colour
    return bomb_code(colour, charge(brick))


def from_board(board: Board) -> int:
    return sum([code(brick) << y * ROW + x * CELL for (x, y), brick in board.items()])


def ice_in(board: int) -> int:
    """The lowest bit of each cell that holds ice."""
    return (board & board >> 1 & board >> 2) >> CHARGE_BIT & EVERY_CELL


def heights(board: int, size: int) -> list[int]:
    return [(board & column).bit_count() for column in _FILLED_COLUMNS[:size]]


def top(board: int) -> int:
    """The height of the tallest column."""
    return -(-board.bit_length() // ROW)


def turned(board: int, size: int, direction: str) -> int:
    """The arena after a quarter turn and the fall that follows: each row becomes a column."""
    rows = top(board)
    before = array("H", board.to_bytes(rows * ROW // 8, "little"))
    after = array("H", bytes(size * ROW // 8))
    for y in range(rows):
        row = array("H", filter(None, before[y * STRIDE : y * STRIDE + size]))
        x = size - 1 - y
        if direction == "cw":
            x = y
            row.reverse()
        after[x : x + len(row) * STRIDE : STRIDE] = row
    return int.from_bytes(after.tobytes(), "little")
