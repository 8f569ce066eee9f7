"""One page of a fumen, and the field that it leaves for the next."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.pieces import Cell, Cells

COLUMNS, ROWS = 10, 23
PLAY_AREA = COLUMNS * ROWS
AREA = PLAY_AREA + COLUMNS
"""One more row waits under the floor, to rise."""
BLANK_ROW = "." * COLUMNS
BLANK = "." * AREA

# Each piece's other three cells, from the one that it turns about.
_ARMS = {
    "I": ((-1, 0), (1, 0), (2, 0)),
    "O": ((1, 0), (0, 1), (1, 1)),
    "T": ((-1, 0), (1, 0), (0, 1)),
    "L": ((-1, 0), (1, 0), (1, 1)),
    "J": ((-1, 0), (1, 0), (-1, 1)),
    "S": ((-1, 0), (0, 1), (1, 1)),
    "Z": ((1, 0), (0, 1), (-1, 1)),
}
_PIVOTS: dict[tuple[str, int], Cell] = {
    **dict.fromkeys((("O", 0), ("S", 0), ("Z", 0), ("I", 3)), (0, -1)),
    **dict.fromkeys((("O", 2), ("I", 2), ("Z", 3)), (1, 0)),
    ("O", 3): (1, -1),
    ("S", 1): (-1, 0),
}
"""Where that cell is, in the states in which the format names another."""


class Placed(NamedTuple):
    kind: str
    turns: int
    place: int
    """An index into the field."""

    def cells(self) -> Cells:
        row, x = divmod(self.place, COLUMNS)
        dx, dy = _PIVOTS.get((self.kind, self.turns), (0, 0))
        arms = [(0, 0), *_ARMS[self.kind]]
        for _ in range(self.turns):
            arms = [(up, -across) for across, up in arms]
        return tuple(sorted((x + dx + across, ROWS - 1 - row + dy + up) for across, up in arms))

    @classmethod
    def on(cls, kind: str, cells: Cells) -> Placed | None:
        """None if the field does not hold those cells."""
        ways = (cls(kind, turns, index_of(cell)) for turns in range(4) for cell in cells)
        return next((way for way in ways if way.cells() == tuple(sorted(cells)) and way.fits), None)

    @property
    def fits(self) -> bool:
        return all(0 <= x < COLUMNS and 0 <= y < ROWS for x, y in self.cells())


def index_of(cell: Cell) -> int:
    return (ROWS - 1 - cell[1]) * COLUMNS + cell[0]


def field_of(rows: tuple[str, ...]) -> str:
    """Rows go from the top of the pile down, and the field takes the lowest."""
    return "".join(rows[-ROWS:]).replace("*", "#").rjust(PLAY_AREA, ".") + BLANK_ROW


def _rows_in(field: str) -> list[str]:
    return [field[at : at + COLUMNS] for at in range(0, PLAY_AREA, COLUMNS)]


class Page(NamedTuple):
    field: str = BLANK
    """From the top left, before the piece locks. A cell is `.`, `#` or a piece's letter."""
    piece: Placed | None = None
    comment: str = ""
    locks: bool = True
    rises: bool = False
    mirrors: bool = False

    @property
    def rows(self) -> tuple[str, ...]:
        """From the top of the pile down to the floor."""
        blank = (PLAY_AREA - len(self.field[:PLAY_AREA].lstrip("."))) // COLUMNS
        return tuple(_rows_in(self.field)[blank:])

    @property
    def under_the_floor(self) -> str:
        return self.field[PLAY_AREA:]

    def field_after(self) -> str:
        if not self.locks:
            return self.field
        cells, below = list(self.field), self.under_the_floor
        for cell in self.piece.cells() if self.piece else ():
            cells[index_of(cell)] = self.piece.kind if self.piece else ""
        rows = [row for row in _rows_in("".join(cells)) if "." in row]
        if self.rises:
            rows, below = [*rows, below][-ROWS:], BLANK_ROW
        return "".join(row[::-1] if self.mirrors else row for row in rows).rjust(PLAY_AREA, ".") + below
