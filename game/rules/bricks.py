"""Tumble's bricks and boards.

A brick is text: a colour (`r`, `g`, `b`) and then a shape (`s`, `c`, `t`) or a bomb's charge. Rubble is `##`,
and a duel's ice is `**`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.errors import BadInput
from game.language import tr
from game.rules.lattice import CELL, ROW, cells_of, groups_in, to_cell
from game.rules.pieces import Cell, Cells

Board = dict[Cell, str]

SIZES = (9, 10, 11)
DEFAULT_SIZE = 10
BAND_ROWS = 4
COLOURS = "rgb"
SHAPES = "sct"
RUBBLE = "##"
ICE = "**"
EMPTY = ".."
CLEAN_CHARGE = 9
RESTING_BRICKS = frozenset({RUBBLE, *(colour + rank for colour in COLOURS for rank in SHAPES + "345678")})
NEIGHBOURS = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
"""Offsets to the eight touching cells, in cell order."""
# Bombs match whatever their charges.
_KINDS = {
    colour + rank: 1 << 3 * min(place, len(SHAPES)) + number
    for number, colour in enumerate(COLOURS)
    for place, rank in enumerate(SHAPES + "123456789")
}


def charge(brick: str) -> int:
    """A bomb's charge; 0 for anything else."""
    return int(brick[1:]) if brick[1:].isdigit() else 0


def in_cell_order(cells: Iterable[Cell]) -> Cells:
    """Lowest first, then leftmost."""
    return tuple(sorted(cells, key=lambda cell: (cell[1], cell[0])))


def fallen(board: Board) -> tuple[Board, dict[Cell, Cell]]:
    """The board once every brick has dropped down its column, and where the ones that moved went."""
    heights: dict[int, int] = {}
    landed: Board = {}
    moves: dict[Cell, Cell] = {}
    for cell in sorted(board):
        x = cell[0]
        target = (x, heights.get(x, 0))
        heights[x] = target[1] + 1
        landed[target] = board[cell]
        if target != cell:
            moves[cell] = target
    return landed, moves


def turned(board: Board, size: int, direction: str) -> Board:
    """The arena after a quarter turn, `cw` or `ccw`, before anything falls."""
    if direction == "cw":
        return {(y, size - 1 - x): brick for (x, y), brick in board.items()}
    return {(size - 1 - y, x): brick for (x, y), brick in board.items()}


def clusters(board: Board) -> list[Cells]:
    """Every group of three or more matching, touching bricks. Groups and their cells are in cell order."""
    kinds = sum([_KINDS.get(brick[:2], 0) << y * ROW + x * CELL for (x, y), brick in board.items()])
    found = [tuple(map(to_cell, cells_of(group))) for group in groups_in(kinds)]
    return sorted(found, key=lambda group: group[0][::-1])


def stuck(board: Board, size: int) -> Cells:
    """The cells in the band that hold something."""
    return in_cell_order(cell for cell in board if cell[1] >= size)


def to_rows(board: Board, width: int) -> list[str]:
    """The board as text, from its highest filled row down to the floor."""
    height = max((y + 1 for _, y in board), default=0)
    return [" ".join([board.get((x, y), EMPTY) for x in range(width)]) for y in reversed(range(height))]


def from_rows(
    rows: Sequence[str], width: int, bottom: int = 0, known: frozenset[str] = RESTING_BRICKS
) -> Board:
    """Read rows written from the top down, the last of them at height `bottom`."""
    board: Board = {}
    for y, row in enumerate(reversed(rows), bottom):
        cells = row.split()
        if len(cells) > width:
            raise BadInput(tr("a row has {cells} cells, but only {width} fit", cells=len(cells), width=width))
        for x, brick in enumerate(cells):
            if brick in known:
                board[x, y] = brick
            elif brick != EMPTY:
                raise BadInput(
                    tr(
                        "{brick} is not a cell: use r, g or b with s, c, t or 3 to 8; ##; or ..",
                        brick=repr(brick[:12]),
                    )
                )
    return board
