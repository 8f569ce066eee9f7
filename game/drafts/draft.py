"""A puzzle as it is drawn, which the rules need not yet accept."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bricks import BAND_ROWS, EMPTY, Board, from_rows, to_rows
from game.rules.classic import VISIBLE_ROWS, WIDTH
from game.rules.position import Goal, Measure, StartPosition
from game.rules.record import Record
from game.rules.setup import Setup
from game.rules.tumble import shifted
from game.rules.twists import Twists

MOST_PIECES = 40
MOST_MOVES = 99
LONGEST_TITLE = 40
LARGEST_AMOUNT = 999_999
PIECE_SIDE = BAND_ROWS
SHORTEST_WELL = 14
_JOINERS = "\u200c\u200d"
"""Unseen, but part of Persian's spelling and of many emoji."""
GOALS: dict[str, tuple[Measure, ...]] = {
    "classic": ("rows", "empty", "fours", "gems", "score"),
    "tumble": (
        "merges", "waves", "cascades", "bombs", "explosions", "chain",
        "blasted", "rubble", "booms", "charge", "empty", "streak", "score",
    ),
}  # fmt: skip
"""By game. A link spells a goal by its place here, so new ones go at the end."""


def tidy_title(text: str) -> str:
    """One short line, with nothing that cannot be seen."""
    line = " ".join(text[: 10 * LONGEST_TITLE].split())
    seen = "".join(each for each in line if each.isprintable() or each in _JOINERS)
    return " ".join(seen.split())[:LONGEST_TITLE].strip()


def cells_of(mode: str, rows: tuple[str, ...]) -> Board:
    """Of a board, or of one of Tumble's pieces."""
    split = str.split if mode == "tumble" else list
    return {
        (x, y): cell
        for y, row in enumerate(reversed(rows))
        for x, cell in enumerate(split(row))
        if cell not in (".", EMPTY)
    }


def rows_of(mode: str, cells: Board, width: int) -> tuple[str, ...]:
    if mode == "tumble":
        return tuple(to_rows(cells, width))
    height = max((y + 1 for _, y in cells), default=0)
    return tuple("".join(cells.get((x, y), ".") for x in range(width)) for y in reversed(range(height)))


def piece_cells(text: str) -> Board:
    return cells_of("tumble", tuple(text.split("/")))


def piece_text(cells: Board) -> str:
    return "/".join(to_rows(cells, PIECE_SIDE))


def cornered(piece: Board) -> Board:
    """Pushed against both axes."""
    return shifted(piece, -min(piece)[0], -min(y for _, y in piece)) if piece else piece


def _centred(text: str, size: int) -> str:
    piece = cornered(from_rows(text.split("/"), PIECE_SIDE))
    return "/".join(to_rows(shifted(piece, (size - 1 - max(piece, default=(0, 0))[0]) // 2, 0), size))


class Draft(NamedTuple):
    mode: str
    size: int = WIDTH
    """The board's width."""
    board: tuple[str, ...] = ()
    """As in a start position."""
    queue: tuple[str, ...] = ()
    """Each of Tumble's pieces is drawn in a square of four."""
    hold: str = ""
    turn_first: bool = False
    seed: int = 0
    measure: Measure | None = None
    """With none, it is a practice board."""
    amount: int = 1
    limit: int = 0
    """In moves; 0 for as many as the pieces allow."""
    title: str = ""
    par: int = 0
    """The moves of the best solution that is known; 0 if none is."""
    is_shortest: bool = False
    solution: str = ""
    """As a record spells it."""

    @property
    def height(self) -> int:
        return self.size if self.mode == "tumble" else VISIBLE_ROWS

    @property
    def cells(self) -> Board:
        return cells_of(self.mode, self.board)

    @property
    def pieces(self) -> int:
        return len(self.queue) + len(self.hold)

    @property
    def goal(self) -> Goal | None:
        return self.measure and Goal(self.measure, self.amount, self.pieces)

    @property
    def is_blank(self) -> bool:
        return not (self.board or self.pieces or self.title)

    def with_cells(self, cells: Board) -> Draft:
        return self._replace(board=rows_of(self.mode, cells, self.size))

    def unproved(self) -> Draft:
        return self._replace(par=0, is_shortest=False, solution="")

    def solved_by(self, record: Record, moves: int) -> Draft:
        """With that solution, unless it has one as short."""
        if self.solution and self.par <= moves:
            return self
        par = min(moves, self.par or moves)
        return self._replace(
            par=par, is_shortest=self.is_shortest and par == self.par, solution=record.text()
        )

    def setup(self) -> Setup:
        """The rules versions are fixed, since a proof holds for one version only."""
        if self.mode == "tumble":
            queue = tuple(_centred(piece, self.size) for piece in self.queue)
            option, version, position = (
                self.size,
                2,
                StartPosition(self.board, queue, rotate_step=self.turn_first),
            )
        else:
            option, version, position = (
                1,
                1,
                StartPosition(self.board, self.queue, self.hold, 0, False, self._rows),
            )
        twists = Twists(closed=int(self.goal is not None))
        if not (self.goal or self.mode == "tumble"):
            # Gems mean nothing without their goal.
            position = position._replace(board=tuple(row.replace("*", "#") for row in self.board))
        return Setup(self.mode, self.seed, option, version, position, self.goal, twists)

    @property
    def _rows(self) -> int:
        """A short well, if no pile that the pieces can make would reach the place where they appear."""
        rows = max(SHORTEST_WELL, len(self.board) + 4 * self.pieces + 2)
        return rows if self.goal and rows < VISIBLE_ROWS else 0

    def record(self) -> Record:
        """Of its solution, as yet unchecked."""
        return Record.unread(self.setup(), self.solution, 0)
